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

void announceRound(const SkirmishDraft& draft) {
    draft.tell("skirmish.round", {}, [&] {
        return Event{.numbers = {{"round", draft.skirmish.round}, {"rounds", draft.view().difficulty()}}};
    });
}

void begin(const SkirmishDraft& draft) {
    leaveTheDead(draft);
    Skirmish& skirmish = draft.skirmish;
    const SkirmishView view = draft.view();
    if (view.commander() == nullptr) {
        throw Refusal("A skirmish needs a commander who can act. Add a man first.");
    }
    skirmish.stage = Skirmish::Stage::Rounds;
    for (Skirmisher& man : skirmish.men) {
        standTo(draft, man);
    }
    draft.tell("skirmish.begins", {*skirmish.commander}, [&] {
        return Event{.numbers = {{"difficulty", view.difficulty()},
                                 {"threat", view.threat()},
                                 {"rounds", view.difficulty()}},
                     .words = {{"objective", titleOf(skirmish)}}};
    });
    announceRound(draft);
}

void payStakes(const SkirmishDraft& draft, const Skirmisher& man, const Obstacle& obstacle,
               CharacterId whom) {
    const bool success = man.bout.result->contested == Contested::Win;
    if (man.intent.kind == Kind::Cross) {
        if (success) {
            takeOver(draft, man.id, whom);
        }
        return;
    }
    const Character& character = draft.combat.roster.at(whom);
    if (success && obstacle.revives && character.condition.collapse != Collapse::None &&
        !dead(character, draft.combat.characters)) {
        revive(draft.combat, whom);
    }
    if (const int dice = success ? obstacle.gain : -obstacle.loss; dice != 0) {
        draft.man(whom).boon = std::clamp(draft.man(whom).boon + dice, -mostDiceInRoll, mostDiceInRoll);
        draft.combat.say("skirmish.boon", {whom, man.id}, {.words = {{"dice", withSign(dice)}}});
    }
}

/// Dice taken this round count from the next, and those already in force recover.
void updateShaken(const SkirmishDraft& draft, CharacterId who, const BoutResult& result) {
    const int before = draft.combat.roster.at(who).condition.shaken;
    const int after =
        std::min(std::max(0, before - draft.rules.shakenRecovery - result.recovered) + result.shakenBy,
                 mostDiceInRoll);
    if (const int left = after - result.shakenBy; left < before) {
        draft.tell("skirmish.recovers", {who},
                   [&] { return Event{.numbers = {{"dice", before - left}, {"left", after}}}; });
    }
    if (after != before) {
        draft.combat.roster.edit(who, [&](Character& character) { character.condition.shaken = after; });
    }
}

void closeBouts(const SkirmishDraft& draft) {
    Skirmish& skirmish = draft.skirmish;
    const SkirmishView view = draft.view();
    skirmish.orderDice = 0;
    for (Skirmisher& man : skirmish.men) {
        const auto& result = man.bout.result;
        if (!result && man.intent.kind == Kind::Fight && view.standing(man.id)) {
            countClear(draft, man);
        }
        if (result && result->used && man.intent.kind == Kind::Lead) {
            skirmish.orderDice = result->used->width;
            skirmish.ordersFrom = man.id;
        }
        if (result && (man.edge.stake || man.edge.hindrance)) {
            settleReputations(draft.combat, rollerOf(view, man, Duty::Act),
                              result->contested == Contested::Loss);
        }
        updateShaken(draft, man.id, result.value_or(BoutResult{}));
        man.boon = 0;
    }
    for (const Skirmisher& man : skirmish.men) {
        if (const auto& obstacle = man.intent.obstacle; man.bout.result && obstacle && obstacle->whom) {
            payStakes(draft, man, *obstacle, *obstacle->whom);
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

void endRound(const SkirmishDraft& draft) {
    Skirmish& skirmish = draft.skirmish;
    closeBouts(draft);
    for (Skirmisher& man : skirmish.men) {
        man.intent = carriedOver(skirmish, man);
        man.edge = {.bonuses = man.edge.bonuses, .modifier = man.edge.modifier};
        man.freeEdge = {};
        man.bout = {};
    }
    passTime(draft.combat, draft.rules.minutesPerRound);
    if (skirmish.round >= draft.view().difficulty()) {
        skirmish.stage = Skirmish::Stage::Finale;
        skirmish.orderDice = 0;
    } else {
        ++skirmish.round;
        announceRound(draft);
    }
    passCommand(draft);
    giveUsualOrders(draft);
}

void putAway(const SkirmishDraft& draft) {
    Skirmish& skirmish = draft.skirmish;
    if (skirmish.commander && skirmish.finaleRoll) {
        settleReputations(draft.combat, rollerOf(draft.view(), draft.man(*skirmish.commander), Duty::Finale),
                          skirmish.ending < Ending::Victory);
    }
    for (Skirmisher& man : skirmish.men) {
        standDown(draft, man);
        man = {.id = man.id, .seat = man.seat, .weapon = man.weapon, .enemyDice = man.enemyDice};
        draft.tell("combat.summary", {man.id}, [&] {
            return Event{.words = {{"state", describeCondition(draft.combat.roster.at(man.id),
                                                               draft.combat.characters)}},
                         .origin = Origin::Ours};
        });
    }
    skirmish.stage = Skirmish::Stage::Over;
}

} // namespace

void proceed(const SkirmishDraft& draft) {
    const SkirmishView view = draft.view();
    const Skirmish& skirmish = draft.skirmish;
    if (skirmish.stage == Skirmish::Stage::Setup) {
        return begin(draft);
    }
    if (skirmish.stage >= Skirmish::Stage::Decided) {
        draft.require(Skirmish::Stage::Decided);
        return putAway(draft);
    }
    if (const Skirmisher* next = nextUp(view)) {
        if (!awaitsWound(*next)) {
            throw Refusal(fmt::format("{} has yet to roll. Type the dice, or press Space for the app’s.",
                                      view.nameOf(next->id)));
        }
        return settleBout(draft, next->id);
    }
    if (std::ranges::none_of(skirmish.men, [&](const Skirmisher& man) { return view.standing(man.id); })) {
        draft.combat.say("skirmish.leaderless", {});
        return decide(draft, Ending::Defeat, Origin::Article);
    }
    draft.require(Skirmish::Stage::Rounds);
    endRound(draft);
}

} // namespace hmr
