#pragma once

#include "rules/character/roster.h"
#include "rules/character/wounds.h"
#include "rules/combat/combat_rules.h"
#include "rules/combat/fight.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// A read-only view of a fight.
struct CombatView {
    const Roster& roster;
    const Fight& fight;
    const CharacterRules& characters;
    const CombatRules& rules;
    Clock clock;

    const Fighter& fighter(FighterId id) const;

    /// Returns the fighter's character, or null for a mob.
    const Character* characterOf(const Fighter& fighter) const;
    std::string nameOf(const Fighter& fighter) const;

    const std::vector<LocationInfo>& bodyOf(FighterId id) const {
        return hmr::bodyOf(roster.find(id), characters);
    }

    /// True if the fighter is able to act, and has neither fled nor surrendered.
    bool standing(const Fighter& fighter) const;

    /// True if the fighter is dead, or is a mob with nobody left.
    bool finished(const Fighter& fighter) const;

    /// True if the players cannot see him: he is hidden, or is under fog and not of the party.
    bool unseen(const Fighter& fighter) const;

    /// Returns the fighter's enemies who are standing and not hidden.
    std::vector<const Fighter*> foesOf(const Fighter& fighter) const;
    int freeSeat(Camp camp) const;
    int yardsBetween(const Fighter& fighter, FighterId target) const;

    const std::vector<Arm>& armsOf(const Fighter& fighter) const;

    /// Returns null for bare hands, or for a weapon that has since left his sheet.
    const Arm* armOf(const Fighter& fighter, const std::optional<ArmId>& arm) const;

    /// Returns the weapon as he can use it now: a lance afoot is a pike.
    const WeaponInfo& weaponOf(const Fighter& fighter, const std::optional<ArmId>& arm) const;

    /// Returns the spell that the action casts, or null.
    const Spell* spellOf(const Fighter& fighter, const Action& action) const;

    /// True if the action's set would wound its target: a blow, a shot, or an attack spell cast at someone.
    bool attacks(const Fighter& fighter, const Action& action) const;
};

} // namespace hmr
