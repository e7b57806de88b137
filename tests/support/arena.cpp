#include "support/arena.h"

#include "rules/combat/muster.h"
#include "rules/combat/to_dos.h"

#include <cstddef>
#include <stdexcept>

namespace hmr {

Arena::Arena(const std::vector<Character>& characters, int ours) : Table(characters) {
    run([ours, &characters](const CombatDraft& draft) {
        startFight(draft, FightId::random());
        for (const Character& character : characters) {
            if (character.role != Role::Party) {
                join(draft, character.id, Camp::Ours);
            }
        }
        for (std::size_t index = ours; index < draft.fight().fighters.size(); ++index) {
            draft.fight().fighters[index].camp = Camp::Theirs;
            draft.fight().fighters[index].position = {50, 0};
        }
    });
}

ArmId Arena::arm(int index, const std::string& weapon) const {
    for (const Arm& each : view().armsOf(fighter(index))) {
        if (each.weapon.text() == weapon) {
            return each.id;
        }
    }
    throw std::logic_error("he has no " + weapon);
}

void Arena::declare(int who, Action::Kind kind, std::optional<int> target, const std::string& weapon,
                    bool also) {
    Action action{.kind = kind};
    if (target) {
        action.target = id(*target);
    }
    if (!weapon.empty()) {
        action.arm = arm(who, weapon);
    }
    if (target && action.strikes()) {
        bringTogether(who, *target, action.arm);
    }
    run([fighterId = id(who), action, also](const CombatDraft& draft) {
        hmr::declare(draft, fighterId, action, also);
    });
}

void Arena::attack(int who, int target, const std::string& weapon, bool also) {
    bringTogether(who, target, weapon.empty() ? std::nullopt : std::optional(arm(who, weapon)));
    makeFirst({Game::Fight, id(who)}, also ? "fight.also" : "fight.attack", {}, Action::Kind::Attack,
              weapon.empty() ? std::nullopt : std::optional(arm(who, weapon)), id(target), false);
}

void Arena::bringTogether(int who, int target, const std::optional<ArmId>& held) {
    if (!view().weaponOf(fighter(who), held).yards && fighter(who).position != fighter(target).position) {
        run([man = id(who), place = fighter(target).position](const CombatDraft& draft) {
            draft.fighter(man).position = place;
        });
    }
}

void Arena::type(int who, const std::vector<std::string>& typed) {
    makeFirst(Game::Fight, "fight.roll", typed, id(who));
}

void Arena::strike(int who, const std::string& weapon, const std::string& set) {
    const auto& weapons = rules().weapons;
    make({{Game::Fight, id(who)}, "care.strike"}, {},
         {static_cast<int>(findById(weapons, WeaponId{weapon}) - weapons.data()), set});
}

void Arena::finishRound() {
    for (const int round = view().fight.round; view().fight.round == round;) {
        next();
    }
}

void Arena::settle(const std::vector<std::string>& typed) {
    make({Game::Table, "table.owed", toDos().at(0).id}, typed);
}

Character armedWith(const std::string& weapon, const std::string& name) {
    Character character = soldier("private", name);
    character.arms = {{ArmId::random(), {weapon}}};
    return character;
}

} // namespace hmr
