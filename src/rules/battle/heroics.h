#pragma once

#include "rules/battle/units.h"

#include <string>
#include <vector>

namespace hmr {

/// A Heroic Event that could be attempted now.
struct Heroic {
    enum class Kind { BreakSquare, LineStands, Retire, Canister, ChargeCavalry, TurnGuns };

    Kind kind = Kind::BreakSquare;
    /// The unit that attempts the event, and the enemy unit involved.
    UnitId unit;
    UnitId foe;
    std::string text;
    /// The chance of success, including the roll for the event itself.
    double chance = 0;
};

/// Returns the possible Heroic Events of both sides, even a side that has already had one.
std::vector<Heroic> heroicsOf(const BattleView& view);
void attempt(const BattleDraft& draft, const Heroic& heroic);

} // namespace hmr
