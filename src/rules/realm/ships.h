#pragma once

#include "rules/realm/realm_draft.h"

#include <string>
#include <string_view>

namespace hmr {

inline constexpr int mostMasts = 5;

/// "Two-decker".
std::string_view rateOf(int masts);
Explained mastsOf(const RealmView& view, const Province& province);
int mastsBuilt(const RealmView& view, const Province& province);
Objections faultsInYards(const RealmView& view, const Province& province);
int marinesOf(const RealmView& view, RealmId id);

Explained batteriesOf(const RealmView& view, const Ship& ship);
Explained sailorsOf(const RealmView& view, const Ship& ship);
/// In strength points of infantry. Cavalry and guns take twice as much.
Explained roomIn(const RealmView& view, const Ship& ship);
/// The dice of one broadside.
Explained broadsideOf(const RealmView& view, const Ship& ship, bool sailing);
/// That of its own batteries.
Explained moraleOf(const RealmView& view, const Ship& ship);

int hullOf(const Ship& ship, const RealmFigures& figures);
int riggingOf(const Ship& ship, const RealmFigures& figures);
/// It has neither sunk nor struck.
bool afloat(const Ship& ship, const RealmFigures& figures);
/// "Exhausted, dismasted", or nothing.
std::string conditionOf(const RealmView& view, const Ship& ship);

/// It starts in that province's first port.
Ship newShip(const RealmView& view, ShipId id, const Province& home, int masts);
/// Rolls for where each falls.
void hitShip(const RealmDraft& draft, ShipId id, int hits);

} // namespace hmr
