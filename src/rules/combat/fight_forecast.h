#pragma once

#include "rules/combat/forecast.h"

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// A fight as the forecast takes it up. It leaves out whatever the plain tactics would not use, so two that
/// are equal have the same forecast.
struct Engagement {
    Fight fight;
    /// What the fighters owe that could stop them.
    std::vector<ToDo> toDos;
    Clock clock;
    bool operator==(const Engagement&) const = default;
};

Engagement engagementOf(const CombatView& view, const std::vector<ToDo>& toDos);

/// Returns the number of men who are standing on that side, counting each man of a mob.
int strengthOf(const CombatView& view, Camp camp);

/// Returns the men whose fates a forecast gives: the living characters on the party's side.
std::vector<const Character*> menAtRisk(const CombatView& view);

/// Plays the fight to its end `runs` times, by the rules that the table uses, with plain tactics. The same
/// seed gives the same answer. Once `stop` is requested, the answer means nothing.
Forecast forecastOf(const Roster& roster, const Engagement& start, const CharacterRules& characters,
                    const CombatRules& rules, int runs, std::uint64_t seed,
                    const std::atomic<bool>& stop = false);

/// The round after which a fight is cut off, counting from the current one.
constexpr int mostForecastRounds = 200;

} // namespace hmr
