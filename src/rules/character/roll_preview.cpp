#include "rules/character/roll_preview.h"

#include "core/lookup.h"
#include "rules/reputation/consequences.h"

namespace hmr {

namespace {

Pool rivalPool(const RollSetup& setup) {
    return setup.rival ? setup.rival->prompt.pool : Pool{};
}

Odds oddsOf(const RollSetup& setup) {
    return oddsOf(setup.check, setup.side.prompt.pool, rivalPool(setup));
}

} // namespace

std::optional<std::string> costOfFailure(const Roster& roster, const Roller& roller) {
    if (!roller.who || !roller.stake) {
        return std::nullopt;
    }
    const Reputation& before = byId(roster.at(*roller.who).reputations, roller.stake->reputation);
    Reputation after = before;
    harm(after, roller.stake->dice);
    return describeChange(before, after);
}

RollPreview previewRoll(const Roster& roster, const RollPlan& plan, const CharacterRules& rules) {
    RollPreview preview{.setup = setUp(roster, plan, rules)};
    preview.odds = oddsOf(preview.setup);
    if (!plan.roller.who) {
        return preview;
    }
    const Character& character = roster.at(*plan.roller.who);
    if (const auto& hindrance = plan.roller.hindrance; hindrance && hindrance->disavowed) {
        Reputation after = byId(character.reputations, hindrance->reputation);
        harm(after, rules.reputation.disavowalHarm);
        preview.disavowal = describeChange(byId(character.reputations, hindrance->reputation), after);
    }
    if (plan.repair) {
        const Reputation& before = byId(character.reputations, *plan.repair);
        Reputation after = before;
        applyRepair(after, 0, rules.reputation);
        preview.costs.push_back(describeChange(before, after));
        const Pool usual = setUp(roster, repairPlan(character, before.id, rules), rules).side.prompt.pool;
        preview.repairRisk = repairRisk(
            before, {preview.setup.check, preview.setup.side.prompt.pool, rivalPool(preview.setup)}, usual,
            rules.reputation);
    }
    if (const auto cost = costOfFailure(roster, plan.roller)) {
        RollPlan without = plan;
        without.roller.stake.reset();
        preview.unstaked = oddsOf(setUp(roster, without, rules)).win;
        preview.costs.push_back(*cost);
    }
    return preview;
}

} // namespace hmr
