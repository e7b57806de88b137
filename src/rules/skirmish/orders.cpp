#include "rules/skirmish/orders.h"

#include "rules/skirmish/bout.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/prompts.h"
#include "rules/skirmish/tallies.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace hmr {

namespace {

using Kind = Intent::Kind;

bool holdsRank(const Character& character, const CharacterRules& characters) {
    return isOfficer(character, characters) ||
           (character.rank && byId(characters.ranks, *character.rank).rankClass == RankClass::Nco);
}

void forgetRoll(const SkirmishDraft& draft, Skirmisher& man) {
    if (man.bout.wounded) {
        throw Refusal("He has already been wounded this round. Undo that first.");
    }
    reconsider(draft, man.id, [](Bout& bout) { bout.roll.reset(); });
}

} // namespace

std::optional<std::string> objectionTo(const SkirmishView& view, const Skirmisher& man,
                                       const Intent& intent) {
    const bool commands = view.skirmish.commander == man.id;
    const Character& character = view.roster.at(man.id);
    if ((intent.kind == Kind::Lead || intent.kind == Kind::Rally) && !commands) {
        return "only the commander does that";
    }
    if (intent.kind == Kind::Rally && tallyToLeadWith(view.skirmish) >= 0) {
        return "there is no penalty to lift";
    }
    if (intent.kind == Kind::Cover && (commands || !holdsRank(character, view.characters))) {
        return "it is for an NCO or officer who is not in command";
    }
    if (intent.kind == Kind::Cover && view.skirmish.orderDice == 0) {
        return "no orders were given";
    }
    if ((intent.kind == Kind::Recover || intent.recovers) && character.condition.shaken == 0) {
        return "not shaken";
    }
    return intent.kind == Kind::Cross && man.enemyDice > 0 ? std::optional("still facing an enemy")
                                                           : std::nullopt;
}

void declare(const SkirmishDraft& draft, CharacterId who, const Intent& intent) {
    draft.require(Skirmish::Stage::Rounds);
    Skirmisher& man = draft.man(who);
    if (intent.attacks + (intent.recovers ? 1 : 0) > draft.combat.characters.dice.mostActions()) {
        throw Refusal("No pool has the dice for more actions than that.");
    }
    if (intent == man.intent) {
        return;
    }
    const bool corrects = objectionTo(draft.view(), man, man.intent).has_value();
    const bool late = man.bout.roll.has_value();
    if (late) {
        forgetRoll(draft, man);
    }
    man.intent = intent;
    if (late || corrects) {
        draft.combat.overrule(who, fmt::format("{} ({})", describe(draft.view(), man, Duty::Act),
                                               late ? "after the dice were seen" : "instead"));
    }
}

void setWeapon(const SkirmishDraft& draft, CharacterId who, const WeaponId& weapon) {
    draft.man(who).weapon = byId(draft.combat.characters.weapons, weapon).id;
}

void setEdge(const SkirmishDraft& draft, CharacterId who, Duty duty, const Edge& edge) {
    Skirmisher& man = draft.man(who);
    const bool free = duty == Duty::Obey || duty == Duty::Morale;
    if (!free && (man.bout.roll || draft.skirmish.finaleRoll) && edge.stake != man.edge.stake) {
        draft.combat.overrule(who, "the stake is changed after the dice are seen");
    }
    (free ? man.freeEdge : man.edge) = edge;
}

int diceTakenOver(const Skirmisher& man, const Skirmisher& comrade) {
    return std::min(comrade.enemyDice / 2, mostDiceInRoll - man.enemyDice);
}

void takeOver(const SkirmishDraft& draft, CharacterId who, CharacterId comrade) {
    Skirmisher& man = draft.man(who);
    Skirmisher& other = draft.man(comrade);
    const int dice = diceTakenOver(man, other);
    if (dice == 0 || who == comrade) {
        return;
    }
    const bool allowed = man.enemyDice == 0 && (!other.bout.roll || man.intent.kind == Kind::Cross);
    other.enemyDice -= dice;
    man.enemyDice += dice;
    draft.tell("skirmish.takes_over", {who, comrade}, [&] {
        return Event{.numbers = {{"dice", dice}}, .origin = allowed ? Origin::Article : Origin::Gm};
    });
}

void giveOrders(const SkirmishDraft& draft, CharacterId who, int dice) {
    draft.require(Skirmish::Stage::Rounds);
    Skirmish& skirmish = draft.skirmish;
    Skirmisher& man = draft.man(who);
    man.orderDice = std::clamp(dice, 0, mostDiceInRoll);
    int excess = -skirmish.orderDice;
    for (const Skirmisher& each : skirmish.men) {
        excess += each.orderDice;
    }
    for (Skirmisher& other : skirmish.men) {
        if (other.id != who && other.bout.obedience == Obedience::Unrolled) {
            const int taken = std::clamp(excess, 0, other.orderDice);
            other.orderDice -= taken;
            excess -= taken;
        }
    }
    const bool allowed = excess <= 0 && skirmish.ordersFrom != who &&
                         man.bout.obedience == Obedience::Unrolled && !man.bout.roll;
    draft.combat.say(
        "skirmish.orders", {who},
        {.numbers = {{"dice", man.orderDice}}, .origin = allowed ? Origin::Article : Origin::Gm});
}

void giveUsualOrders(const SkirmishDraft& draft) {
    Skirmish& skirmish = draft.skirmish;
    // Fewer than two dice can make no set, so such a man would be sure to fumble the order.
    const auto tooShaken = [&](const Skirmisher& man) {
        return draft.combat.roster.at(man.id).condition.shaken > 0 &&
               poolOf(draft.view(), man, Duty::Obey).dice < 2;
    };
    Skirmisher* chosen = nullptr;
    for (Skirmisher& man : skirmish.men) {
        man.orderDice = 0;
        if (skirmish.orderDice > 0 && man.id != skirmish.ordersFrom && man.id != skirmish.commander &&
            (chosen == nullptr || man.enemyDice > chosen->enemyDice) && draft.view().standing(man.id) &&
            !tooShaken(man)) {
            chosen = &man;
        }
    }
    if (chosen != nullptr) {
        chosen->orderDice = skirmish.orderDice;
        draft.tell("skirmish.usual_orders", {chosen->id},
                   [&] { return Event{.numbers = {{"dice", skirmish.orderDice}}, .origin = Origin::Ours}; });
    }
}

const Skirmisher* coverPending(const SkirmishView& view, const Skirmisher& man) {
    const auto& men = view.skirmish.men;
    const auto sergeant = std::ranges::find_if(men, [&](const Skirmisher& other) {
        const auto& result = other.bout.result;
        return other.intent.kind == Kind::Cover && !other.bout.coverSpent &&
               (!result || result->contested == Contested::Win) && view.standing(other.id);
    });
    return man.bout.obedience == Obedience::Fumbled && !man.bout.roll && sergeant != men.end() ? &*sergeant
                                                                                               : nullptr;
}

void coverFumbles(const SkirmishDraft& draft) {
    const SkirmishView view = draft.view();
    std::vector<Skirmisher>& men = draft.skirmish.men;
    for (Skirmisher& sergeant : men) {
        Bout& bout = sergeant.bout;
        if (sergeant.intent.kind != Kind::Cover || bout.coverSpent || !bout.result ||
            bout.result->contested != Contested::Win) {
            continue;
        }
        ChoicePrompt choice{.key = {sergeant.id, "cover"},
                            .question = view.nameOf(sergeant.id) + " covers for"};
        for (int index = 0; index < countOf(men); ++index) {
            if (dutyOf(view, men[index]) == Duty::Obey) {
                return;
            }
            if (men[index].bout.obedience == Obedience::Fumbled && !men[index].bout.roll) {
                choice.options.push_back({index + 1, view.nameOf(men[index].id)});
            }
        }
        if (choice.options.empty()) {
            return;
        }
        choice.preset = choice.options.front().value;
        Skirmisher& covered =
            men.at((choice.options.size() == 1 ? choice.preset : draft.combat.context.choose(choice)) - 1);
        covered.bout.obedience = Obedience::Covered;
        bout.coverSpent = true;
        draft.combat.say("skirmish.covers", {sergeant.id, covered.id});
    }
}

} // namespace hmr
