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
Event factsOf(const Ground& ground, const Skirmisher& man, const BoutResult& result) {
    const Tallies tallies = talliesShown(ground.skirmish, ground.rules);
    return {.words = {{"set", textOf(result.used)},
                      {"against", textOf(result.against)},
                      {"next", withSign(tallies.next)},
                      {"final", withSign(tallies.last)},
                      {"tally", nameOfTally(&Mark::next, ground.rules)},
                      {"last", nameOfTally(&Mark::last, ground.rules)}},
            .origin = man.bout.ruledContest ? Origin::Gm : Origin::Article};
}

void markContest(const Ground& ground, CharacterId who, Contested contested) {
    const int change = static_cast<int>(contested) - static_cast<int>(Contested::Tie);
    mark(ground, Mark::Cause::Contest, who, {change, ground.skirmish.commander == who ? change : 0});
}

BoutResult fight(const Ground& ground, Skirmisher& man, const Exchange& exchange) {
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
    markContest(ground, man.id, contested);

    if (exchange.setsRuined > 0) {
        ground.tell("skirmish.spoiled", {man.id}, [&] {
            return Event{.numbers = {{"sets", exchange.setsRuined}}, .origin = Origin::Ours};
        });
    }
    ground.tell(contested == Contested::Win   ? "skirmish.wins"
                : contested == Contested::Tie ? "skirmish.ties"
                                              : "skirmish.loses",
                {man.id}, [&] {
                    Event facts = factsOf(ground, man, result);
                    facts.numbers["left"] = man.enemyDice;
                    return facts;
                });
    const bool cutDown = !ground.rules.enemyHitsOnlyOnWin && exchange.hit != exchange.against;
    if (cutDown || exchange.beatenToIt) {
        ground.tell(cutDown ? "skirmish.cut_down" : "skirmish.beaten_to_it", {man.id}, [&] {
            return Event{.words = {{"against", textOf(exchange.against)}}, .origin = Origin::Ours};
        });
    }
    return result;
}

/// Anything but fighting: a plain roll against a Difficulty.
BoutResult attempt(const Ground& ground, const Skirmisher& man, const Exchange& exchange) {
    const SkirmishScene scene = ground.scene();
    const int difficulty = difficultyFor(scene, man, Duty::Act);
    auto used = judge({.difficulty = difficulty}, man.bout.roll->sets()).used;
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
        mark(ground, Mark::Cause::Spent, man.id, {.next = -tallyToLeadWith(ground.skirmish)});
        phrase = success ? "skirmish.led" : "skirmish.not_led";
    } else if (kind == Kind::Rally) {
        mark(ground, Mark::Cause::Rally, man.id,
             {.next = std::clamp(-tallyToLeadWith(ground.skirmish), 0, width)});
        phrase = success ? "skirmish.rallied" : "skirmish.not_rallied";
    }
    if (kind == Kind::Lead || kind == Kind::Rally) {
        mark(ground, Mark::Cause::Command, man.id, {.last = success ? 1 : -1});
    }
    ground.tell(phrase, {man.id}, [&] {
        Event facts = factsOf(ground, man, result);
        facts.numbers["dice"] = width;
        facts.words["what"] = describe(scene, man, Duty::Act);
        return facts;
    });
    return result;
}

void wound(const Ground& ground, Skirmisher& man, Set hit) {
    const Field& field = ground.field;
    const WeaponInfo& weapon = ground.scene().enemyWeapon(man);
    const LocationId location = locationHit(man.bout.location, hit.height, field.bodyOf(man.id)).id;
    ground.tell("skirmish.hit", {man.id}, [&] {
        return Event{.words = {{"set", hmr::textOf(hit)},
                               {"location", byId(field.bodyOf(man.id), location).part.name},
                               {"weapon", weapon.name}}};
    });
    const Protection protection = protectionOf(field.roster.at(man.id), location, false, field.characters);
    strike(field, man.id,
           blowOf(weapon, {.set = hit, .location = location}, protection, field.characters, field.rules));
    bleedUntilStopped(field, man.id);
    man.bout.wounded = true;
}

} // namespace

HitKind hitKindOf(Set hit, const Bout& bout, const SkirmishRules& rules) {
    return bout.ruledHit.value_or(
        bout.frightened || (rules.pairsOnlyShake && hit.width == 2) ? HitKind::Shakes : HitKind::Wounds);
}

void applyResult(const Ground& ground, Skirmisher& man, const Exchange& exchange) {
    BoutResult result =
        man.intent.kind == Kind::Fight ? fight(ground, man, exchange) : attempt(ground, man, exchange);
    if (const auto hit = exchange.hit; hit && !man.bout.wounded) {
        const HitKind kind = hitKindOf(*hit, man.bout, ground.rules);
        if (kind == HitKind::Wounds) {
            wound(ground, man, *hit);
        } else {
            result.shakenBy = kind == HitKind::Shakes ? hit->width : 0;
            const bool byChance = man.bout.frightened && !man.bout.ruledHit;
            ground.tell(kind == HitKind::Misses ? "skirmish.spared"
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
        ground.tell("skirmish.steadies", {man.id},
                    [&] { return Event{.numbers = {{"dice", result.recovered}}}; });
    }
    man.bout.result = result;
    if (ground.field.context.listening() && dutyOf(ground.scene(), man) == Duty::Morale) {
        ground.field.say("skirmish.morale_due", {man.id}, {.numbers = {{"rolls", result.moraleOwed}}});
    }
}

void countClear(const Ground& ground, const Skirmisher& man) {
    markContest(ground, man.id, Contested::Win);
    ground.tell("skirmish.clear", {man.id},
                [&] { return Event{.words = factsOf(ground, man, {}).words, .origin = Origin::Ours}; });
}

} // namespace hmr
