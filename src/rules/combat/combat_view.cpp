#include "rules/combat/combat_view.h"

#include "core/lookup.h"
#include "rules/character/wounds.h"

#include <algorithm>

namespace hmr {

const Fighter& CombatView::fighter(FighterId id) const {
    return byId(fight.fighters, id);
}

const Character* CombatView::characterOf(const Fighter& fighter) const {
    return fighter.mob ? nullptr : &roster.at(fighter.id);
}

std::string CombatView::nameOf(const Fighter& fighter) const {
    return fighter.mob ? fighter.mob->name : distinctName(roster.at(fighter.id), roster, characters);
}

bool CombatView::standing(const Fighter& fighter) const {
    return fighter.quit == Quit::No &&
           (fighter.mob ? fighter.mob->men > 0 : canAct(roster.at(fighter.id), characters));
}

bool CombatView::finished(const Fighter& fighter) const {
    return fighter.mob ? fighter.mob->men == 0 : dead(roster.at(fighter.id), characters);
}

bool CombatView::unseen(const Fighter& fighter) const {
    return fighter.hidden || (fight.ground->fog.covers(fighter.position) &&
                              (fighter.mob || roster.at(fighter.id).role != Role::Party));
}

std::vector<const Fighter*> CombatView::foesOf(const Fighter& fighter) const {
    std::vector<const Fighter*> foes;
    for (const Fighter& other : fight.fighters) {
        if (other.camp != fighter.camp && !other.hidden && standing(other)) {
            foes.push_back(&other);
        }
    }
    return foes;
}

int CombatView::freeSeat(Camp camp) const {
    int seat = 0;
    while (std::ranges::any_of(
        fight.fighters, [&](const Fighter& other) { return other.camp == camp && other.seat == seat; })) {
        ++seat;
    }
    return seat;
}

int CombatView::yardsBetween(const Fighter& fighter, FighterId target) const {
    return hmr::yardsBetween(fighter.position, byId(fight.fighters, target).position);
}

const std::vector<Arm>& CombatView::armsOf(const Fighter& fighter) const {
    return fighter.mob ? fighter.mob->arms : roster.at(fighter.id).arms;
}

const Arm* CombatView::armOf(const Fighter& fighter, const std::optional<ArmId>& arm) const {
    return arm ? findById(armsOf(fighter), *arm) : nullptr;
}

const WeaponInfo& CombatView::weaponOf(const Fighter& fighter, const std::optional<ArmId>& arm) const {
    const Arm* held = armOf(fighter, arm);
    const WeaponInfo& weapon = byId(characters.weapons, held == nullptr ? rules.bareHands : held->weapon);
    return weapon.afoot && !fighter.mounted ? byId(characters.weapons, *weapon.afoot) : weapon;
}

const Spell* CombatView::spellOf(const Fighter& fighter, const Action& action) const {
    const Character* caster = action.spell ? characterOf(fighter) : nullptr;
    return caster == nullptr ? nullptr : findById(caster->magic->spells, *action.spell);
}

bool CombatView::attacks(const Fighter& fighter, const Action& action) const {
    const Spell* spell = action.target ? spellOf(fighter, action) : nullptr;
    return action.strikes() || (spell != nullptr && attacksWith(*spell));
}

} // namespace hmr
