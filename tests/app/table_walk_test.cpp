#include "app/walk.h"
#include "rules/campaign/table_commands.h"
#include "rules/character/creation.h"
#include "rules/combat/to_dos.h"
#include "rules/gambling/seating.h"
#include "rules/skirmish/bout.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/finale.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/rulings.h"
#include "support/catch.h"
#include "support/table.h"

#include <cstdint>
#include <optional>

namespace hmr::app {

namespace {

Command randomRuling(const SkirmishView& view, DiceSource& dice) {
    const CharacterId id = dice.pick(view.skirmish.men).id;
    const CharacterId other = dice.pick(view.skirmish.men).id;
    const CharacterId anyone = dice.pick(view.roster.all())->id;
    const int number = dice.below(8);
    const int pick = dice.below(22);
    return inSkirmish("rule", [=](const SkirmishDraft& draft) {
        Intent intent{
            .kind = static_cast<Intent::Kind>(number), .attacks = 1 + pick % 3, .recovers = pick == 3};
        if (intent.kind == Intent::Kind::Obstacle || intent.kind == Intent::Kind::Cross) {
            intent.obstacle =
                Obstacle{.skill = {{"athletics"}, {}}, .whom = other, .gain = 1, .loss = 2, .revives = true};
        }
        switch (pick) {
        case 8: return takeOver(draft, id, other);
        case 9: return giveOrders(draft, id, number);
        case 10: return setTally(draft, number % 2 == 0 ? &Mark::next : &Mark::last, number - 4);
        case 11: return setEnemyDice(draft, id, number * 2);
        case 12: return setShaken(draft, id, number);
        case 13: return ruleContest(draft, id, static_cast<Contested>(number % 3));
        case 14: return ruleHit(draft, id, static_cast<HitKind>(number % 3), std::nullopt);
        case 15: return takeEnemyRoll(draft, id);
        case 16: return takeRoll(draft, id, Duty::Act);
        case 17: return appoint(draft, id);
        case 18: return number < 2 ? leave(draft, id) : join(draft, anyone);
        case 19: return setEdge(draft, id, Duty::Act, {.modifier = number - 3});
        case 20: return ruleObedience(draft, id, number < 4);
        case 21: return waiveMorale(draft, id);
        default: return declare(draft, id, intent);
        }
    });
}

} // namespace

Command randomSkirmishCommand(const Campaign& campaign, DiceSource& dice) {
    const auto view = skirmishOf(campaign);
    if (!view) {
        return setUpSkirmish(SkirmishId::random());
    }
    const int pick = dice.below(40);
    if (view->skirmish.men.empty() || view->commander() == nullptr) {
        if (pick < 20) {
            return inSkirmish("recruit", [id = CharacterId::random()](const SkirmishDraft& draft) {
                draft.combat.roster.put(recruit(id, rules().templates.front(), "Recruit", rules()));
                join(draft, id);
            });
        }
    } else if (pick < 12) {
        return randomRuling(*view, dice);
    }
    if (pick == 20) {
        HouseRules house;
        for (const Switch& each : switches) {
            house.*each.on = dice.below(2) == 0;
        }
        return setHouseRules(house);
    }
    if (pick == 21) {
        return randomCommand(campaign, dice);
    }
    if (pick < 28 && !campaign.combat->toDos.empty()) {
        const ToDo toDo = campaign.combat->toDos.front();
        const auto plan = planFor(toDo, campaign.roster, rules());
        return inCombat("to-do", [=](const CombatDraft& draft) {
            plan ? rollToDo(draft, toDo.id, *plan) : waive(draft, toDo.id);
        });
    }
    const Skirmisher* next = nextUp(*view);
    if (const auto duty = next == nullptr ? std::nullopt : dutyOf(*view, *next)) {
        return inSkirmish("roll",
                          [id = next->id, duty](const SkirmishDraft& draft) { takeRoll(draft, id, *duty); });
    }
    return proceedInSkirmish(campaign);
}

Command randomCardsCommand(const Campaign& campaign, DiceSource& dice) {
    const CardView view = cardsOf(campaign);
    const int pick = view.players().size() < 2 ? dice.below(2) : dice.below(24);
    if (pick == 2) {
        return randomCommand(campaign, dice);
    }
    const CharacterId anyone =
        campaign.roster.all().empty() ? CharacterId{} : dice.pick(campaign.roster.all())->id;
    const CharacterId seated = view.table.seats.empty() ? CharacterId{} : dice.pick(view.table.seats).id;
    const int pence = 1 + dice.below(500);
    return atCards("cards", [=, stranger = CharacterId::random()](const GamblingDraft& draft) {
        switch (pick) {
        case 0: return seatCharacter(draft, anyone);
        case 1: return seatStranger(draft, stranger, "Stranger");
        case 3: return leaveTable(draft, seated);
        case 4: return setStake(draft, {pence});
        case 5: return adjustShare(draft, seated, Money{pence % 30});
        case 6: return pence % 5 == 0 ? endNight(draft) : setPurse(draft, seated, {pence});
        default: break;
        }
        const Gambler* next = draft.view().nextUp();
        next == nullptr ? proceed(draft) : playHand(draft, next->id);
    });
}

namespace {

TEST_CASE("A random skirmish resumes the same from any step, and undoes to the same bytes") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        walk(seed, 200, randomSkirmishCommand);
    }
}

TEST_CASE("A random night at cards resumes the same from any step, and undoes to the same bytes") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        walk(seed, 150, randomCardsCommand);
    }
}

} // namespace

} // namespace hmr::app
