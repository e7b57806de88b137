#pragma once

#include "core/ids.h"

#include <array>
#include <compare>
#include <cstddef>
#include <string>
#include <string_view>

namespace hmr {

enum class Stat { Body, Coordination, Sense, Knowledge, Command, Charm };
inline constexpr std::array allStats{Stat::Body,      Stat::Coordination, Stat::Sense,
                                     Stat::Knowledge, Stat::Command,      Stat::Charm};

constexpr std::string_view nameOf(Stat stat) {
    constexpr std::array<std::string_view, allStats.size()> names{"Body",      "Coordination", "Sense",
                                                                  "Knowledge", "Command",      "Charm"};
    return names.at(static_cast<std::size_t>(stat));
}

using SkillId = Key<struct SkillTag>;
using AdvantageId = Key<struct AdvantageTag>;
using ProblemId = Key<struct ProblemTag>;
using RankId = Key<struct RankTag>;
using TroopId = Key<struct TroopTag>;
using WeaponId = Key<struct WeaponTag>;
using ArmourId = Key<struct ArmourTag>;
using LocationId = Key<struct LocationTag>;
using NationId = Key<struct NationTag>;
using CreatureId = Key<struct CreatureTag>;
using TemplateId = Key<struct TemplateTag>;

/// A skill as a character has it: Dodge, or Language with the speciality "French".
struct SkillRef {
    SkillId skill;
    std::string speciality;
    auto operator<=>(const SkillRef&) const = default;
};

/// A stat and a skill that a rule names together.
struct StatAndSkill {
    Stat stat = Stat::Body;
    SkillId skill;
};

} // namespace hmr
