#pragma once

#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/round.h"
#include "support/table.h"

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

/// A fight with no window. All dice are typed, and fighters are identified by index.
class Arena : public Table {
public:
    /// The first `ours` characters are on the party's side. The sides start 50 yards apart.
    explicit Arena(const std::vector<Character>& characters, int ours = 1);

    void run(std::function<void(const CombatDraft&)> rule, const std::vector<std::string>& typed = {}) {
        play(inCombat("test", std::move(rule)), typed);
    }

    CombatView view() const { return *combatOf(campaign()); }

    const Fighter& fighter(int index) const { return view().fight.fighters.at(index); }

    FighterId id(int index) const { return fighter(index).id; }

    ArmId arm(int index, const std::string& weapon) const;

    void declare(int who, Action::Kind kind, std::optional<int> target = {}, const std::string& weapon = {},
                 bool also = false);

    /// A man who attacks with a melee weapon, here or by `declare`, is first put beside his target.
    void attack(int who, int target, const std::string& weapon, bool also = false);

    void type(int who, const std::vector<std::string>& typed);

    void next() { make({Game::Fight, "fight.proceed"}); }

    /// Wounds him with a set from nobody in particular.
    void strike(int who, const std::string& weapon, const std::string& set);

    /// Resolves every set, and ends the round.
    void finishRound();

    /// Rolls the first to-do.
    void settle(const std::vector<std::string>& typed);

    const std::vector<ToDo>& toDos() const { return campaign().combat->toDos; }

    std::string terms(int who) const { return poolOf(view(), fighter(who)).terms.sum(); }

private:
    void bringTogether(int who, int target, const std::optional<ArmId>& held);
};

/// Returns a private soldier who carries only this weapon.
Character armedWith(const std::string& weapon, const std::string& name = "Armed");

} // namespace hmr
