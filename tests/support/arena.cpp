#include "support/arena.h"

#include "rules/combat/muster.h"
#include "rules/combat/to_dos.h"

#include <cstddef>
#include <stdexcept>

namespace hmr {

Arena::Arena(const std::vector<Character>& characters, int ours) : Table(characters) {
    run([ours, &characters](const Field& field) {
        startFight(field, FightId::random());
        for (const Character& character : characters) {
            if (character.role != Role::Party) {
                join(field, character.id, Camp::Ours);
            }
        }
        for (std::size_t index = ours; index < field.fight().fighters.size(); ++index) {
            field.fight().fighters[index].camp = Camp::Theirs;
            field.fight().fighters[index].position = 50;
        }
    });
}

ArmId Arena::arm(int index, const std::string& weapon) const {
    for (const Arm& each : scene().armsOf(fighter(index))) {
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
    run([fighterId = id(who), action, also](const Field& field) {
        hmr::declare(field, fighterId, action, also);
    });
}

void Arena::type(int who, const std::vector<std::string>& typed) {
    run([fighterId = id(who)](const Field& field) { takeRoll(field, fighterId); }, typed);
}

void Arena::finishRound() {
    for (const int round = scene().fight.round; scene().fight.round == round;) {
        next();
    }
}

void Arena::settle(const std::vector<std::string>& typed) {
    const ToDo toDo = toDos().at(0);
    const RollPlan plan = planFor(toDo, campaign().roster, rules()).value();
    run([=](const Field& field) { rollToDo(field, toDo.id, plan); }, typed);
}

Character armedWith(const std::string& weapon, const std::string& name) {
    Character character = soldier("private", name);
    character.arms = {{ArmId::random(), {weapon}}};
    return character;
}

} // namespace hmr
