#pragma once

#include "rules/character/roll_plan.h"
#include "rules/character/roster.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// A roll as a note or a mission calls for it: "Sense + Sight, Difficulty 5".
struct CalledRoll {
    Stat stat = Stat::Body;
    SkillRef skill;
    int difficulty = 1;
    bool operator==(const CalledRoll&) const = default;
};

/// A called roll, and the bytes of the text that name it.
struct RollInText {
    std::size_t from = 0;
    std::size_t length = 0;
    CalledRoll roll;
};

std::vector<RollInText> rollsIn(std::string_view text, const CharacterRules& rules);

/// Reads text that is one called roll and nothing else.
Result<CalledRoll> readCalledRoll(std::string_view text, const CharacterRules& rules);
std::string textOf(const CalledRoll& roll, const CharacterRules& rules);

/// Returns the roll planned for `who`, or else for the best man of the party who is present and able.
RollPlan planFor(const CalledRoll& roll, const Roster& roster, const CharacterRules& rules,
                 std::optional<CharacterId> who = {});

} // namespace hmr
