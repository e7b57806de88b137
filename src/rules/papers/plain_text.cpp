#include "rules/papers/plain_text.h"

#include "core/names.h"
#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"
#include "rules/journal/markdown.h"
#include "rules/journal/mission_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <sstream>
#include <string_view>
#include <utility>

namespace hmr {

namespace {

template <class Rows, class Describe>
void addLine(std::string& block, std::string_view lead, const Rows& rows, Describe describe) {
    std::vector<std::string> parts;
    for (const auto& row : rows) {
        if (std::string part = describe(row); !part.empty()) {
            parts.push_back(oneLine(std::move(part)));
        }
    }
    if (!parts.empty()) {
        block += fmt::format("{}{}\n", lead, fmt::join(parts, lead.empty() ? ", " : "; "));
    }
}

/// Gives each `![caption](picture:…)` its file, or leaves only its caption.
std::string withPictures(std::string text, const Campaign& campaign, const PictureFiles& fileFor) {
    for (const auto& [id, bytes] : campaign.pictures) {
        const std::string tail = "](" + addressOf(id) + ")";
        for (auto end = text.find(tail); end != std::string::npos; end = text.find(tail)) {
            const auto start = text.rfind("![", end);
            if (fileFor || start == std::string::npos) {
                text.replace(end, tail.size(), "](" + (fileFor ? fileFor(id) : "") + ")");
            } else {
                text.replace(start, end + tail.size() - start,
                             "*(A picture: " + text.substr(start + 2, end - start - 2) + ")*");
            }
        }
    }
    return text;
}

/// Returns the anchor that most viewers would give a heading themselves, numbered if it is already taken.
std::string anchorFor(std::string_view heading, std::set<std::string>& taken) {
    std::string words = replaced(nameKey(heading), " ", "-");
    std::erase_if(words, [](unsigned char letter) {
        return letter < 0x80 && std::isalnum(letter) == 0 && letter != '-' && letter != '_';
    });
    words = textOr(words, "note");
    std::string anchor = words;
    for (int number = 1; !taken.insert(anchor).second; ++number) {
        anchor = fmt::format("{}-{}", words, number);
    }
    return anchor;
}

/// A heading inside a note takes up an anchor too, or a link to a later note of that name would stop at it.
std::map<Target, std::string> anchorsOf(const std::vector<const Note*>& notes, const Campaign& campaign) {
    std::map<Target, std::string> anchors;
    std::set<std::string> taken;
    anchorFor(titleOf(campaign), taken);
    for (const Note* note : notes) {
        anchors[note->id] = anchorFor(titleOf(*note), taken);
        std::istringstream lines(note->body.text);
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with('#')) {
                anchorFor(trimmed(replaced(line, "#", "")), taken);
            }
        }
    }
    return anchors;
}

} // namespace

std::string statBlockOf(const Character& character, const CharacterRules& rules) {
    std::string block =
        oneLine(fullName(character, rules) + (character.regiment.empty() ? "" : ", " + character.regiment)) +
        "\n";
    addLine(block, "", allStats,
            [&](Stat stat) { return fmt::format("{} {}", nameOf(stat), character.stat(stat)); });
    addLine(block, "Skills: ", character.skills, [&](const Training& training) {
        return training.level == 0 ? ""
                                   : fmt::format("{} {} ({})", nameOf(training.ref, rules), training.level,
                                                 textOf(sheetPool(character, training.ref, rules)));
    });
    addLine(block, "Advantages: ", character.advantages,
            [&](const Advantage& advantage) { return nameOf(advantage, rules); });
    addLine(block, "Problems: ", character.problems,
            [&](const Problem& problem) { return nameOf(problem, rules); });
    addLine(block, "Reputations: ", character.reputations, [](const Reputation& reputation) {
        return reputation.gone()
                   ? ""
                   : fmt::format("{} {}{}, with {}", titleOf(reputation), reputation.rating,
                                 reputation.damaged > 0 ? fmt::format(" ({} damaged)", reputation.damaged)
                                                        : "",
                                 reputation.party);
    });
    addLine(block, "Arms: ", character.arms, [&](const Arm& arm) {
        const WeaponInfo& weapon = byId(rules.weapons, arm.weapon);
        return fmt::format("{} {} ({})", weapon.name, textOf(weaponPool(character, weapon, rules)),
                           damageText(weapon));
    });
    addLine(block, "Armour: ", character.armour,
            [&](const ArmourId& piece) { return describe(byId(rules.armour, piece), rules); });
    addLine(block, "Spells: ", character.magic->spells,
            [](const Spell& spell) { return titleOf(spell) + " " + diceText(spell); });
    if (character.creature) {
        block += "Locations: " + legendOf(character, rules) + "\n";
    }
    return block + fmt::format("Wounds: {}. Purse: {}. XP: {}.\n", describeCondition(character, rules),
                               textOf(character.purse), experience(character).total());
}

std::vector<const Note*> notesByKind(const Journal& journal) {
    std::vector<const Note*> notes;
    for (const Shared<Note>& note : journal.notes) {
        notes.push_back(&*note);
    }
    std::ranges::stable_sort(notes, {}, &Note::kind);
    return notes;
}

std::string journalMarkdown(const Campaign& whole, const Viewer& reader, const PictureFiles& fileFor) {
    const Campaign campaign = viewFor(whole, reader);
    const Directory directory = directoryOf(campaign);
    const std::vector<const Note*> notes = notesByKind(*campaign.journal);
    const std::map<Target, std::string> anchors = anchorsOf(notes, campaign);
    const MarkdownOptions form{.addressOf =
                                   [&](const Piece& link) {
                                       return link.target && anchors.contains(*link.target)
                                                  ? "#" + anchors.at(*link.target)
                                                  : "";
                                   },
                               .headingsLowered = 2};
    const auto exported = [&](const Passage& passage) {
        return withPictures(markdownOf(passage, directory, form), campaign, fileFor);
    };
    std::string markdown = "# " + asMarkdown(oneLine(titleOf(campaign))) +
                           (reader.kind == Viewer::Kind::Gm ? "\n\n*For the GM alone*\n" : "\n");
    for (const Note* note : notes) {
        markdown += fmt::format(
            "\n<a id=\"{}\"></a>\n\n## {}\n\n*{}{}{}*\n\n{}\n", anchors.at(note->id),
            asMarkdown(oneLine(titleOf(*note))), nameOf(note->kind),
            note->date ? ", " + dateText(*note->date) : "", note->shown ? "" : ", for the GM alone",
            (note->kind == Note::Kind::Mission
                 ? missionMarkdown(note->mission, *campaign.journal, campaign.roster,
                                   campaign.rules->character, reader.kind == Viewer::Kind::Gm)
                 : "") +
                exported(note->body));
        if (!trimmed(note->secrets.text).empty()) {
            markdown += "\n### For the GM alone\n\n" + exported(note->secrets) + "\n";
        }
    }
    return markdown;
}

} // namespace hmr
