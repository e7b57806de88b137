#include "rules/campaign/rulebook.h"

#include <utility>

namespace hmr {

RulesInForce::RulesInForce(Shared<Rulebook> printed, HouseRules house)
    : printed_(std::move(printed)), house_(house), inForce_(printed_) {
    if (house_ == HouseRules{}) {
        return;
    }
    Rulebook changed = *printed_;
    changed.character.dice.masterLast = house_.masterDieLast;
    changed.combat.armourBeyondCloseRange = house_.armourBeyondCloseRange;
    changed.combat.reloadRollEveryRound = house_.reloadRollEveryRound;
    if (house_.harderMaiming) {
        changed.combat.maimingKilling = changed.combat.maimingKillingByHouseRule;
    }
    inForce_ = std::move(changed);
}

} // namespace hmr
