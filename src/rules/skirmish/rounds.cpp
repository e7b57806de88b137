#include "rules/skirmish/rounds.h"

#include "core/text.h"
#include "rules/combat/bleeding.h"
#include "rules/combat/healing.h"
#include "rules/combat/to_dos.h"
#include "rules/skirmish/bout.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/finale.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/results.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

using Kind = Intent::Kind;

void announceRound(const Ground& ground) {
    ground.tell("skirmish.round", {}, [&] {
        return Event{.numbers = {{"round", ground.skirmish.round}, {"rounds", ground.scene().difficulty()}}};
    });
}

void begin(const Ground& ground) {
    Skirmish& skirmish = ground.skirmish;
    const SkirmishScene scene = ground.scene();
    if (scene.commander() == nullptr) {
        throw Refusal("A skirmish needs a commander who can act. Add a man first.");
    }
    skirmish.stage = Skirmish::Stage::Rounds;
    for (Skirmisher& man : skirmish.men) {
        standTo(ground, man);
    }
    ground.tell("skirmish.begins", {*skirmish.commander}, [&] {
        return Event{.numbers = {{"difficulty", scene.difficulty()},
                                 {"threat", scene.threat()},
                                 {"rounds", scene.difficulty()}},
                     .words = {{"objective", titleOf(skirmish)}}};
    });
    announceRound(ground);
}

void payStakes(const Ground& ground, const Skirmisher& man, const Obstacle& obstacle, CharacterId whom) {
    const bool success = man.bout.result->contested == Contested::Win;
    if (man.intent.kind == Kind::Cross) {
        if (success) {
            takeOver(ground, man.id, whom);
        }
        return;
    }
    const Character& character = ground.field.roster.at(whom);
    if (success && obstacle.revives && character.condition.collapse != Collapse::None &&
        !dead(character, ground.field.characters)) {
        revive(ground.field, whom);
    }
    if (const int dice = success ? obstacle.gain : -obstacle.loss; dice != 0) {
        ground.man(whom).boon = std::clamp(ground.man(whom).boon + dice, -mostDiceInRoll, mostDiceInRoll);
        ground.field.say("skirmish.boon", {whom, man.id}, {.words = {{"dice", withSign(dice)}}});
    }
}

/// Dice taken this round count from the next, and those already in force recover.
void updateShaken(const Ground& ground, CharacterId who, const BoutResult& result) {
    const int before = ground.field.roster.at(who).condition.shaken;
    const int after =
        std::min(std::max(0, before - ground.rules.shakenRecovery - result.recovered) + result.shakenBy,
                 mostDiceInRoll);
    if (const int left = after - result.shakenBy; left < before) {
        ground.tell("skirmish.recovers", {who},
                    [&] { return Event{.numbers = {{"dice", before - left}, {"left", after}}}; });
    }
    if (after != before) {
        ground.field.roster.edit(who, [&](Character& character) { character.condition.shaken = after; });
    }
}

void closeBouts(const Ground& ground) {
    Skirmish& skirmish = ground.skirmish;
    const SkirmishScene scene = ground.scene();
    skirmish.orderDice = 0;
    for (Skirmisher& man : skirmish.men) {
        const auto& result = man.bout.result;
        if (!result && man.intent.kind == Kind::Fight && scene.standing(man.id)) {
            countClear(ground, man);
        }
        if (result && result->used && man.intent.kind == Kind::Lead) {
            skirmish.orderDice = result->used->width;
            skirmish.ordersFrom = man.id;
        }
        if (result && (man.edge.stake || man.edge.hindrance)) {
            settleReputations(ground.field, rollerOf(scene, man, Duty::Act),
                              result->contested == Contested::Loss);
        }
        updateShaken(ground, man.id, result.value_or(BoutResult{}));
        man.boon = 0;
    }
    for (const Skirmisher& man : skirmish.men) {
        if (const auto& obstacle = man.intent.obstacle; man.bout.result && obstacle && obstacle->whom) {
            payStakes(ground, man, *obstacle, *obstacle->whom);
        }
    }
}

/// Fighting carries over. After anything else the commander leads again, and the rest fight.
Intent carriedOver(const Skirmish& skirmish, const Skirmisher& man) {
    if (man.intent.kind == Kind::Fight || man.intent.kind == Kind::Wait) {
        return {.kind = man.intent.kind, .attacks = man.intent.attacks};
    }
    return {.kind = skirmish.commander == man.id ? Kind::Lead : Kind::Fight};
}

void endRound(const Ground& ground) {
    Skirmish& skirmish = ground.skirmish;
    closeBouts(ground);
    for (Skirmisher& man : skirmish.men) {
        man.intent = carriedOver(skirmish, man);
        man.edge = {.bonuses = man.edge.bonuses, .modifier = man.edge.modifier};
        man.freeEdge = {};
        man.bout = {};
    }
    passTime(ground.field, ground.rules.minutesPerRound);
    if (skirmish.round >= ground.scene().difficulty()) {
        skirmish.stage = Skirmish::Stage::Finale;
        skirmish.orderDice = 0;
    } else {
        ++skirmish.round;
        announceRound(ground);
    }
    passCommand(ground);
    giveUsualOrders(ground);
}

void putAway(const Ground& ground) {
    Skirmish& skirmish = ground.skirmish;
    if (skirmish.commander && skirmish.finaleRoll) {
        settleReputations(ground.field,
                          rollerOf(ground.scene(), ground.man(*skirmish.commander), Duty::Finale),
                          skirmish.ending < Ending::Victory);
    }
    for (Skirmisher& man : skirmish.men) {
        standDown(ground, man);
        man = {.id = man.id, .seat = man.seat, .weapon = man.weapon, .enemyDice = man.enemyDice};
        ground.tell("combat.summary", {man.id}, [&] {
            return Event{.words = {{"state", describeCondition(ground.field.roster.at(man.id),
                                                               ground.field.characters)}},
                         .origin = Origin::Ours};
        });
    }
    skirmish.stage = Skirmish::Stage::Over;
}

} // namespace

void proceed(const Ground& ground) {
    const SkirmishScene scene = ground.scene();
    const Skirmish& skirmish = ground.skirmish;
    if (skirmish.stage == Skirmish::Stage::Setup) {
        return begin(ground);
    }
    if (skirmish.stage >= Skirmish::Stage::Decided) {
        ground.require(Skirmish::Stage::Decided);
        return putAway(ground);
    }
    if (const Skirmisher* next = nextUp(scene)) {
        if (!awaitsWound(*next)) {
            throw Refusal(fmt::format("{} has yet to roll. Type the dice, or press Space for the app’s.",
                                      scene.nameOf(next->id)));
        }
        return settleBout(ground, next->id);
    }
    if (std::ranges::none_of(skirmish.men, [&](const Skirmisher& man) { return scene.standing(man.id); })) {
        ground.field.say("skirmish.leaderless", {});
        return decide(ground, Ending::Defeat, Origin::Article);
    }
    ground.require(Skirmish::Stage::Rounds);
    endRound(ground);
}

} // namespace hmr
