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

void setTerms(const SkirmishDraft& draft, const SkirmishTerms& terms) {
    const SkirmishView view = draft.view();
    const std::pair before(view.difficulty(), view.threat());
    draft.skirmish.terms = terms;
    if (draft.skirmish.stage != Skirmish::Stage::Setup &&
        before != std::pair(view.difficulty(), view.threat())) {
        draft.combat.say("skirmish.changed", {},
                         {.numbers = {{"difficulty", view.difficulty()}, {"threat", view.threat()}},
                          .origin = Origin::Gm});
    }
}

void rollLeader(const SkirmishDraft& draft, const RollPlan& plan) {
    draft.require(Skirmish::Stage::Setup);
    const CombatDraft& combat = draft.combat;
    const auto& leader =
        leaderFor(makeRoll(combat.roster, plan, combat.characters, combat.context).width, draft.rules);
    draft.skirmish.terms.leader = leader.dice;
    combat.say("skirmish.leader", {},
               {.numbers = {{"dice", leader.dice}},
                .words = {{"name", leader.name}},
                .visibility = Visibility::GmOnly});
}

void setTally(const SkirmishDraft& draft, int Mark::* tally, int value) {
    const Tallies now = talliesShown(draft.skirmish, draft.rules);
    const bool next = tally == &Mark::next;
    Mark change{.round = draft.skirmish.round, .cause = Mark::Cause::Gm};
    change.*tally = value - (next ? now.next : now.last);
    if (change.*tally == 0) {
        return;
    }
    draft.skirmish.marks.push_back(change);
    draft.combat.say("skirmish.tally", {},
                     {.words = {{"tally", nameOfTally(tally, draft.rules)}, {"value", withSign(value)}},
                      .origin = Origin::Gm});
}

void setEnemyDice(const SkirmishDraft& draft, CharacterId who, int dice) {
    dice = std::clamp(dice, 0, draft.combat.rules.mobs.mostDice);
    if (std::exchange(draft.man(who).enemyDice, dice) != dice) {
        draft.combat.overrule(who, fmt::format("faces {}d of the enemy", dice));
    }
}

void setEnemyWeapon(const SkirmishDraft& draft, CharacterId who, const std::optional<WeaponId>& weapon) {
    Skirmisher& man = draft.man(who);
    man.enemyWeapon = weapon;
    draft.combat.overrule(who, "faces the " + draft.view().enemyWeapon(man).name);
}

void setShaken(const SkirmishDraft& draft, CharacterId who, int dice) {
    dice = std::clamp(dice, 0, mostDiceInRoll);
    draft.combat.roster.edit(who, [&](Character& character) { character.condition.shaken = dice; });
    draft.combat.overrule(who, dice == 0 ? "no longer shaken" : fmt::format("shaken by {}d", dice));
}

void ruleObedience(const SkirmishDraft& draft, CharacterId who, bool obeyed) {
    draft.man(who).bout.obedience = obeyed ? Obedience::Obeyed : Obedience::Fumbled;
    draft.combat.overrule(who, obeyed ? "obeys the order" : "fumbles the order");
}

void ruleContest(const SkirmishDraft& draft, CharacterId who, Contested contested) {
    if (!draft.man(who).bout.roll) {
        throw Refusal("There is no roll to overrule yet. Type - for no set, and then rule on that.");
    }
    draft.combat.overrule(who, std::array{"ruled a loss", "ruled a tie", "ruled a win"}.at(
                                   static_cast<std::size_t>(contested)));
    reconsider(draft, who, [&](Bout& bout) { bout.ruledContest = contested; });
}

void ruleHit(const SkirmishDraft& draft, CharacterId who, HitKind kind,
             const std::optional<LocationId>& location) {
    if (draft.man(who).bout.wounded) {
        throw Refusal("That hit has landed. Undo it, or mark his boxes by hand.");
    }
    const std::string where =
        location ? " in the " + byId(draft.combat.bodyOf(who), *location).part.name : "";
    draft.combat.overrule(
        who,
        fmt::format("a hit this round {}{}",
                    std::array{"wounds", "only shakes", "misses"}.at(static_cast<std::size_t>(kind)), where));
    reconsider(draft, who, [&](Bout& bout) {
        bout.ruledHit = kind;
        bout.location = location;
    });
}

void waiveMorale(const SkirmishDraft& draft, CharacterId who) {
    if (auto& result = draft.man(who).bout.result; result && result->moraleOwed > 0) {
        result->moraleOwed = 0;
        draft.combat.overrule(who, "no Morale attack");
    }
}

} // namespace hmr
