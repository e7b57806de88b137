#pragma once

#include "core/lookup.h"
#include "rules/battle/battle.h"
#include "rules/dice/throws.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

inline constexpr std::array allHosts{Host::French, Host::Allies};
inline constexpr std::array allMettles{Mettle::Guard, Mettle::Veteran, Mettle::Regular, Mettle::Conscript};
inline constexpr std::array allUnitKinds{
    UnitKind::Infantry,    UnitKind::LightCavalry, UnitKind::Dragoons,    UnitKind::HeavyCavalry,
    UnitKind::FootBattery, UnitKind::HorseBattery, UnitKind::HeavyBattery};

std::string_view nameOf(Host host);
std::string_view nameOf(Mettle mettle);
std::string_view nameOf(UnitKind kind);
std::string titleOf(const Battle& battle);
std::string titleOf(const BattleBrigade& brigade);
std::string titleOf(const Unit& unit);

constexpr Host enemyOf(Host host) {
    return host == Host::French ? Host::Allies : Host::French;
}

inline bool isInfantry(const Unit& unit) {
    return unit.kind == UnitKind::Infantry;
}

inline bool isBattery(const Unit& unit) {
    return unit.kind >= UnitKind::FootBattery;
}

inline bool isCavalry(const Unit& unit) {
    return !isInfantry(unit) && !isBattery(unit);
}

/// Returns the figures that have not been hit. Hit figures stay on the table but do not fight.
inline int fightingFigures(const Unit& unit) {
    return std::max(0, unit.figures - unit.hits);
}

inline bool isLost(const Unit& unit) {
    return fightingFigures(unit) == 0;
}

/// Returns the formations that this kind of unit can take. A new unit starts in the first.
std::vector<Order> ordersFor(UnitKind kind);

/// A read-only view of one battle and its rules.
struct BattleView {
    const Battle& battle;
    const BattleRules& rules;

    const Unit& unit(UnitId id) const { return byId(battle.units, id); }

    const PowerInfo& powerOf(const Unit& unit) const { return byId(rules.powers, unit.power); }

    Host hostOf(const Unit& unit) const { return byId(battle.brigades, unit.brigade).host; }

    /// True if the unit has arrived and is not lost.
    bool onTable(const Unit& unit) const;
    std::vector<const Unit*> unitsOf(Host host) const;
    bool engaged(UnitId id) const;
    /// True if the unit has declared a charge that has not yet reached its target.
    bool charging(UnitId id) const;
    std::string orderName(const Unit& unit, Order order) const;
    /// Returns the percentage of its units that this side has lost.
    int lossesOf(Host host) const;

    bool broken(Host host) const { return lossesOf(host) >= rules.figures.breaksAt; }
};

/// The part of the campaign that the battle rules may change.
struct BattleDraft {
    Battle& battle;
    const BattleRules& rules;
    Context& context;

    BattleView view() const { return {battle, rules}; }

    Unit& unit(UnitId id) const { return byId(battle.units, id); }

    void say(std::string_view kind, std::initializer_list<UnitId> about,
             Event event = {.origin = Origin::LeBaton}) const;
    /// Returns the prompt for the unit's throw. The name of any `target` follows `what`.
    ThrowPrompt throwOf(UnitId id, const std::string& what, std::optional<UnitId> target = {}) const;
    /// Asks for one of these units, and returns null if the answer is `none`.
    const Unit* askTarget(const std::string& why, const std::string& question, const std::string& none,
                          const std::vector<const Unit*>& units) const;
    /// Marks hits, and takes the unit off when they equal its figures.
    void hit(UnitId id, int hits) const;
};

/// Ends the unit's charges and its melees.
void disengage(Battle& battle, UnitId id);
void leaveMixte(Battle& battle, UnitId id);

Battle newBattle(BattleId id, const BattleRules& rules);
/// Adds a unit of the same nation as the brigade's last unit.
void addUnit(Battle& battle, UnitId id, BattleBrigadeId brigade, UnitKind kind, const BattleRules& rules);
void removeUnit(Battle& battle, UnitId id);
void removeBrigade(Battle& battle, BattleBrigadeId id);
/// Sets the unit's size, and reduces its hits if needed to leave one figure fighting.
void setFigures(Unit& unit, int figures);
/// Sets the unit's nation. A size or morale that was the old nation's default becomes the new nation's.
void setPower(Unit& unit, const PowerId& power, const BattleRules& rules);
/// Returns a copy of the battle, reset to before its first turn.
Battle refought(const Battle& battle, BattleId id);

} // namespace hmr
