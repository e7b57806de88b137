#include "ui/print/booklet.h"

#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/journal/mission_text.h"
#include "rules/papers/papers.h"
#include "rules/skirmish/terms.h"
#include "rules/story/adventure.h"
#include "ui/print/journal_report.h"
#include "ui/print/markdown_blocks.h"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

using Blocks = std::vector<Report::Block>;

Report::Band peopleOf(const Campaign& adventure) {
    const CharacterRules& rules = adventure.rules->character;
    Report::Band columns(2);
    std::size_t count = 0;
    for (const auto& person : adventure.roster.all()) {
        if (person->role != Role::Enemy) {
            Blocks& blocks = columns.at(count++ % columns.size()).blocks;
            blocks.emplace_back(Report::Heading{fullName(*person, rules)});
            addMarkdown(blocks, personMarkdown(*person, rules), {});
        }
    }
    return columns;
}

Blocks fightsOf(const Campaign& adventure) {
    Blocks blocks;
    for (const Skirmish& skirmish : adventure.skirmishes->all) {
        blocks.emplace_back(Report::Heading{titleOf(skirmish), "A skirmish"});
        blocks.emplace_back(Report::Paragraph{{{describeEnemy(skirmish, adventure)}}});
    }
    for (const Fight& fight : adventure.combat->fights) {
        const CombatView view{adventure.roster, fight, adventure.rules->character, adventure.rules->combat,
                              adventure.clock};
        FighterKeys keys;
        std::vector<std::string> named;
        for (const Fighter& each : fight.fighters) {
            keys.emplace(each.id, std::to_string(keys.size() + 1));
            named.push_back(keys.at(each.id) + " is " + view.nameOf(each));
        }
        blocks.emplace_back(Report::Heading{fight.name, "A fight"});
        blocks.emplace_back(
            Report::Paragraph{{{describeEnemy(fight, adventure) +
                                (named.empty() ? "" : " On the plan, " + listed(named) + ".")}}});
        std::ranges::move(groundOnPaper(view, adventure.pictures, keys), std::back_inserter(blocks));
    }
    return blocks;
}

} // namespace

Report bookletOf(const Campaign& campaign, NoteId mission) {
    // The adventure says what belongs in the booklet, but its notes leave out what concerns this party.
    const Campaign adventure = adventureOf(campaign, mission);
    const Directory directory = directoryOf(campaign);
    const Note& first = *campaign.journal->find(mission);
    Blocks notes;
    addNoteText(notes, first, campaign, directory, true);
    for (const Shared<Note>& note : adventure.journal->notes) {
        if (note->id != mission) {
            notes.emplace_back(Report::Heading{titleOf(*note)});
            addNoteText(notes, *campaign.journal->find(note->id), campaign, directory, true);
        }
    }
    return {titleOf(first),
            {{.title = titleOf(first),
              .subtitle = first.date ? "An adventure, by " + dateText(*first.date) : "An adventure",
              .brand = std::string(brand),
              .bands = {{{1, notes}}, peopleOf(adventure), {{1, fightsOf(adventure)}}},
              .footer = "Missions are this app’s own rule, after an idea in Duty & Honour, by Neil Gow."}}};
}

Report openBooklets(const Campaign& campaign) {
    Report all{"Adventures"};
    for (const Shared<Note>& note : campaign.journal->notes) {
        if (note->kind == Note::Kind::Mission && !note->done) {
            all.sheets.push_back(bookletOf(campaign, note->id).sheets.front());
        }
    }
    return all;
}

} // namespace hmr::ui
