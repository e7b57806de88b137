#include "core/lookup.h"
#include "core/text.h"
#include "rules/campaign/views.h"
#include "rules/character/roll_preview.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/survey.h"
#include "rules/combat/to_dos.h"
#include "rules/secrets/players_view.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/prompts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace hmr {

namespace {

using RollShown = std::optional<PlayersView::Rolling>;

bool rollsForParty(const Campaign& seen, CharacterId who) {
    const Character* man = seen.roster.find(who);
    return man != nullptr && man->role == Role::Party;
}

/// A target out of sight has been struck from the view, and his range with him.
bool strikesUnseen(const Fighter& fighter) {
    return std::ranges::any_of(fighter.actions,
                               [](const Action& each) { return each.strikes() && !each.target; });
}

PlayersView::Rolling rollingFrom(const RollPrompt& prompt, const Roster& roster, const Roller& roller) {
    const auto cost = costOfFailure(roster, roller);
    return {.who = *roller.who,
            .name = prompt.name,
            .what = prompt.what,
            .pool = textOf(prompt.pool),
            .odds = prompt.odds.empty() ? Prospect{chance(prompt.pool, 1), "for a set"} : prompt.odds.front(),
            .stake = cost ? fmt::format("Failure {}", *cost) : "",
            .reasons = prompt.pool.terms,
            .roller = roller};
}

RollShown plannedRolling(const Campaign& seen, const AnnouncedRoll& roll) {
    const RollPlan& given = *roll.plan;
    if (given.secret || given.roller.who != roll.who ||
        (given.rival && given.rival->who && !rollsForParty(seen, *given.rival->who))) {
        return std::nullopt;
    }
    RollPlan own = given;
    own.wholeParty = false;
    own = tidied(seen.roster, own, seen.rules->character);
    const RollPreview preview = previewRoll(seen.roster, own, seen.rules->character);
    const RollSetup& setup = preview.setup;
    PlayersView::Rolling shown = rollingFrom(setup.side.prompt, seen.roster, own.roller);
    shown.what = setup.side.what + (roll.owed ? " " + purposeOf(ToDo{.kind = *roll.owed}) : "");
    shown.odds = Prospect{preview.odds.win, setup.rival ? "to win" : "to succeed"};
    if (!preview.costs.empty()) {
        shown.stake = fmt::format("Failure {}", fmt::join(preview.costs, ", and "));
    }
    shown.terms = setup.rival                  ? "Against " + textOf(setup.rival->prompt.pool)
                  : setup.check.difficulty > 1 ? fmt::format("Difficulty {}", setup.check.difficulty)
                                               : "";
    return shown;
}

RollShown fighterRolling(const CombatView& view, CharacterId who) {
    const Fighter* fighter = findById(view.fight.fighters, who);
    if (fighter == nullptr || rollNeed(view, *fighter) == RollNeed::None) {
        return std::nullopt;
    }
    PlayersView::Rolling shown = rollingFrom(promptOf(view, *fighter), view.roster, rollerOf(view, *fighter));
    shown.what = declarationSeen(view, *fighter);
    if (risksMishap(view, *fighter)) {
        shown.stake = mishapText(view, *fighter) + (shown.stake.empty() ? "" : ". " + shown.stake);
    }
    if (strikesUnseen(*fighter)) {
        shown.pool = poolSeen(view, *fighter);
        shown.odds.reset();
        shown.reasons = {};
        shown.terms = "The GM will say how many dice";
        return shown;
    }
    const auto attack = std::ranges::find_if(fighter->actions, &Action::strikes);
    if (attack == fighter->actions.end()) {
        return shown;
    }
    const Fighter& target = view.fighter(*attack->target);
    const WeaponInfo& weapon = view.weaponOf(*fighter, attack->arm);
    const int yards = view.yardsBetween(*fighter, target.id);
    const auto shelters = coverBetween(view, *fighter, target, weapon.yards.has_value());
    const bool fogged = view.fight.ground->fog.liesBetween(fighter->position, target.position);
    std::vector<std::string> names;
    std::ranges::transform(shelters, std::back_inserter(names), &Shelter::name);
    const std::string cover = fogged             ? "the fog may hide cover"
                              : names.size() > 1 ? "cover: " + listed(names)
                                                 : describe(view, target, shelters);
    shown.terms = fmt::format(
        "{} yd, {}{}", yards,
        nameOf(weapon.yards ? bandOf(weapon, yards, view.rules) : rangeOf(view, *fighter).value().band),
        cover.empty() ? "" : "; " + cover);
    // The players' view has no Threat for a mob.
    if (fighter->actions.size() == 1 && !fogged) {
        shown.odds = Prospect{chanceToHit(view, *fighter, attack->arm, target),
                              target.mob ? "to hit, before Threat" : "to hit"};
    }
    return shown;
}

RollShown skirmisherRolling(const SkirmishView& view, CharacterId who) {
    const Skirmisher* man = findById(view.skirmish.men, who);
    if (man == nullptr) {
        return std::nullopt;
    }
    const bool rounds = view.skirmish.stage == Skirmish::Stage::Rounds;
    const Duty duty = dutyOf(view, *man).value_or(rounds ? Duty::Act : Duty::Finale);
    return rollingFrom(promptOf(view, *man, duty), view.roster, rollerOf(view, *man, duty));
}

RollShown gamblerRolling(const CardView& view, CharacterId who) {
    const Gambler* gambler = findById(view.table.seats, who);
    if (gambler == nullptr) {
        return std::nullopt;
    }
    const RollPrompt prompt = view.promptOf(*gambler);
    PlayersView::Rolling shown = rollingFrom(prompt, view.roster, view.rollerOf(*gambler));
    shown.pool = poolBesideMoney(prompt.pool);
    return shown;
}

} // namespace

std::string declarationSeen(const CombatView& seen, const Fighter& fighter) {
    std::vector<std::string> actions;
    for (const Action& action : fighter.actions) {
        actions.push_back(describe(seen, fighter, action, "someone unseen"));
    }
    return fmt::format("{}", fmt::join(actions, ", and "));
}

std::string poolSeen(const CombatView& seen, const Fighter& fighter) {
    return strikesUnseen(fighter) ? "?" : textOf(poolOf(seen, fighter));
}

std::string poolBesideMoney(const Pool& pool) {
    return textOf(pool).ends_with('d') ? counted(pool.dice, "die", "dice") : textOf(pool);
}

RollShown rollingOf(const Campaign& seen, const AnnouncedRoll& roll, std::optional<Showing::Scene> scene) {
    const auto fight = combatOf(seen);
    const Fighter* fighter = fight ? findById(fight->fight.fighters, roll.who) : nullptr;
    if (!rollsForParty(seen, roll.who) || (fighter != nullptr && fighter->hidden)) {
        return std::nullopt;
    }
    if (roll.plan) {
        return plannedRolling(seen, roll);
    }
    return scene == Showing::Scene::Fight      ? fighterRolling(*fight, roll.who)
           : scene == Showing::Scene::Skirmish ? skirmisherRolling(*skirmishOf(seen), roll.who)
           : scene == Showing::Scene::Cards    ? gamblerRolling(cardsOf(seen), roll.who)
                                               : std::nullopt;
}

} // namespace hmr
