#include "rules/story/adventure.h"

#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/combat/combat_view.h"
#include "rules/journal/markdown.h"
#include "rules/journal/mission_text.h"
#include "rules/skirmish/terms.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>
#include <variant>

namespace hmr {

namespace {

/// Finds all that a mission leads to. It stops at the party, at Companies, at recaps and at other missions.
class Gathering {
public:
    Gathering(const Campaign& campaign, NoteId mission)
        : campaign_(campaign), directory_(directoryOf(campaign)), mission_(mission) {
        add(mission);
    }

    bool has(const Target& target) const {
        return found_.contains(target) || std::holds_alternative<RuleId>(target);
    }

    Passage passing(const Passage& passage) const {
        return withPlainWords(passage, directory_, [&](const Target& target) { return !has(target); });
    }

    void add(NoteId id) {
        const Note& note = *campaign_.journal->find(id);
        if (note.kind == Note::Kind::Recap || (note.kind == Note::Kind::Mission && id != mission_) ||
            !found_.insert(id).second) {
            return;
        }
        for (const Passage* passage : {&note.body, &note.secrets}) {
            for (const Piece& piece : piecesOf(*passage, directory_)) {
                if (piece.target) {
                    std::visit([this](const auto& target) { add(target); }, *piece.target);
                }
            }
        }
        for (const Challenge& challenge : note.mission.challenges) {
            add(challenge.fight);
            add(challenge.skirmish);
            add(challenge.opponent);
            add(challenge.scene);
        }
        add(note.mission.reward.person);
    }

    void add(CharacterId id) {
        if (const Character* man = campaign_.roster.find(id);
            man != nullptr && (man->role == Role::Other || man->role == Role::Enemy)) {
            found_.insert(id);
        }
    }

    void add(FightId id) {
        found_.insert(id);
        for (const Fighter& fighter : byId(campaign_.combat->fights, id).fighters) {
            add(fighter.id);
        }
    }

    void add(SkirmishId id) { found_.insert(id); }

    void add(CompanyId /*id*/) {}

    void add(const RuleId& /*id*/) {}

    template <class Id>
    void add(const std::optional<Id>& id) {
        if (id) {
            add(*id);
        }
    }

private:
    const Campaign& campaign_;
    Directory directory_;
    NoteId mission_;
    std::set<Target> found_;
};

Character travelling(Character person, const Gathering& gathered) {
    person.shown = false;
    person.service.reset();
    for (Reputation& reputation : person.reputations) {
        reputation.company.reset();
        reputation.person =
            reputation.person && gathered.has(*reputation.person) ? reputation.person : std::nullopt;
    }
    return person;
}

Fight travelling(const Fight& played, const Gathering& gathered) {
    Fight fight{.id = played.id, .name = played.name, .ground = played.ground};
    for (const Fighter& each : played.fighters) {
        if (each.mob || gathered.has(each.id)) {
            fight.fighters.push_back({.id = each.id,
                                      .camp = each.camp,
                                      .seat = each.seat,
                                      .mob = each.mob,
                                      .hidden = each.hidden,
                                      .position = each.position,
                                      .cover = each.cover,
                                      .mounted = each.mounted,
                                      .bayonetFixed = each.bayonetFixed,
                                      .exposed = each.exposed});
        }
    }
    return fight;
}

Note travelling(Note note, const Campaign& campaign, const Gathering& gathered) {
    note.body = gathered.passing(note.body);
    note.secrets = gathered.passing(note.secrets);
    note.shown = note.done = note.mission.begun = false;
    note.mission.achieved.reset();
    for (Challenge& challenge : note.mission.challenges) {
        challenge.won.reset();
        challenge.dealt = false;
        challenge.scene = challenge.scene && gathered.has(*challenge.scene) ? challenge.scene : std::nullopt;
    }
    for (const auto& man : campaign.roster.all()) {
        note.mission = gathered.has(man->id) ? note.mission : without(note.mission, man->id);
    }
    return note;
}

} // namespace

Campaign adventureOf(const Campaign& campaign, NoteId mission) {
    const Gathering gathered(campaign, mission);
    Campaign adventure{.kind = FileKind::Adventure,
                       .name = titleOf(*campaign.journal->find(mission)),
                       .rules = campaign.rules,
                       .clock = {.now = campaign.clock.now},
                       .pictures = campaign.pictures};
    for (const auto& man : campaign.roster.all()) {
        if (gathered.has(man->id)) {
            adventure.roster.put(travelling(*man, gathered));
        }
    }
    for (const Shared<Note>& note : campaign.journal->notes) {
        if (gathered.has(note->id)) {
            adventure.journal.edit(
                [&](Journal& journal) { journal.notes.emplace_back(travelling(*note, campaign, gathered)); });
        }
    }
    for (const Fight& fight : campaign.combat->fights) {
        if (gathered.has(fight.id)) {
            adventure.combat.edit(
                [&](Combat& combat) { combat.fights.push_back(travelling(fight, gathered)); });
        }
    }
    for (const Skirmish& skirmish : campaign.skirmishes->all) {
        if (gathered.has(skirmish.id)) {
            adventure.skirmishes.edit(
                [&](Skirmishes& all) { all.all.push_back({.id = skirmish.id, .terms = skirmish.terms}); });
        }
    }
    dropUnusedPictures(adventure);
    return adventure;
}

Command addAdventure(Campaign adventure) {
    return {
        "import an adventure", [adventure = std::move(adventure)](Campaign& campaign, Context& context) {
            requireCampaign(campaign);
            const auto append = [](auto& rows, const auto& more) {
                rows.insert(rows.end(), more.begin(), more.end());
            };
            for (const auto& man : adventure.roster.all()) {
                Character person = *man;
                person.role = person.role == Role::Enemy ? Role::Enemy : Role::Other;
                campaign.roster.put(std::move(person));
            }
            const int days = campaign.clock.now.dayNumber() - adventure.clock.now.dayNumber();
            for (const Shared<Note>& each : adventure.journal->notes) {
                Note note = *each;
                note.shown = false;
                note.date =
                    note.date
                        ? std::optional(later(*note.date, std::max(days * Moment::day, -note.date->minute)))
                        : std::nullopt;
                campaign.journal.edit([&](Journal& journal) { journal.notes.emplace_back(std::move(note)); });
            }
            campaign.combat.edit([&](Combat& combat) { append(combat.fights, adventure.combat->fights); });
            campaign.skirmishes.edit([&](Skirmishes& all) { append(all.all, adventure.skirmishes->all); });
            campaign.pictures.insert(adventure.pictures.begin(), adventure.pictures.end());
            context.note({.kind = {"story.imported"},
                          .words = {{"title", titleOf(adventure)}},
                          .origin = Origin::Ours,
                          .visibility = Visibility::GmOnly});
        }};
}

std::string bookletMarkdown(const Campaign& campaign, const std::vector<const Note*>& notes,
                            const std::vector<const Character*>& people) {
    const CharacterRules& rules = campaign.rules->character;
    const Directory directory = directoryOf(campaign);
    const auto heading = [](const std::string& title) { return "# " + asMarkdown(oneLine(title)) + "\n\n"; };
    std::string text;
    for (const Note* note : notes) {
        const std::string secrets = markdownOf(note->secrets, directory);
        text += heading(titleOf(*note)) +
                (note->kind == Note::Kind::Mission
                     ? missionMarkdown(note->mission, *campaign.journal, campaign.roster, rules, true)
                     : "") +
                markdownOf(note->body, directory) + "\n\n" +
                (secrets.empty() ? "" : "## For the GM alone\n\n" + secrets + "\n\n");
    }
    for (const Character* person : people) {
        text += heading(fullName(*person, rules)) + personMarkdown(*person, rules) + '\n';
    }
    return std::string(trimmed(text));
}

std::string describeEnemy(const Fight& fight, const Campaign& campaign) {
    const CombatView view{campaign.roster, fight, campaign.rules->character, campaign.rules->combat,
                          campaign.clock};
    std::vector<std::string> men;
    for (const Fighter& each : fight.fighters) {
        if (each.camp == Camp::Theirs) {
            men.push_back(view.nameOf(each) +
                          (each.mob ? fmt::format(" ({}, Threat {})", counted(each.mob->men, "man", "men"),
                                                  each.mob->threat)
                                    : "") +
                          (each.hidden ? ", hidden" : ""));
        }
    }
    return men.empty() ? "No enemy is prepared." : "Against " + listed(men) + ".";
}

std::string describeEnemy(const Skirmish& skirmish, const Campaign& campaign) {
    const SkirmishRules& rules = campaign.rules->skirmish;
    return fmt::format("Against {}, at Difficulty {} and Threat {}. Their commander has {}d.",
                       inMidSentence(enemyOf(skirmish.terms, rules)),
                       difficultyOf(skirmish.terms, rules).total(), threatOf(skirmish.terms, rules).total(),
                       skirmish.terms.leader);
}

} // namespace hmr
