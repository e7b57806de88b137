#pragma once

#include "core/lookup.h"
#include "rules/dice/throws.h"
#include "rules/warband/warband.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

inline int standingIn(const Party& party) {
    return std::max(0, party.started - party.wounded - party.dead);
}

inline bool inPlay(const Party& party) {
    return standingIn(party) > 0 && !party.routed;
}

/// A read-only view of an encounter and its rules.
struct EncounterView {
    const Encounter& encounter;
    const WarbandRules& rules;

    const Party& party(SquadId id) const { return byId(encounter.parties, id); }

    const People& peopleOf(const Party& party) const {
        return byId(rules.peoples, encounter.sides.at(party.side).nation);
    }

    /// Returns the party's weapon, or null if it has none.
    const WarWeapon* weaponOf(const Party& party) const {
        return party.weapon ? &byId(rules.weapons, *party.weapon) : nullptr;
    }

    WarTroop::Role roleOf(const Party& party) const {
        return party.troop ? byId(rules.troops, *party.troop).role : WarTroop::Role::None;
    }

    /// Returns the side's parties that are still in play.
    std::vector<const Party*> partiesOf(int side) const;
    // These functions return how many uses of its nation's traits the party has left.
    int strikesLeft(const Party& party) const;
    int keenShotsLeft(const Party& party) const;
    int rerollsLeft(const Party& party) const;
    Explained moveOf(const Party& party, bool charging) const;
    /// Returns the objections to this party acting now in this phase.
    Objections objectionsTo(const Party& party, Encounter::Phase phase) const;
};

/// The part of the campaign that the warband rules may change.
struct WarbandDraft {
    Encounter& encounter;
    const WarbandRules& rules;
    Context& context;

    EncounterView view() const { return {encounter, rules}; }

    Party& party(SquadId id) const { return byId(encounter.parties, id); }

    void say(std::string_view kind, std::initializer_list<SquadId> about,
             Event event = {.origin = Origin::InterArma}) const;
    ThrowPrompt throwOf(SquadId id, const std::string& what) const;
    bool confirms(SquadId id, const std::string& question, bool usually = false) const;
    /// Asks for one of these parties, or none, on behalf of the party `id`.
    const Party* askParty(SquadId id, const std::string& question, const std::string& none,
                          const std::vector<const Party*>& parties) const;
    /// Makes the party owe a morale test, unless it already owes one.
    void shake(SquadId id, const std::string& why) const;
    void disengage(SquadId id) const;
};

std::string_view nameOf(Encounter::Phase phase);
/// Returns a new encounter, after asking the GM to allow any fault in either list.
Encounter newEncounter(const Warband& first, const Warband& second, const WarbandRules& rules,
                       Context& context);
/// Detaches one of the party's men to fight alone, with his own loading state.
void detachOne(const WarbandDraft& draft, SquadId id, SquadId lone);

} // namespace hmr
