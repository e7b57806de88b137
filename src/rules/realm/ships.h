#pragma once

#include "rules/realm/realm_draft.h"

#include <string>
#include <string_view>

namespace hmr {

inline constexpr int mostMasts = 5;

/// Returns the name for a ship with this many masts, such as "Two-decker".
std::string_view rateOf(int masts);
Explained mastsOf(const RealmView& view, const Province& province);
int mastsBuilt(const RealmView& view, const Province& province);
Objections faultsInYards(const RealmView& view, const Province& province);
int marinesOf(const RealmView& view, RealmId id);

Explained batteriesOf(const RealmView& view, const Ship& ship);
Explained sailorsOf(const RealmView& view, const Ship& ship);
/// Returns the ship's capacity, in strength points of infantry. Cavalry and guns take twice the room.
Explained roomIn(const RealmView& view, const Ship& ship);
/// Returns the dice of one broadside.
Explained broadsideOf(const RealmView& view, const Ship& ship, bool sailing);
/// Returns the morale of the ship's own batteries.
Explained moraleOf(const RealmView& view, const Ship& ship);

int hullOf(const Ship& ship, const RealmFigures& figures);
int riggingOf(const Ship& ship, const RealmFigures& figures);
/// True if the ship has neither sunk nor struck its colours.
bool afloat(const Ship& ship, const RealmFigures& figures);
/// Returns the ship's condition, such as "Exhausted, dismasted", or an empty string.
std::string conditionOf(const RealmView& view, const Ship& ship);

/// Returns a new ship, which starts in the first port of `home`.
Ship newShip(const RealmView& view, ShipId id, const Province& home, int masts);
/// Applies hits to the ship, and rolls for where each one falls.
void hitShip(const RealmDraft& draft, ShipId id, int hits);
/// If the ship sinks, asks the GM about each unit aboard.
void setHullHits(const RealmDraft& draft, ShipId id, int hits);
/// If the ship strikes, asks the GM about each unit aboard.
void setStruck(const RealmDraft& draft, ShipId id, bool struck);

} // namespace hmr
