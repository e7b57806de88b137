#include "rules/cases/adapters.h"
#include "rules/dice/pool.h"
#include "support/table.h"

#include <vector>

namespace hmr {

namespace {

Set setOf(const Json& pair) {
    return {pair.at(0), pair.at(1)};
}

Pool poolOf(int dice, bool master = false) {
    return plainPool(dice, master, rules().dice);
}

} // namespace

void addDiceAdapters(Adapters& adapters) {
    adapters["dice.sets"] = [](const Json& given) {
        const Roll roll(given.at("faces").get<std::vector<int>>());
        Json sets = Json::array();
        for (const Set set : roll.sets()) {
            sets.push_back({set.width, set.height});
        }
        return Json{{"sets", sets}, {"waste", roll.waste()}};
    };
    adapters["dice.pool"] = [](const Json& given) {
        PoolDraft draft{.master = given.value("master", false)};
        draft.base.add("dice", given.at("dice"), Origin::Reign);
        draft.modifiers.add("bonus", given.value("bonus", 0), Origin::Gm);
        draft.modifiers.add("penalty", -given.value("penalty", 0), Origin::Gm);
        const Pool pool = settle(draft, rules().dice);
        return Json{{"rolled", pool.dice}, {"master", pool.master}};
    };
    adapters["dice.odds"] = [](const Json& given) {
        return Json{{"chance", chance(poolOf(given.at("dice"), given.value("master", false)),
                                      given.value("difficulty", 1))}};
    };
    adapters["dice.contest_odds"] = [](const Json& given) {
        const Odds odds = oddsByHeightAlone(poolOf(given.at("dice")), poolOf(given.at("against")));
        return Json{{"win", odds.win}, {"tie", odds.tie}, {"lose", odds.lose}};
    };
    adapters["dice.gobble"] = [](const Json& given) {
        return Json{{"width", gobble(setOf(given.at("attack")), setOf(given.at("defence")),
                                     given.value("timed", false) ? Timing::Matters : Timing::Ignored)}};
    };
}

} // namespace hmr
