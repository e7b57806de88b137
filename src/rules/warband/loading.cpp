#include "rules/warband/loading.h"

#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr {

namespace {

/// Returns the turns of loading that the weapon needs after this event. A loaded weapon stays loaded.
int turnsAfter(int turnsLeft, ReloadEvent what, const WarWeapon& weapon) {
    if (turnsLeft == 0 || what == ReloadEvent::MissedAndSaves ||
        (what == ReloadEvent::Moves && weapon.reload > 1)) {
        return turnsLeft;
    }
    return what == ReloadEvent::Loads || what == ReloadEvent::Moves ? turnsLeft - 1 : weapon.reload;
}

} // namespace

bool isLoading(const Party& party) {
    return std::ranges::any_of(party.loads, [](const Loading& load) { return load.turnsLeft > 0; });
}

bool canFire(const EncounterView& view, const Party& party) {
    return party.weapon && !party.loads.empty() &&
           (party.loads.front().turnsLeft == 0 ||
            (view.weaponOf(party)->kind == WarWeapon::Kind::Pistols && party.loads.back().turnsLeft == 0));
}

std::string loadText(const Party& party) {
    std::vector<std::string> parts;
    for (const Loading& load : party.loads) {
        parts.push_back(load.turnsLeft == 0 ? "loaded" : counted(load.turnsLeft, "turn", "turns"));
    }
    return fmt::format("{}", fmt::join(parts, " · "));
}

void applyReloadEvent(const WarbandDraft& draft, SquadId id, ReloadEvent what) {
    Party& party = draft.party(id);
    if (!party.weapon || !isLoading(party) || what == ReloadEvent::MissedAndSaves) {
        return;
    }
    for (Loading& load : party.loads) {
        load.busy = load.busy || load.turnsLeft > 0;
        load.turnsLeft = turnsAfter(load.turnsLeft, what, *draft.view().weaponOf(party));
    }
    draft.say("warband.upset", {id});
}

void loadAll(const WarbandDraft& draft) {
    for (Party& party : draft.encounter.parties) {
        const WarWeapon* weapon = draft.view().weaponOf(party);
        // A pair of pistols is loaded one at a time, and not in the turn that either is fired.
        bool handsFree = weapon != nullptr && inPlay(party) && !party.engaged &&
                         (weapon->kind != WarWeapon::Kind::Pistols || !party.fired);
        for (Loading& load : party.loads) {
            if (!std::exchange(load.busy, false) && handsFree && load.turnsLeft > 0) {
                load.turnsLeft = turnsAfter(load.turnsLeft,
                                            party.moved ? ReloadEvent::Moves : ReloadEvent::Loads, *weapon);
                handsFree = weapon->kind != WarWeapon::Kind::Pistols;
            }
        }
    }
}

void passForward(const WarbandDraft& draft, SquadId id) {
    Party& party = draft.party(id);
    const auto loaded = std::ranges::find(party.loads, 0, &Loading::turnsLeft);
    if (loaded == party.loads.end() || loaded == party.loads.begin() || !party.weapon) {
        throw Refusal(loaded == party.loads.end() ? "No rank is loaded." : "The front rank is loaded.");
    }
    Objections objections;
    if (draft.view().weaponOf(party)->kind <= WarWeapon::Kind::Crossbow) {
        objections.emplace_back("Only firearms may be passed between ranks.");
    } else if (draft.encounter.noPassing) {
        objections.emplace_back("The period does not allow firearms to be passed.");
    }
    addIf(objections, party.engaged.has_value(), party.name + ": in a melee.");
    confirmOverride(draft.context, objections);
    std::iter_swap(party.loads.begin(), loaded);
    draft.say("warband.passed", {id});
}

} // namespace hmr
