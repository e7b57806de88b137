#pragma once

#include "rules/battle/units.h"

#include <string>
#include <vector>

namespace hmr {

/// A Heroic Event that could be attempted now.
struct Heroic {
    enum class Kind { BreakSquare, LineStands, Retire, Canister, ChargeCavalry, TurnGuns };

    Kind kind = Kind::BreakSquare;
    /// Of the side that attempts it, and the enemy that it concerns.
    UnitId unit;
    UnitId foe;
    std::string text;
    /// That it comes off, counting the roll for the event.
    double chance = 0;
};

/// For both sides, whether or not they have had theirs.
std::vector<Heroic> heroicsOf(const BattleView& view);
void attempt(const BattleDraft& draft, const Heroic& heroic);

} // namespace hmr
