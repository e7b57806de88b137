#include "rules/campaign/players_view.h"

#include "core/text.h"
#include "rules/campaign/combat_commands.h"
#include "rules/campaign/gate.h"
#include "rules/campaign/table_commands.h"
#include "rules/character/wounds.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/tallies.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string_view>

namespace hmr {

namespace {

/// How far back to look for something to show.
constexpr int recentEntries = 200;

std::string fateOf(const Character& character, const CharacterRules& rules) {
    return canAct(character, rules) ? "" : dead(character, rules) ? "dead" : "down";
}

PlayersView::Man manOf(const Character& character, const CharacterRules& rules) {
    PlayersView::Man man{.name = shortName(character, rules), .state = fateOf(character, rules)};
    if (man.state.empty() && character.role == Role::Party) {
        man.state = fmt::format("{}", fmt::join(afflictionsOf(character, rules), ", "));
        man.figure = figureOf(character, rules);
    }
    return man;
}

void showFight(PlayersView& screen, const CombatView& view) {
    screen.title = view.fight.name;
    screen.subtitle = fmt::format("Round {}", view.fight.round);
    for (const Fighter& fighter : view.fight.fighters) {
        const Character* character = view.characterOf(fighter);
        if (fighter.camp == Camp::Theirs || character == nullptr || character->role != Role::Party) {
            if (fighter.camp == Camp::Theirs) {
                screen.enemies.push_back({view.nameOf(fighter), character != nullptr
                                                                    ? fateOf(*character, view.characters)
                                                                : view.standing(fighter) ? ""
                                                                                         : "gone"});
            }
            continue;
        }
        PlayersView::Man& man = screen.men.emplace_back(manOf(*character, view.characters));
        if (!view.standing(fighter)) {
            continue;
        }
        if (rollNeed(view, fighter) != RollNeed::None) {
            man.pool = textOf(poolOf(view, fighter));
        }
        if (const auto empty = emptyArmOf(view, fighter)) {
            man.reloadRounds = view.weaponOf(fighter, empty).reload;
            man.reloadDone = std::max(0, man.reloadRounds - fighter.loads.at(*empty).roundsLeft);
        }
    }
}

void showSkirmish(PlayersView& screen, const SkirmishView& view) {
    const Skirmish& skirmish = view.skirmish;
    const bool rounds = skirmish.stage == Skirmish::Stage::Rounds;
    screen.title = titleOf(skirmish);
    screen.subtitle = fmt::format("{} · Difficulty {}",
                                  rounds ? fmt::format("Round {} of {}", skirmish.round, view.difficulty())
                                  : skirmish.ending ? std::string(nameOf(*skirmish.ending))
                                                    : "The finale",
                                  view.difficulty());
    const Tallies tallies = talliesShown(skirmish, view.rules);
    screen.tallies = {{nameOfTally(&Mark::next, view.rules), withSign(tallies.next)},
                      {nameOfTally(&Mark::last, view.rules), withSign(tallies.last)}};
    screen.tallies.resize(view.rules.oneTally ? 1 : 2);
    for (const Skirmisher& each : skirmish.men) {
        PlayersView::Man& man = screen.men.emplace_back(manOf(view.roster.at(each.id), view.characters));
        man.enemyDice = each.enemyDice;
        man.commands = skirmish.commander == each.id;
        if (view.standing(each.id) && view.roster.at(each.id).role == Role::Party &&
            (rounds || man.commands)) {
            man.pool =
                textOf(poolOf(view, each, dutyOf(view, each).value_or(rounds ? Duty::Act : Duty::Finale)));
        }
    }
}

} // namespace

PlayersView playersViewOf(Campaign whole, const Showing& showing) {
    // The screen has no use for the rest, and is made again at every change.
    whole.journal = {};
    std::vector<Event> results;
    for (int index = whole.log.size() - 1; index >= 0 && countOf(results) < recentEntries; --index) {
        if (const Event& event = *whole.log.at(index);
            event.visibility == Visibility::Everyone && contains(whole.rules->journal.results, event.kind)) {
            results.push_back(event);
        }
    }
    whole.log = {};
    std::for_each(results.rbegin(), results.rend(), [&](const Event& event) { whole.log.append(event); });
    const Campaign campaign = viewFor(whole, {.revealed = showing.revealed});
    const auto fight = combatOf(campaign);
    const auto skirmish = skirmishOf(campaign);
    PlayersView screen;
    std::string_view elsewhere;
    if (skirmish && (!fight || showing.skirmishFirst)) {
        elsewhere = "combat.";
        showSkirmish(screen, *skirmish);
    } else if (fight) {
        elsewhere = "skirmish.";
        showFight(screen, *fight);
    } else {
        screen.title = titleOf(campaign);
        screen.subtitle = textOf(campaign.clock.now);
        for (const Character* member : campaign.roster.present()) {
            screen.men.push_back(manOf(*member, campaign.rules->character));
        }
    }
    for (int index = campaign.log.size() - 1; index >= 0 && screen.lastResult.empty(); --index) {
        if (const Event& event = *campaign.log.at(index);
            elsewhere.empty() || !event.kind.text.starts_with(elsewhere)) {
            screen.lastResult = plainText(wordsFor(event, campaign.rules->phrases));
        }
    }
    return screen;
}

} // namespace hmr
