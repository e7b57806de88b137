#include "rules/dice/pool.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

void addExtraActions(PoolDraft& draft, int extraActions, const DiceRules& rules) {
    draft.modifiers.add("multiple actions", -extraActions * rules.extraActionPenalty, Origin::Reign);
}

void addAim(PoolDraft& draft, int rounds, const DiceRules& rules) {
    draft.modifiers.add("taking time", std::min(rounds * rules.aimBonus, rules.mostAimBonus),
                        Origin::Unconfirmed);
}

void addCalledShot(PoolDraft& draft, int face, const DiceRules& rules) {
    draft.modifiers.add("called shot", -rules.calledShotPenalty, Origin::Unconfirmed);
    draft.called = face;
}

Pool settle(const PoolDraft& draft, const DiceRules& rules) {
    Pool pool{.terms = draft.base};
    for (const Term& term : draft.modifiers.terms) {
        pool.terms.terms.push_back(term);
    }
    const int wanted = pool.terms.total();
    pool.terms.add(fmt::format("over the limit of {}d", rules.mostDice), std::min(0, rules.mostDice - wanted),
                   Origin::Reign);
    pool.dice = std::clamp(wanted, 0, rules.mostDice);

    // A penalty takes the special die first, unless dice beyond the limit have absorbed it.
    const bool unharmed = pool.dice >= std::min(draft.base.total(), rules.mostDice);
    const bool keepsSpecialDie = pool.dice > 0 && (unharmed || rules.masterLast);
    pool.master = draft.master && keepsSpecialDie;
    if (draft.expert && !draft.master && keepsSpecialDie) {
        pool.fixed.push_back(*draft.expert);
    }
    if (draft.called && pool.loose() > 0) {
        pool.fixed.push_back(*draft.called);
    }
    return pool;
}

Pool plainPool(int dice, bool master, const DiceRules& rules) {
    PoolDraft draft{.master = master};
    draft.base.add("pool", dice, Origin::Gm);
    return settle(draft, rules);
}

} // namespace hmr
