#include "rules/skirmish/rulings.h"

#include "core/text.h"
#include "rules/character/make_roll.h"
#include "rules/skirmish/bout.h"
#include "rules/skirmish/tallies.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>

namespace hmr {

void setTerms(const Ground& ground, const SkirmishTerms& terms) {
    const SkirmishScene scene = ground.scene();
    const std::pair before(scene.difficulty(), scene.threat());
    ground.skirmish.terms = terms;
    if (ground.skirmish.stage != Skirmish::Stage::Setup &&
        before != std::pair(scene.difficulty(), scene.threat())) {
        ground.field.say("skirmish.changed", {},
                         {.numbers = {{"difficulty", scene.difficulty()}, {"threat", scene.threat()}},
                          .origin = Origin::Gm});
    }
}

void rollLeader(const Ground& ground, const RollPlan& plan) {
    ground.require(Skirmish::Stage::Setup);
    const Field& field = ground.field;
    const auto& leader =
        leaderFor(makeRoll(field.roster, plan, field.characters, field.context).width, ground.rules);
    ground.skirmish.terms.leader = leader.dice;
    field.say("skirmish.leader", {},
              {.numbers = {{"dice", leader.dice}},
               .words = {{"name", leader.name}},
               .visibility = Visibility::GmOnly});
}

void setTally(const Ground& ground, int Mark::* tally, int value) {
    const Tallies now = talliesShown(ground.skirmish, ground.rules);
    const bool next = tally == &Mark::next;
    Mark change{.round = ground.skirmish.round, .cause = Mark::Cause::Gm};
    change.*tally = value - (next ? now.next : now.last);
    if (change.*tally == 0) {
        return;
    }
    ground.skirmish.marks.push_back(change);
    ground.field.say("skirmish.tally", {},
                     {.words = {{"tally", nameOfTally(tally, ground.rules)}, {"value", withSign(value)}},
                      .origin = Origin::Gm});
}

void setEnemyDice(const Ground& ground, CharacterId who, int dice) {
    dice = std::clamp(dice, 0, ground.field.rules.mobs.mostDice);
    if (std::exchange(ground.man(who).enemyDice, dice) != dice) {
        ground.field.overrule(who, fmt::format("faces {}d of the enemy", dice));
    }
}

void setEnemyWeapon(const Ground& ground, CharacterId who, const std::optional<WeaponId>& weapon) {
    Skirmisher& man = ground.man(who);
    man.enemyWeapon = weapon;
    ground.field.overrule(who, "faces the " + ground.scene().enemyWeapon(man).name);
}

void setShaken(const Ground& ground, CharacterId who, int dice) {
    dice = std::clamp(dice, 0, mostDiceInRoll);
    ground.field.roster.edit(who, [&](Character& character) { character.condition.shaken = dice; });
    ground.field.overrule(who, dice == 0 ? "no longer shaken" : fmt::format("shaken by {}d", dice));
}

void ruleObedience(const Ground& ground, CharacterId who, bool obeyed) {
    ground.man(who).bout.obedience = obeyed ? Obedience::Obeyed : Obedience::Fumbled;
    ground.field.overrule(who, obeyed ? "obeys the order" : "fumbles the order");
}

void ruleContest(const Ground& ground, CharacterId who, Contested contested) {
    if (!ground.man(who).bout.roll) {
        throw Refusal("There is no roll to overrule yet. Type - for no set, and then rule on that.");
    }
    ground.field.overrule(who, std::array{"ruled a loss", "ruled a tie", "ruled a win"}.at(
                                   static_cast<std::size_t>(contested)));
    reconsider(ground, who, [&](Bout& bout) { bout.ruledContest = contested; });
}

void ruleHit(const Ground& ground, CharacterId who, HitKind kind, const std::optional<LocationId>& location) {
    if (ground.man(who).bout.wounded) {
        throw Refusal("That hit has landed. Undo it, or mark his boxes by hand.");
    }
    const std::string where =
        location ? " in the " + byId(ground.field.bodyOf(who), *location).part.name : "";
    ground.field.overrule(
        who,
        fmt::format("a hit this round {}{}",
                    std::array{"wounds", "only shakes", "misses"}.at(static_cast<std::size_t>(kind)), where));
    reconsider(ground, who, [&](Bout& bout) {
        bout.ruledHit = kind;
        bout.location = location;
    });
}

void waiveMorale(const Ground& ground, CharacterId who) {
    if (auto& result = ground.man(who).bout.result; result && result->moraleOwed > 0) {
        result->moraleOwed = 0;
        ground.field.overrule(who, "no Morale attack");
    }
}

} // namespace hmr
