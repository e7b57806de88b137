#pragma once

#include "rules/skirmish/skirmish.h"
#include "storage/combat/combat_fields.h"

#include <string_view>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Intent::Kind> =
    "fight lead rally cover recover obstacle cross wait";
template <>
inline constexpr std::string_view enumNames<Contested> = "loss tie win";
template <>
inline constexpr std::string_view enumNames<Obedience> = "unrolled obeyed fumbled covered";
template <>
inline constexpr std::string_view enumNames<HitKind> = "wounds shakes misses";
template <>
inline constexpr std::string_view enumNames<Mark::Cause> = "contest command spent rally gm";
template <>
inline constexpr std::string_view enumNames<Ending> = "rout defeat stalemate victory triumph";
template <>
inline constexpr std::string_view enumNames<Skirmish::Stage> = "setup rounds finale decided over";

constexpr Bounds aDiceCount{0, mostDiceInRoll};
constexpr Bounds aModifier{-mostDiceInRoll, mostDiceInRoll};

void describe(auto& io, Is<SkirmishTerms> auto& terms) {
    io.field("objective", terms.objective);
    io.field("enemy", terms.enemy);
    io.need("armed", terms.armed);
    io.need("trained", terms.trained);
    io.field("magic", terms.magic);
    io.field("situation", terms.situation, aModifier);
    io.field("ambition", terms.ambition, aModifier);
    io.field("threat", terms.threat, aFace);
    io.field("difficulty", terms.difficulty, aFace);
    io.need("troop", terms.troop);
    io.need("ranged", terms.ranged);
    io.need("melee", terms.melee);
    io.need("leader", terms.leader, aDiceCount);
    io.field("fright", terms.fright);
}

void describe(auto& io, Is<Obstacle> auto& obstacle) {
    io.need("skill", obstacle.skill);
    io.field("difficulty", obstacle.difficulty, aFace);
    io.field("whom", obstacle.whom);
    io.field("gain", obstacle.gain, aDiceCount);
    io.field("loss", obstacle.loss, aDiceCount);
    io.field("revives", obstacle.revives);
    io.field("stakes", obstacle.stakes);
}

void describe(auto& io, Is<Intent> auto& intent) {
    io.need("kind", intent.kind);
    io.need("attacks", intent.attacks, aFace);
    io.field("recovers", intent.recovers);
    io.field("obstacle", intent.obstacle);
}

void describe(auto& io, Is<BoutResult> auto& result) {
    io.need("contest", result.contested);
    io.field("used", result.used);
    io.field("against", result.against);
    io.field("dice_removed", result.diceRemoved);
    io.field("shaken_by", result.shakenBy, aDiceCount);
    io.field("recovered", result.recovered, aDiceCount);
    io.field("morale_owed", result.moraleOwed, aDiceCount);
    io.field("morale_took", result.moraleTook);
}

void describe(auto& io, Is<Bout> auto& bout) {
    io.field("obedience", bout.obedience);
    io.field("roll", bout.roll);
    io.field("enemy_roll", bout.enemyRoll);
    io.field("frightened", bout.frightened);
    io.field("ruled_contest", bout.ruledContest);
    io.field("ruled_hit", bout.ruledHit);
    io.field("location", bout.location);
    io.field("result", bout.result);
    io.field("wounded", bout.wounded);
    io.field("cover_spent", bout.coverSpent);
}

void describe(auto& io, Is<Skirmisher> auto& man) {
    io.need("id", man.id);
    io.field("seat", man.seat);
    io.need("weapon", man.weapon);
    io.field("enemy_weapon", man.enemyWeapon);
    io.field("enemy_dice", man.enemyDice, aDiceCount);
    io.field("order_dice", man.orderDice, aDiceCount);
    io.field("boon", man.boon, aModifier);
    io.field("intent", man.intent);
    io.field("edge", man.edge);
    io.field("free_edge", man.freeEdge);
    io.field("bout", man.bout);
    io.field("old_shock", man.oldShock);
}

void describe(auto& io, Is<Mark> auto& mark) {
    io.need("round", mark.round);
    io.need("cause", mark.cause);
    io.field("who", mark.who);
    io.field("next", mark.next, {-999, 999});
    io.field("final", mark.last, {-999, 999});
}

void describe(auto& io, Is<ForecastSummary> auto& summary) {
    io.need("rules", summary.rules);
    io.need("runs", summary.runs, {.low = 1});
    io.need("wins", summary.wins, {0, summary.runs});
    io.need("stalemates", summary.stalemates, {0, summary.runs - summary.wins});
    io.need("men", summary.men, {.low = 1});
    io.need("deaths", summary.deaths, {0, anyNumber.high});
}

void describe(auto& io, Is<Skirmish> auto& skirmish) {
    io.need("id", skirmish.id);
    io.need("terms", skirmish.terms);
    io.need("stage", skirmish.stage);
    io.need("round", skirmish.round, {.low = 1});
    io.need("men", skirmish.men);
    io.field("commander", skirmish.commander);
    io.field("order_dice", skirmish.orderDice, aDiceCount);
    io.field("orders_from", skirmish.ordersFrom);
    io.field("marks", skirmish.marks);
    io.field("finale_roll", skirmish.finaleRoll);
    io.field("enemy_finale_roll", skirmish.enemyFinaleRoll);
    io.field("finale_top", skirmish.finaleTop, {0, dieFaces});
    io.field("ending", skirmish.ending);
    io.field("foretold", skirmish.forecasts);
    io.field("carried", skirmish.carried);
}

void describe(auto& io, Is<Skirmishes> auto& skirmishes) {
    io.field("all", skirmishes.all);
    io.field("current", skirmishes.current);
}

} // namespace hmr::storage
