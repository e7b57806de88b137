#include "app/walk.h"
#include "rules/campaign/army_commands.h"
#include "rules/campaign/calendar.h"
#include "rules/regiment/captivity.h"
#include "rules/regiment/career.h"
#include "rules/regiment/fate.h"
#include "support/catch.h"
#include "support/table.h"

#include <cstdint>
#include <functional>

namespace hmr::app {

namespace {

std::function<void(const CareerDraft&)> randomSummerRule(const Summer& summer, CharacterId id,
                                                         DiceSource& dice) {
    const FormationId formation = dice.pick(summer.formations).id;
    const int number = dice.below(6);
    switch (dice.below(7)) {
    case 0: return [=](const CareerDraft& draft) { fightBattle(draft, formation); };
    case 1: return [=](const CareerDraft& draft) { giveBattalion(draft, id); };
    case 2:
        return [=, other = dice.pick(summer.formations).id](const CareerDraft& draft) {
            attach(draft.summer(), formation, other);
        };
    case 3:
        return
            [=](const CareerDraft& draft) { assign(draft, id, formation, static_cast<Office>(number % 3)); };
    default:
        return [=](const CareerDraft& draft) {
            assign(draft, id, formation, Office::Commander);
            byId(draft.summer().men, id).conduct = number - 2;
            meetFate(draft, id);
        };
    }
}

} // namespace

Command randomCareerCommand(const Campaign& campaign, DiceSource& dice) {
    const int pick = dice.below(22);
    if (pick < 2 || campaign.roster.all().empty()) {
        return randomCommand(campaign, dice);
    }
    const CharacterId id = dice.pick(campaign.roster.all())->id;
    const CharacterId other = dice.pick(campaign.roster.all())->id;
    const RegimentId regiment = dice.pick(campaign.rules->regiment.regiments).id;
    const auto order = [](const std::function<void(const CareerDraft&)>& rule) {
        return inCareers("order", rule);
    };
    switch (pick) {
    case 2: return order([=](const CareerDraft& draft) { applyTo(draft, id, regiment); });
    case 3: return order([=](const CareerDraft& draft) { placeIn(draft, id, regiment); });
    case 4:
        return order(
            [=, way = static_cast<Rise>(dice.below(3))](const CareerDraft& draft) { rise(draft, id, way); });
    case 5:
        return order([=, post = dice.pick(campaign.rules->regiment.posts).id](const CareerDraft& draft) {
            appoint(draft, id, post);
        });
    case 6: return order([=](const CareerDraft& draft) { fillRegiment(draft, regiment); });
    case 7: return order([=](const CareerDraft& draft) { capture(draft, id, Origin::Gm); });
    case 8: return order([=](const CareerDraft& draft) { escape(draft, {id}); });
    case 9: return order([=](const CareerDraft& draft) { rescue(draft, {id}, {other}, true); });
    case 10: return order([=](const CareerDraft& draft) { turnTraitor(draft, id); });
    case 11: return passMonthInCaptivity();
    case 12: return passInterval({dice.below(90) * Moment::day});
    case 13: return endSummer(NoteId::random());
    case 14: return addCharacter(CharacterId::random(), Role::Party);
    default:
        return campaign.army->summer ? order(randomSummerRule(*campaign.army->summer, id, dice))
                                     : order([](const CareerDraft& draft) { planSummer(draft, {}, {}); });
    }
}

namespace {

TEST_CASE("Random careers resume the same from any step, and undo to the same bytes") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        walk(seed, 140, randomCareerCommand);
    }
}

} // namespace

} // namespace hmr::app
