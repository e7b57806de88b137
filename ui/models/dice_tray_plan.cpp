#include "rules/character/roll_setup.h"
#include "ui/models/dice_tray.h"

#include <algorithm>
#include <utility>

namespace hmr::ui {

MoveId DiceTray::plainRoll(const RollPlan& plan) {
    return {plan.roller.who ? About(Game::Table, *plan.roller.who) : About(Game::Table), "table.roll"};
}

RollPlan DiceTray::plan() const {
    if (planning()) {
        return tidied(session_.campaign().roster, currentAttempt()->arguments.get<RollPlan>(),
                      session_.rules());
    }
    for (const Move& move : row() ? moves({*seatedGame(), *row()}) : std::vector<Move>()) {
        if (move.id.name == "edge") {
            return *move.plan();
        }
    }
    return plan_;
}

void DiceTray::load(RollPlan plan) {
    if (mustFinish()) {
        return;
    }
    // Only the GM turns Secret off.
    plan.secret = plan.secret || plan_.secret;
    plan_ = std::move(plan);
    resultOn_.reset();
    cancel();
    // A phone can answer only a roll that has been started.
    const bool byPhone =
        plan_.wholeParty ? !phones_.empty() : plan_.roller.who && phones_.contains(*plan_.roller.who);
    if (stage_ || (byPhone && !plan_.secret)) {
        start(plainRoll(plan_), {plan_});
    }
    emit loaded();
}

void DiceTray::change(const std::function<void(RollPlan&)>& how) {
    RollPlan changed = plan();
    how(changed);
    changed = tidied(session_.campaign().roster, changed, session_.rules());
    if (!planning() && row()) {
        start({{*seatedGame(), *row()}, "edge"}, {changed});
    } else if (planning() && currentAttempt()->move.id.name != "table.roll") {
        start(MoveId(currentAttempt()->move.id), {changed});
    } else if (waiting() && currentAttempt()->move.id == plainRoll(changed)) {
        plan_ = changed;
        start(plainRoll(changed), {changed});
    } else {
        plan_.secret = changed.secret;
        load(changed);
    }
}

RollPlan DiceTray::currentPlan() const {
    const std::vector<RollPlan> plans = plansOf(session_.campaign().roster, plan(), session_.rules());
    const auto found = std::ranges::find_if(plans, [&](const RollPlan& each) {
        return prompt() != nullptr && each.roller.who == answerKeyOf(*prompt()).who;
    });
    return found == plans.end() ? plans.front() : *found;
}

} // namespace hmr::ui
