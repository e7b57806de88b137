#include "core/lookup.h"
#include "core/text.h"
#include "rules/campaign/views.h"
#include "rules/character/roll_preview.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/survey.h"
#include "rules/combat/to_dos.h"
#include "rules/secrets/players_view.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/prompts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hmr {

namespace {

using RollShown = std::optional<PlayersView::Rolling>;

bool rollsForParty(const Campaign& seen, CharacterId who) {
    const Character* man = seen.roster.find(who);
    return man != nullptr && man->role == Role::Party;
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
    shown.odds = {preview.odds.win, setup.rival ? "to win" : "to succeed"};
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
    const auto attack = std::ranges::find_if(fighter->actions, &Action::strikes);
    if (attack == fighter->actions.end() || !attack->target) {
        return shown;
    }
    const Fighter& target = view.fighter(*attack->target);
    const WeaponInfo& weapon = view.weaponOf(*fighter, attack->arm);
    const int yards = view.yardsBetween(*fighter, target.id);
    const std::string cover =
        describe(view, target, coverBetween(view, *fighter, target, weapon.yards.has_value()));
    shown.terms = fmt::format("{} yd, {}{}", yards, nameOf(bandOf(weapon, yards, view.rules)),
                              cover.empty() ? "" : "; " + cover);
    // The players' view has no Threat for a mob.
    if (fighter->actions.size() == 1) {
        shown.odds = {chanceToHit(view, *fighter, attack->arm, target),
                      target.mob ? "before Threat" : "to hit"};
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
    return gambler == nullptr ? RollShown()
                              : rollingFrom(view.promptOf(*gambler), view.roster, view.rollerOf(*gambler));
}

} // namespace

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
