#include "rules/character/called_roll.h"

#include "core/text.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace hmr {

namespace {

bool isLetter(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    // Curly quotes and dashes begin with 0xE2, and end a word.
    return code != 0xE2 && (code >= 0x80 || std::isalpha(code) != 0);
}

/// Returns where the next word ends, passing over any of `before` to reach it.
std::size_t endOfWord(std::string_view text, std::size_t at, std::string_view before) {
    std::size_t end = std::min(text.find_first_not_of(before, at), text.size());
    const std::size_t start = end;
    while (end < text.size() && isLetter(text[end])) {
        ++end;
    }
    return end == start ? at : end;
}

/// Reads ", Difficulty 5", " at Difficulty 5" or " (Difficulty 5)" after the skill, if it is there.
void readDifficulty(std::string_view text, RollInText& found) {
    const std::size_t at = found.from + found.length;
    const std::string rest = lowered(text.substr(at, 24));
    for (const std::string_view lead :
         {", difficulty ", " at difficulty ", ", at difficulty ", " (difficulty ", " difficulty "}) {
        const std::size_t end = std::min(rest.find_first_not_of("0123456789", lead.size()), rest.size());
        const auto number =
            rest.starts_with(lead) ? wholeNumber(rest.substr(lead.size(), end - lead.size())) : std::nullopt;
        if (number && *number >= 1 && *number <= dieFaces) {
            found.roll.difficulty = *number;
            found.length += end + (lead[1] == '(' && rest.substr(end).starts_with(')') ? 1 : 0);
        }
    }
}

std::optional<RollInText> rollAround(std::string_view text, std::size_t plus, const CharacterRules& rules) {
    const std::size_t statEnd = text.substr(0, plus).find_last_not_of(' ') + 1;
    std::size_t from = statEnd;
    while (from > 0 && std::isalpha(static_cast<unsigned char>(text[from - 1])) != 0) {
        --from;
    }
    const auto stat = statNamed(text.substr(from, statEnd - from));
    const std::size_t one = endOfWord(text, plus + 1, " ");
    const std::size_t two = endOfWord(text, one, ": ");
    // The longest name wins, as "Weapon: Musket" and "Student of Law" must.
    for (const std::size_t end :
         {text.substr(one, two - one) == " of" ? endOfWord(text, two, " ") : two, one}) {
        if (const auto skill =
                stat ? skillNamed(text.substr(plus + 1, end - plus - 1), rules) : std::nullopt) {
            RollInText found{from, end - from, {*stat, *skill}};
            readDifficulty(text, found);
            return found;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<RollInText> rollsIn(std::string_view text, const CharacterRules& rules) {
    std::vector<RollInText> found;
    for (auto plus = text.find('+'); plus != std::string_view::npos; plus = text.find('+', plus + 1)) {
        if (const auto roll = rollAround(text, plus, rules)) {
            found.push_back(*roll);
        }
    }
    return found;
}

Result<CalledRoll> readCalledRoll(std::string_view text, const CharacterRules& rules) {
    text = trimmed(text);
    const std::vector<RollInText> found = rollsIn(text, rules);
    if (found.size() != 1 || found.front().length + (text.ends_with('.') ? 1 : 0) != text.size()) {
        return Error{
            "",
            "expected a stat, a skill and a Difficulty from 1 to 10, such as “Sense + Sight, Difficulty 5”"};
    }
    return found.front().roll;
}

std::string textOf(const CalledRoll& roll, const CharacterRules& rules) {
    return fmt::format("{} + {}{}", nameOf(roll.stat), nameOf(roll.skill, rules),
                       roll.difficulty > 1 ? fmt::format(", Difficulty {}", roll.difficulty) : "");
}

RollPlan planFor(const CalledRoll& roll, const Roster& roster, const CharacterRules& rules,
                 std::optional<CharacterId> who) {
    const std::vector<const Character*> men = roster.together();
    const auto best = std::ranges::max_element(men, {}, [&](const Character* man) {
        return std::pair(canAct(*man, rules), skillDraft(*man, roll.stat, roll.skill, rules).base.total());
    });
    who = who || best == men.end() ? who : (*best)->id;
    return {.roller = who ? Roller{.who = who, .stat = roll.stat, .skill = roll.skill} : Roller{},
            .difficulty = roll.difficulty > 1 ? std::optional(roll.difficulty) : std::nullopt};
}

} // namespace hmr
