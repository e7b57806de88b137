#pragma once

#include "core/context.h"
#include "rules/character/wounds.h"
#include "rules/combat/combat_view.h"

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// The slice of a campaign's draft that the combat rules may change.
struct CombatDraft {
    Roster& roster;
    Combat& combat;
    Clock& clock;
    const CharacterRules& characters;
    const CombatRules& rules;
    Context& context;

    /// The fight on the table. Refuses the command if there is none.
    Fight& fight() const;

    CombatView view() const { return {roster, fight(), characters, rules, clock}; }

    Fighter& fighter(FighterId id) const;

    const std::vector<LocationInfo>& bodyOf(FighterId id) const {
        return hmr::bodyOf(roster.find(id), characters);
    }

    /// Null if he is not in the fight on the table.
    Fighter* fighting(FighterId id) const;

    /// Logs an event about these fighters or characters, in secret if any of them is hidden.
    void say(std::string_view kind, std::initializer_list<FighterId> about, Event facts = {}) const;

    /// The same, marked as the GM's override.
    void overrule(FighterId about, std::string what) const;
    void owe(ToDo toDo) const;
};

} // namespace hmr
