#pragma once

#include "rules/combat/fight.h"
#include "storage/character/character_fields.h"
#include "storage/combat/ground_fields.h"
#include "storage/log/log_fields.h"

#include <string_view>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Action::Kind> =
    "attack display_kill dodge parry aim load fix_bayonet move heal revive threaten skill charge take_cover "
    "flee";
template <>
inline constexpr std::string_view enumNames<Quit> = "no fled surrendered";
template <>
inline constexpr std::string_view enumNames<Camp> = "ours theirs";
template <>
inline constexpr std::string_view enumNames<Phase> = "declare roll resolve";
template <>
inline constexpr std::string_view enumNames<ToDo::Kind> = "collapse bleeding nerve stake honour infection";

template <>
inline constexpr std::string_view enumNames<Clock::Sitting> = "not_begun open ended";

void describe(auto& io, Is<Clock> auto& clock) {
    io.need("now", clock.now);
    io.need("session", clock.session, {1, mostPoints});
    io.field("sitting", clock.sitting);
}

void describe(auto& io, Is<Action> auto& action) {
    io.need("kind", action.kind);
    io.field("target", action.target);
    io.field("arm", action.arm);
    io.field("skill", action.skill);
    io.field("spread", action.spread);
    io.field("spell", action.spell);
    io.field("to", action.to, onTheGround);
}

void describe(auto& io, Is<BonusRef> auto& bonus) {
    io.need("holder", bonus.holder);
    io.need("advantage", bonus.advantage);
    io.field("index", bonus.index);
}

void describe(auto& io, Is<Stake> auto& stake) {
    io.need("reputation", stake.reputation);
    io.need("dice", stake.dice, aRating);
}

void describe(auto& io, Is<Hindrance> auto& hindrance) {
    io.need("reputation", hindrance.reputation);
    io.field("disavowed", hindrance.disavowed);
}

void describe(auto& io, Is<Edge> auto& edge) {
    io.field("bonuses", edge.bonuses);
    io.field("stake", edge.stake);
    io.field("hindrance", edge.hindrance);
    io.field("modifier", edge.modifier, {-mostDiceInRoll, mostDiceInRoll});
    io.field("called_face", edge.calledFace, aFace);
    io.field("from_behind", edge.fromBehind);
    io.field("dice", edge.dice, {0, mostDiceInRoll});
}

void describe(auto& io, Is<Load> auto& load) {
    io.need("rounds_left", load.roundsLeft, {1, 20});
    io.field("begun", load.begun);
}

void describe(auto& io, Is<Turn> auto& turn) {
    io.field("roll", turn.roll);
    io.field("mishap", turn.mishap);
    io.field("acted", turn.acted);
    io.field("succeeded", turn.succeeded);
    io.field("struck", turn.struck);
    io.field("spares", turn.spares);
    io.field("moved", turn.moved);
    io.field("charge_width", turn.chargeWidth, {0, mostDiceInRoll});
}

void describe(auto& io, Is<Mob> auto& mob) {
    io.need("name", mob.name);
    io.need("men", mob.men, {0, mostMen});
    io.need("threat", mob.threat, aFace);
    io.field("arms", mob.arms);
    io.field("armour", mob.armour);
    io.field("dropped", mob.dropped);
    io.field("fled", mob.fled);
}

void describe(auto& io, Is<Fighter> auto& fighter) {
    io.need("id", fighter.id);
    io.need("camp", fighter.camp);
    io.field("seat", fighter.seat);
    io.field("mob", fighter.mob);
    io.field("hidden", fighter.hidden);
    io.field("position", fighter.position.x, onTheGround);
    io.field("south", fighter.position.y, onTheGround);
    io.field("cover", fighter.cover);
    io.field("mounted", fighter.mounted);
    io.field("bayonet_fixed", fighter.bayonetFixed);
    io.field("loads", fighter.loads);
    io.field("rounds_aimed", fighter.roundsAimed, aRating);
    io.field("actions", fighter.actions);
    io.field("edge", fighter.edge);
    io.field("turn", fighter.turn);
    io.field("shock_taken", fighter.shockTaken);
    io.field("wounded", fighter.wounded);
    io.field("honour_checked", fighter.honourChecked);
    io.field("newcomer", fighter.needsAction);
    io.field("exposed", fighter.exposed);
    io.field("quit", fighter.quit);
}

void describe(auto& io, Is<Step> auto& step) {
    io.need("who", step.who);
    io.field("action", step.action);
    io.need("set", step.set);
    io.field("target", step.target);
    io.field("location", step.location);
    io.field("damage", step.damage);
    io.field("simultaneous", step.simultaneous);
    io.field("spent", step.spent, {0, mostDiceInRoll});
}

void describe(auto& io, Is<Fight> auto& fight) {
    io.need("id", fight.id);
    io.need("name", fight.name);
    io.need("round", fight.round, {.low = 1});
    io.need("phase", fight.phase);
    io.need("fighters", fight.fighters);
    io.field("queue", fight.queue);
    io.field("guards", fight.guards);
    io.field("ground", fight.ground);
}

void describe(auto& io, Is<ToDo> auto& toDo) {
    io.need("id", toDo.id);
    io.need("kind", toDo.kind);
    io.need("who", toDo.who);
    io.need("count", toDo.count, {1, 99});
    io.field("bleed", toDo.bleed);
    io.field("reputation", toDo.reputation);
    io.field("arm", toDo.arm);
}

void describe(auto& io, Is<Combat> auto& combat) {
    io.field("fights", combat.fights);
    io.field("current", combat.current);
    io.field("to_dos", combat.toDos);
}

} // namespace hmr::storage
