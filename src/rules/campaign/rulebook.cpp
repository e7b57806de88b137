#include "rules/campaign/rulebook.h"

#include <utility>

namespace hmr {

RulesInForce::RulesInForce(Shared<Rulebook> printed, HouseRules house)
    : printed_(std::move(printed)), house_(std::move(house)), inForce_(printed_) {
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
    changed.skirmish.enemyHitsOnlyOnWin = house_.enemyHitsOnlyOnWin;
    changed.skirmish.pairsOnlyShake = house_.pairsOnlyShake;
    changed.skirmish.onlyFightersAttacked = house_.onlyFightersAttacked;
    changed.skirmish.opposedFinale = house_.opposedFinale;
    changed.skirmish.locationDie = house_.locationDie;
    changed.skirmish.moraleByWidth = house_.moraleByWidth;
    changed.skirmish.oneTally = house_.oneTally;
    changed.gambling.winnersKeepStakes = house_.winnersKeepStakes;
    changed.company.attacksWearDown = house_.attacksWearDown;
    changed.character.witchery = house_.witchery;
    inForce_ = std::move(changed);
}

} // namespace hmr
