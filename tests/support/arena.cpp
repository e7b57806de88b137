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
            draft.fight().fighters[index].position = 50;
        }
    });
}

ArmId Arena::arm(int index, const std::string& weapon) const {
    for (const Arm& each : view().armsOf(fighter(index))) {
        if (each.weapon.text == weapon) {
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
    run([fighterId = id(who), action, also](const CombatDraft& draft) {
        hmr::declare(draft, fighterId, action, also);
    });
}

void Arena::type(int who, const std::vector<std::string>& typed) {
    run([fighterId = id(who)](const CombatDraft& draft) { takeRoll(draft, fighterId); }, typed);
}

void Arena::finishRound() {
    for (const int round = view().fight.round; view().fight.round == round;) {
        next();
    }
}

void Arena::settle(const std::vector<std::string>& typed) {
    const ToDo toDo = toDos().at(0);
    const RollPlan plan = planFor(toDo, campaign().roster, rules()).value();
    run([=](const CombatDraft& draft) { rollToDo(draft, toDo.id, plan); }, typed);
}

Character armedWith(const std::string& weapon, const std::string& name) {
    Character character = soldier("private", name);
    character.arms = {{ArmId::random(), {weapon}}};
    return character;
}

} // namespace hmr
