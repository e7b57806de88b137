#pragma once

#include "rules/battle/heroics.h"
#include "rules/battle/units.h"
#include "rules/commands/battles.h"
#include "support/table.h"

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace hmr {

using Typed = std::vector<std::string>;

/// A battle with a brigade a side. A target is typed as 2 for the first enemy, and 1 for none.
struct Sandpit : Table {
    Sandpit() { play(addBattle(id)); }

    BattleView view() const { return battleOf(campaign(), id); }

    const Unit& operator[](UnitId unit) const { return view().unit(unit); }

    template <class... Details>
    MoveId whole(const char* name, const Details&... details) const {
        return {{Game::Battles, id}, name, details...};
    }

    template <class... Details>
    MoveId of(UnitId unit, const char* name, const Details&... details) const {
        return {{Game::Battles, id, unit}, name, details...};
    }

    /// Sets something up, outside the sequence of play.
    void order(const std::function<void(const BattleDraft&)>& rule) { play(inBattle(id, "order", rule)); }

    /// The French are on one side, and all others on the other.
    UnitId add(const std::string& nation, Order formed, UnitKind kind = UnitKind::Infantry) {
        const auto unit = UnitId::random();
        order([&](const BattleDraft& draft) {
            addUnit(draft.battle, unit, draft.battle.brigades.at(nation == "french" ? 0 : 1).id, kind,
                    draft.rules);
            setPower(draft.unit(unit), {nation}, draft.rules);
            draft.unit(unit).order = formed;
        });
        return unit;
    }

    template <class Value>
    void set(UnitId unit, Value Unit::* member, Value value) {
        order([&](const BattleDraft& draft) { draft.unit(unit).*member = value; });
    }

    void at(int step) { make(whole("battle.go_to_step", step)); }

    void next() { make(whole("battle.next_step")); }

    Move firstDue() const { return moves({Game::Battles, id}).at(0); }

    void due(const Typed& typed = {}) { make(firstDue().id, typed); }

    Heroic heroic(Heroic::Kind kind) const {
        const auto all = heroicsOf(view());
        return all.at(std::ranges::find(all, kind, &Heroic::kind) - all.begin());
    }

    MoveId daring(Heroic::Kind kind) const {
        return {{Game::Battles, id, "heroics"}, "battle.heroic", kind, heroic(kind).unit, heroic(kind).foe};
    }

    void dare(Heroic::Kind kind, const Typed& typed) { make(daring(kind), typed); }

    BattleId id = BattleId::random();
};

} // namespace hmr
