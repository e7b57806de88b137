#include "rules/campaign/plain_text.h"

#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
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
std::string withPictures(std::string text, const Campaign& campaign, const JournalExport& options) {
    for (const auto& [id, bytes] : campaign.pictures) {
        const std::string tail = "](" + addressOf(id) + ")";
        for (auto end = text.find(tail); end != std::string::npos; end = text.find(tail)) {
            const auto start = text.rfind("![", end);
            if (options.fileFor || start == std::string::npos) {
                text.replace(end, tail.size(), "](" + (options.fileFor ? options.fileFor(id) : "") + ")");
            } else {
                text.replace(start, end + tail.size() - start,
                             "*(A picture: " + text.substr(start + 2, end - start - 2) + ")*");
            }
        }
    }
    return text;
}

/// Its own headings go under the note's.
std::string demoted(const std::string& text) {
    std::string result;
    bool code = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        if (at == 0 || text[at - 1] == '\n') {
            code = code != rest.starts_with("```");
            const auto level = rest.find_first_not_of('#');
            result += !code && level > 0 && level <= 4 && rest[level] == ' ' ? "##" : "";
        }
        result += text[at];
    }
    return result;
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

std::vector<const Note*> notesToShare(const Journal& journal, bool secrets) {
    std::vector<const Note*> notes;
    for (const Shared<Note>& note : journal.notes) {
        if (secrets || !note->gmOnly) {
            notes.push_back(&*note);
        }
    }
    std::ranges::stable_sort(notes, {}, &Note::kind);
    return notes;
}

std::string journalMarkdown(const Campaign& campaign, const JournalExport& options) {
    const Directory directory = directoryOf(campaign);
    const std::vector<const Note*> notes = notesToShare(*campaign.journal, options.secrets);
    const auto markdownOf = [&](const Passage& passage) {
        std::string text;
        for (const Piece& piece : piecesOf(passage, directory)) {
            const bool shared = std::ranges::any_of(
                notes, [&](const Note* note) { return piece.target == Target(note->id); });
            text += !piece.link ? piece.text
                    : shared    ? "[[" + piece.text + (piece.label ? "|" + *piece.label : "") + "]]"
                                : asMarkdown(piece.label.value_or(piece.text));
        }
        return std::string(trimmed(withPictures(demoted(text), campaign, options)));
    };
    std::string markdown = "# " + asMarkdown(oneLine(titleOf(campaign))) + "\n";
    for (const Note* note : notes) {
        markdown += fmt::format("\n## {}\n\n*{}{}{}*\n\n{}\n", asMarkdown(oneLine(titleOf(*note))),
                                nameOf(note->kind), note->date ? ", " + dateText(*note->date) : "",
                                note->gmOnly ? ", for the GM alone" : "", markdownOf(note->body));
        if (options.secrets && !trimmed(note->secrets.text).empty()) {
            markdown += "\n### For the GM alone\n\n" + markdownOf(note->secrets) + "\n";
        }
    }
    return markdown;
}

} // namespace hmr
