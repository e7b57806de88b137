#include "rules/skirmish/results.h"

#include "core/text.h"
#include "rules/combat/bleeding.h"
#include "rules/combat/wounding.h"
#include "rules/skirmish/prompts.h"
#include "rules/skirmish/tallies.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace hmr {

namespace {

using Kind = Intent::Kind;

std::string textOf(const std::optional<Set>& set) {
    return set ? hmr::textOf(*set) : "no set";
}

/// The words that the phrases share.
Event factsOf(const SkirmishDraft& draft, const Skirmisher& man, const BoutResult& result) {
    const Tallies tallies = talliesShown(draft.skirmish, draft.rules);
    return {.words = {{"set", textOf(result.used)},
                      {"against", textOf(result.against)},
                      {"next", withSign(tallies.next)},
                      {"final", withSign(tallies.last)},
                      {"tally", nameOfTally(&Mark::next, draft.rules)},
                      {"last", nameOfTally(&Mark::last, draft.rules)}},
            .origin = man.bout.ruledContest ? Origin::Gm : Origin::Article};
}

void markContest(const SkirmishDraft& draft, CharacterId who, Contested contested) {
    const int change = static_cast<int>(contested) - static_cast<int>(Contested::Tie);
    mark(draft, Mark::Cause::Contest, who, {change, draft.skirmish.commander == who ? change : 0});
}

BoutResult fight(const SkirmishDraft& draft, Skirmisher& man, const Exchange& exchange) {
    const Contested contested =
        man.bout.ruledContest.value_or(man.enemyDice == 0 ? Contested::Win : exchange.contested);
    BoutResult result{.contested = contested, .used = exchange.used, .against = exchange.against};
    const auto forRecovery = man.enemyDice == 0 && !exchange.spare ? exchange.used : exchange.spare;
    result.recovered = man.intent.recovers && forRecovery ? forRecovery->width : 0;
    if (contested == Contested::Win) {
        result.diceRemoved = std::min(man.enemyDice, std::max(1, exchange.wins));
        result.moraleOwed = exchange.drops;
    }
    man.enemyDice -= result.diceRemoved;
    markContest(draft, man.id, contested);

    if (exchange.setsRuined > 0) {
        draft.tell("skirmish.spoiled", {man.id},
                   [&] { return Event{.numbers = {{"sets", exchange.setsRuined}}, .origin = Origin::Ours}; });
    }
    draft.tell(contested == Contested::Win   ? "skirmish.wins"
               : contested == Contested::Tie ? "skirmish.ties"
                                             : "skirmish.loses",
               {man.id}, [&] {
                   Event facts = factsOf(draft, man, result);
                   facts.numbers["left"] = man.enemyDice;
                   return facts;
               });
    const bool cutDown = !draft.rules.enemyHitsOnlyOnWin && exchange.hit != exchange.against;
    if (cutDown || exchange.beatenToIt) {
        draft.tell(cutDown ? "skirmish.cut_down" : "skirmish.beaten_to_it", {man.id}, [&] {
            return Event{.words = {{"against", textOf(exchange.against)}}, .origin = Origin::Ours};
        });
    }
    return result;
}

/// Anything but fighting: a plain roll against a Difficulty.
BoutResult attempt(const SkirmishDraft& draft, const Skirmisher& man, const Exchange& exchange) {
    const SkirmishView view = draft.view();
    const int difficulty = difficultyFor(view, man, Duty::Act);
    auto used = judge({.difficulty = difficulty}, man.bout.roll->setsByHeight()).used;
    const bool success = man.bout.ruledContest ? man.bout.ruledContest == Contested::Win : used.has_value();
    used = success ? std::optional(used.value_or(Set{2, difficulty})) : std::nullopt;
    const int width = used ? used->width : 0;
    const Kind kind = man.intent.kind;
    const BoutResult result{.contested = success ? Contested::Win : Contested::Loss,
                            .used = used,
                            .against = exchange.against,
                            .recovered = kind == Kind::Recover ? width : 0};

    std::string_view phrase = success ? "skirmish.succeeds" : "skirmish.fails";
    if (kind == Kind::Lead) {
        mark(draft, Mark::Cause::Spent, man.id, {.next = -tallyToLeadWith(draft.skirmish)});
        phrase = success ? "skirmish.led" : "skirmish.not_led";
    } else if (kind == Kind::Rally) {
        mark(draft, Mark::Cause::Rally, man.id,
             {.next = std::clamp(-tallyToLeadWith(draft.skirmish), 0, width)});
        phrase = success ? "skirmish.rallied" : "skirmish.not_rallied";
    }
    if (kind == Kind::Lead || kind == Kind::Rally) {
        mark(draft, Mark::Cause::Command, man.id, {.last = success ? 1 : -1});
    }
    draft.tell(phrase, {man.id}, [&] {
        Event facts = factsOf(draft, man, result);
        facts.numbers["dice"] = width;
        facts.words["what"] = describe(view, man, Duty::Act);
        return facts;
    });
    return result;
}

void wound(const SkirmishDraft& draft, Skirmisher& man, Set hit) {
    const CombatDraft& combat = draft.combat;
    const WeaponInfo& weapon = draft.view().enemyWeapon(man);
    const LocationId location = locationHit(man.bout.location, hit.height, combat.bodyOf(man.id)).id;
    draft.tell("skirmish.hit", {man.id}, [&] {
        return Event{.words = {{"set", hmr::textOf(hit)},
                               {"location", byId(combat.bodyOf(man.id), location).part.name},
                               {"weapon", weapon.name}}};
    });
    const Protection protection = protectionOf(combat.roster.at(man.id), location, false, combat.characters);
    strike(combat, man.id,
           blowOf(weapon, {.set = hit, .location = location}, protection, combat.characters, combat.rules));
    bleedUntilStopped(combat, man.id);
    man.bout.wounded = true;
}

} // namespace

HitKind hitKindOf(Set hit, const Bout& bout, const SkirmishRules& rules) {
    return bout.ruledHit.value_or(
        bout.frightened || (rules.pairsOnlyShake && hit.width == 2) ? HitKind::Shakes : HitKind::Wounds);
}

void applyResult(const SkirmishDraft& draft, Skirmisher& man, const Exchange& exchange) {
    BoutResult result =
        man.intent.kind == Kind::Fight ? fight(draft, man, exchange) : attempt(draft, man, exchange);
    if (const auto hit = exchange.hit; hit && !man.bout.wounded) {
        const HitKind kind = hitKindOf(*hit, man.bout, draft.rules);
        if (kind == HitKind::Wounds) {
            wound(draft, man, *hit);
        } else {
            result.shakenBy = kind == HitKind::Shakes ? hit->width : 0;
            const bool byChance = man.bout.frightened && !man.bout.ruledHit;
            draft.tell(kind == HitKind::Misses ? "skirmish.spared"
                       : byChance              ? "skirmish.frightened"
                                               : "skirmish.shaken",
                       {man.id}, [&] {
                           return Event{.numbers = {{"dice", hit->width}},
                                        .words = {{"set", textOf(hit)}},
                                        .origin = man.bout.ruledHit     ? Origin::Gm
                                                  : man.bout.frightened ? Origin::Article
                                                                        : Origin::Ours};
                       });
        }
    }
    if (result.recovered > 0) {
        draft.tell("skirmish.steadies", {man.id},
                   [&] { return Event{.numbers = {{"dice", result.recovered}}}; });
    }
    man.bout.result = result;
    if (draft.combat.context.listening() && dutyOf(draft.view(), man) == Duty::Morale) {
        draft.combat.say("skirmish.morale_due", {man.id}, {.numbers = {{"rolls", result.moraleOwed}}});
    }
}

void countClear(const SkirmishDraft& draft, const Skirmisher& man) {
    markContest(draft, man.id, Contested::Win);
    draft.tell("skirmish.clear", {man.id},
               [&] { return Event{.words = factsOf(draft, man, {}).words, .origin = Origin::Ours}; });
}

} // namespace hmr
