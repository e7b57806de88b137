#include "rules/campaign/players_view.h"

#include "core/text.h"
#include "rules/campaign/combat_commands.h"
#include "rules/campaign/gate.h"
#include "rules/campaign/table_commands.h"
#include "rules/character/wounds.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/reloading.h"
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

void showFight(PlayersView& view, const Scene& scene) {
    view.title = scene.fight.name;
    view.subtitle = fmt::format("Round {}", scene.fight.round);
    for (const Fighter& fighter : scene.fight.fighters) {
        const Character* character = scene.characterOf(fighter);
        if (fighter.camp == Camp::Theirs || character == nullptr || character->role != Role::Party) {
            if (fighter.camp == Camp::Theirs) {
                view.enemies.push_back({scene.nameOf(fighter), character != nullptr
                                                                   ? fateOf(*character, scene.characters)
                                                               : scene.standing(fighter) ? ""
                                                                                         : "gone"});
            }
            continue;
        }
        PlayersView::Man& man = view.men.emplace_back(manOf(*character, scene.characters));
        if (!scene.standing(fighter)) {
            continue;
        }
        if (rollNeed(scene, fighter) != RollNeed::None) {
            man.pool = textOf(poolOf(scene, fighter));
        }
        if (const auto empty = emptyArmOf(scene, fighter)) {
            man.reloadRounds = scene.weaponOf(fighter, empty).reload;
            man.reloadDone = std::max(0, man.reloadRounds - fighter.loads.at(*empty).roundsLeft);
        }
    }
}

void showSkirmish(PlayersView& view, const SkirmishScene& scene) {
    const Skirmish& skirmish = scene.skirmish;
    const bool rounds = skirmish.stage == Skirmish::Stage::Rounds;
    view.title = titleOf(skirmish);
    view.subtitle = fmt::format("{} · Difficulty {}",
                                rounds ? fmt::format("Round {} of {}", skirmish.round, scene.difficulty())
                                : skirmish.ending ? std::string(nameOf(*skirmish.ending))
                                                  : "The finale",
                                scene.difficulty());
    const Tallies tallies = talliesShown(skirmish, scene.rules);
    view.tallies = {{nameOfTally(&Mark::next, scene.rules), withSign(tallies.next)},
                    {nameOfTally(&Mark::last, scene.rules), withSign(tallies.last)}};
    view.tallies.resize(scene.rules.oneTally ? 1 : 2);
    for (const Skirmisher& each : skirmish.men) {
        PlayersView::Man& man = view.men.emplace_back(manOf(scene.roster.at(each.id), scene.characters));
        man.enemyDice = each.enemyDice;
        man.commands = skirmish.commander == each.id;
        if (scene.standing(each.id) && scene.roster.at(each.id).role == Role::Party &&
            (rounds || man.commands)) {
            man.pool =
                textOf(poolOf(scene, each, dutyOf(scene, each).value_or(rounds ? Duty::Act : Duty::Finale)));
        }
    }
}

} // namespace

PlayersView playersViewOf(Campaign whole, const Showing& showing) {
    // The screen has no use for the rest, and is made again at every change.
    whole.journal = {};
    whole.log = whole.log.newest(recentEntries);
    const Campaign campaign = viewFor(whole, {.revealed = showing.revealed});
    const auto fight = sceneOf(campaign);
    const auto skirmish = skirmishOf(campaign);
    PlayersView view;
    std::string_view elsewhere;
    if (skirmish && (!fight || showing.skirmishFirst)) {
        elsewhere = "combat.";
        showSkirmish(view, *skirmish);
    } else if (fight) {
        elsewhere = "skirmish.";
        showFight(view, *fight);
    } else {
        view.title = titleOf(campaign);
        view.subtitle = textOf(campaign.clock.now);
        for (const Character* member : campaign.roster.present()) {
            view.men.push_back(manOf(*member, campaign.rules->character));
        }
    }
    for (int index = campaign.log.size() - 1; index >= 0 && view.lastResult.empty(); --index) {
        if (const Event& event = *campaign.log.at(index);
            contains(campaign.rules->journal.results, event.kind) &&
            (elsewhere.empty() || !event.kind.text.starts_with(elsewhere))) {
            view.lastResult = plainText(wordsFor(event, campaign.rules->phrases));
        }
    }
    return view;
}

} // namespace hmr
