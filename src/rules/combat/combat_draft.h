#pragma once

#include "core/context.h"
#include "rules/character/wounds.h"
#include "rules/combat/combat_view.h"

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// The part of the campaign that the combat rules may change.
struct CombatDraft {
    Roster& roster;
    Combat& combat;
    Clock& clock;
    const CharacterRules& characters;
    const CombatRules& rules;
    Context& context;

    /// Returns the current fight, or refuses the command if there is none.
    Fight& fight() const;

    CombatView view() const { return {roster, fight(), characters, rules, clock}; }

    Fighter& fighter(FighterId id) const;

    const std::vector<LocationInfo>& bodyOf(FighterId id) const {
        return hmr::bodyOf(roster.find(id), characters);
    }

    /// Returns the fighter, or null if he is not in the current fight.
    Fighter* fighting(FighterId id) const;

    /// Logs an event about these fighters or characters, in secret if the players cannot see one of them.
    void say(std::string_view kind, std::initializer_list<FighterId> about, Event facts = {}) const;

    /// Logs a GM's override about this fighter.
    void overrule(FighterId about, std::string what) const;
    void owe(ToDo toDo) const;
};

} // namespace hmr
