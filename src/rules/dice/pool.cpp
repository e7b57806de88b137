#include "rules/dice/pool.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr {

void addExtraActions(PoolDraft& draft, int extraActions, const DiceRules& rules) {
    if (extraActions > 0) {
        draft.modifiers.add("multiple actions", -extraActions * rules.extraActionPenalty, Origin::Reign);
    }
}

void addAim(PoolDraft& draft, int rounds, const DiceRules& rules) {
    draft.modifiers.add("taking time", std::min(rounds * rules.aimBonus, rules.mostAimBonus),
                        Origin::Unconfirmed);
}

void addCalledShot(PoolDraft& draft, int face, const DiceRules& rules) {
    draft.modifiers.add("called shot", -rules.calledShotPenalty, Origin::Unconfirmed);
    draft.called = face;
}

Pool settle(PoolDraft draft, const DiceRules& rules) {
    const int base = draft.base.total();
    Pool pool{.terms = std::move(draft.base)};
    pool.terms.add(draft.modifiers);
    const int wanted = pool.terms.total();
    if (wanted > rules.mostDice) {
        pool.terms.add(fmt::format("over the limit ({}d)", rules.mostDice), rules.mostDice - wanted,
                       Origin::Reign);
    }
    pool.dice = std::clamp(wanted, 0, rules.mostDice);

    // A penalty takes the special die first, unless dice beyond the limit have absorbed it.
    const bool unharmed = pool.dice >= std::min(base, rules.mostDice);
    const bool keepsSpecialDie = pool.dice > 0 && (unharmed || rules.masterLast);
    pool.master = draft.master && keepsSpecialDie;
    if (draft.expert && !draft.master && keepsSpecialDie) {
        pool.fixed.push_back(*draft.expert);
    }
    // A spell loses its normal dice first, then its Hard Dice.
    pool.wiggle = std::min(draft.wiggle, pool.dice);
    pool.master = pool.master || pool.wiggle > 0;
    for (int hard = std::min(draft.hard, pool.loose()); hard > 0; --hard) {
        pool.fixed.push_back(dieFaces);
    }
    if (draft.called && pool.loose() > 0) {
        pool.fixed.push_back(*draft.called);
    }
    return pool;
}

Pool plainPool(int dice, bool master, const DiceRules& rules) {
    PoolDraft draft{.master = master};
    draft.base.add("pool", dice, Origin::Gm);
    return settle(std::move(draft), rules);
}

} // namespace hmr
