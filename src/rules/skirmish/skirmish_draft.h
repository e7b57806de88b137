#pragma once

#include "core/lookup.h"
#include "rules/character/wounds.h"
#include "rules/combat/combat_draft.h"
#include "rules/skirmish/terms.h"

#include <string>
#include <string_view>

namespace hmr {

/// A read-only view of a skirmish.
struct SkirmishView {
    const Roster& roster;
    const Skirmish& skirmish;
    const CharacterRules& characters;
    const CombatRules& combat;
    const SkirmishRules& rules;

    const Skirmisher& man(CharacterId id) const { return byId(skirmish.men, id); }

    std::string nameOf(CharacterId id) const { return distinctName(roster.at(id), roster, characters); }

    bool standing(CharacterId id) const { return canAct(roster.at(id), characters); }

    int threat() const { return threatOf(skirmish.terms, rules).total(); }

    int difficulty() const { return difficultyOf(skirmish.terms, rules).total(); }

    /// Returns the commander, or null if there is none who can act.
    const Skirmisher* commander() const;
    const WeaponInfo& enemyWeapon(const Skirmisher& man) const;
};

/// The part of the campaign that the skirmish rules may change. Wounds go through its `combat`.
struct SkirmishDraft {
    const CombatDraft& combat;
    Skirmish& skirmish;
    const SkirmishRules& rules;

    SkirmishView view() const { return {combat.roster, skirmish, combat.characters, combat.rules, rules}; }

    Skirmisher& man(CharacterId id) const { return byId(skirmish.men, id); }

    /// Logs an event. During a forecast, `facts` is not called.
    template <class Facts>
    void tell(std::string_view kind, std::initializer_list<CharacterId> about, Facts facts) const {
        if (combat.context.listening()) {
            combat.say(kind, about, facts());
        }
    }

    /// Refuses the command unless the skirmish is at this stage.
    void require(Skirmish::Stage stage) const;
};

} // namespace hmr
