#include "rules/combat/reloading.h"

#include <algorithm>

namespace hmr {

bool mayHasten(const Load& load, const CombatRules& rules) {
    return !load.begun || rules.reloadRollEveryRound;
}

bool isMishap(const Roll& roll, const CombatRules& rules) {
    return roll.sets().empty() &&
           std::ranges::all_of(roll.faces(), [&](int face) { return face <= rules.mishapFace; });
}

void unload(const CombatView& view, Fighter& fighter, ArmId arm) {
    if (const int rounds = view.weaponOf(fighter, arm).reload; rounds > 0) {
        fighter.loads[arm] = {.roundsLeft = rounds};
    }
}

void loadForRound(const CombatDraft& draft, Fighter& fighter, ArmId arm) {
    const auto entry = fighter.loads.find(arm);
    if (entry == fighter.loads.end()) {
        return;
    }
    Load& load = entry->second;
    const Event facts{.words = {{"weapon", draft.view().weaponOf(fighter, arm).name}}};
    if (fighter.turn.mishap) {
        draft.say("combat.fouled", {fighter.id}, facts);
        unload(draft.view(), fighter, arm);
        return;
    }
    if (const auto sets = fighter.turn.roll.value_or(Roll{}).sets(); !sets.empty()) {
        load.roundsLeft = std::max(1, load.roundsLeft - sets.front().width);
        fighter.turn.succeeded = true;
    }
    load.begun = true;
    if (--load.roundsLeft > 0) {
        return;
    }
    fighter.loads.erase(entry);
    draft.say("combat.loaded", {fighter.id}, facts);
}

} // namespace hmr
