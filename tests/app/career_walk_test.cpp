#include "app/walk.h"
#include "rules/commands/calendar.h"
#include "rules/commands/careers.h"

namespace hmr::app {

Command randomCareerEdit(const Campaign& campaign, DiceSource& dice) {
    const auto serving = armyOf(campaign).serving();
    const int pick = dice.below(8);
    if (pick == 0 || campaign.roster.all().empty()) {
        return addCharacter(CharacterId::random(), Role::Party);
    }
    if (pick == 1) {
        return randomCommand(campaign, dice);
    }
    if (pick < 4 || serving.empty()) {
        return passInterval({dice.below(90) * Moment::day});
    }
    return editService(dice.pick(serving), "edit",
                       [level = 1 + dice.below(16), lavish = dice.below(2) == 0](Service& service) {
                           service.level = level;
                           service.lavish = lavish;
                       });
}

} // namespace hmr::app
