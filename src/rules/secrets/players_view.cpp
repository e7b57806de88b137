#include "rules/secrets/players_view.h"

#include "core/text.h"
#include "rules/campaign/views.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/survey.h"
#include "rules/dice/throws.h"
#include "rules/secrets/gate.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/prompts.h"
#include "rules/skirmish/tallies.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <string_view>
#include <utility>

namespace hmr {

namespace {

/// How far back to look for something to show.
constexpr int recentEntries = 200;
constexpr std::string_view potWon = "gambling.wins";

PlayersView::Man manOf(const Character& character, const Roster& roster, const CharacterRules& rules) {
    PlayersView::Man man{.id = character.id, .name = distinctName(character, roster, rules)};
    if (!canAct(character, rules)) {
        man.state = dead(character, rules) ? "dead" : "down";
    } else if (character.role == Role::Party) {
        std::vector<std::string> states = afflictionsOf(character, rules);
        addIf(states, isPrisoner(character), "a prisoner");
        man.state = fmt::format("{}", fmt::join(states, ", "));
        man.figure = figureOf(character, rules);
        if (std::ranges::none_of(man.figure, [](const FigurePart& part) {
                return part.shock + part.killing > 0 || part.maimed;
            })) {
            man.figure.clear();
        }
        std::ranges::remove_copy_if(character.reputations, std::back_inserter(man.reputations),
                                    &Reputation::gone);
    }
    return man;
}

PlayersView::Fact poolShown(std::string pool, const std::optional<Roll>& roll, std::string label) {
    return roll ? PlayersView::Fact{"rolled", setsText(*roll)}
                : PlayersView::Fact{std::move(label), std::move(pool)};
}

std::string poolLabelOf(const Roller& roller, const CharacterRules& rules) {
    const std::string name = roller.spell ? "Spell" : roller.skill ? nameOf(*roller.skill, rules) : "Pool";
    // "Musket" says as much as "Weapon: Musket", and can be read from across the room.
    const auto colon = name.find(": ");
    return colon == std::string::npos ? name : name.substr(colon + 2);
}

/// Returns his range to his target, and whether he has cover from his nearest foe.
std::string standingText(const CombatView& view, const Fighter& fighter) {
    std::vector<std::string> parts;
    if (const auto range = rangeOf(view, fighter)) {
        parts.push_back(fmt::format("{} yd, {}", range->yards, nameOf(range->band)));
    }
    if (const Fighter* foe = nearestFoe(view, fighter)) {
        const auto cover = coverBetween(view, *foe, fighter);
        if (!cover.empty() || !view.fight.ground->fog.liesBetween(foe->position, fighter.position)) {
            parts.push_back(cover.empty() ? "in the open" : "cover: " + cover.front().name);
        }
    }
    addIf(parts, fighter.mounted, "mounted");
    return fmt::format("{}", fmt::join(parts, " · "));
}

void addFighting(PlayersView::Man& man, const CombatView& view, const Fighter& fighter) {
    man.lines = {declarationSeen(view, fighter), standingText(view, fighter)};
    std::erase(man.lines, "");
    if (rollNeed(view, fighter) != RollNeed::None) {
        man.pool = poolShown(poolSeen(view, fighter), fighter.turn.roll,
                             poolLabelOf(rollerOf(view, fighter), view.characters));
    }
    for (const Arm& arm : view.armsOf(fighter)) {
        if (const WeaponInfo& weapon = view.weaponOf(fighter, arm.id); weapon.reload > 0) {
            const auto load = fighter.loads.find(arm.id);
            const bool fired =
                fighter.turn.roll && std::ranges::any_of(fighter.actions, [&](const Action& each) {
                    return each.strikes() && each.arm == arm.id;
                });
            const int left = load != fighter.loads.end() ? std::max(1, load->second.roundsLeft)
                             : fired                     ? weapon.reload
                                                         : 0;
            const int rounds = std::max(weapon.reload, left);
            man.firearms.push_back({weapon.name, rounds, rounds - left});
        }
    }
}

void showFight(PlayersView& screen, const CombatView& view) {
    screen.title = view.fight.name;
    int foes = 0;
    std::map<std::string, int> fallen;
    for (const Fighter& fighter : view.fight.fighters) {
        const Character* character = view.characterOf(fighter);
        if (fighter.camp == Camp::Theirs) {
            foes += !view.standing(fighter) ? 0 : fighter.mob ? fighter.mob->men : 1;
            if (character != nullptr && !canAct(*character, view.characters)) {
                ++fallen[manOf(*character, view.roster, view.characters).state];
            }
        } else if (character != nullptr && character->role == Role::Party) {
            PlayersView::Man& man = screen.men.emplace_back(manOf(*character, view.roster, view.characters));
            man.reputations.clear();
            if (view.standing(fighter)) {
                addFighting(man, view, fighter);
            } else if (fighter.quit != Quit::No) {
                man.state = fighter.quit == Quit::Fled ? "fled" : "surrendered";
            }
        }
    }
    screen.subtitle = fmt::format("Round {} · {} in sight", view.fight.round,
                                  foes == 0 ? "no enemy" : counted(foes, "enemy", "enemies"));
    for (const auto& [state, count] : fallen) {
        screen.subtitle += fmt::format(", {} {}", count, state);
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
        PlayersView::Man& man =
            screen.men.emplace_back(manOf(view.roster.at(each.id), view.roster, view.characters));
        man.commands = skirmish.commander == each.id;
        if (view.standing(each.id) && view.roster.at(each.id).role == Role::Party &&
            (rounds || man.commands)) {
            const auto due = dutyOf(view, each);
            const Duty duty = due.value_or(rounds ? Duty::Act : Duty::Finale);
            const auto& roll = rounds ? each.bout.roll : skirmish.finaleRoll;
            man.pool = poolShown(textOf(poolOf(view, each, duty)), due ? std::nullopt : roll,
                                 poolLabelOf(rollerOf(view, each, duty), view.characters));
            man.lines.push_back(describe(view, each, duty));
        }
        addIf(man.lines, man.state != "dead",
              each.enemyDice == 0 ? "Faces no enemy" : fmt::format("Faces {}d of the enemy", each.enemyDice));
    }
}

/// Returns what was won from the last pot, while that is the latest news from the cards.
std::vector<const Event*> winsOf(const Log& log) {
    std::vector<const Event*> wins;
    for (int index = log.size() - 1; index >= 0 && log.at(index)->kind.text() != "gambling.shared"; --index) {
        if (log.at(index)->kind.text() == potWon) {
            wins.insert(wins.begin(), &*log.at(index));
        }
    }
    return wins;
}

PlayersView::Man gamblerShown(const CardView& view, const Gambler& gambler) {
    PlayersView::Man man{.id = gambler.id, .name = view.nameOf(gambler), .hand = gambler.roll};
    const int pence = gambler.total.pence;
    man.lines = {pence == 0 ? "Even" : (pence > 0 ? "Up " : "Down ") + textOf(Money{std::abs(pence)})};
    if (gambler.sittingOut) {
        man.state = "sitting out";
    } else if (!gambler.stranger && view.roster.at(gambler.id).role == Role::Party) {
        man.pool = {poolLabelOf(view.rollerOf(gambler), view.characters),
                    poolBesideMoney(view.promptOf(gambler).pool)};
        man.lines.front() += " · purse " + textOf(view.purseOf(gambler));
    }
    return man;
}

void showCards(PlayersView& screen, const Campaign& seen) {
    const CardView view = cardsOf(seen);
    const auto players = view.players();
    const bool dealt =
        std::ranges::any_of(players, [](const Gambler* each) { return each->roll.has_value(); });
    const auto wins = view.table.handsPlayed > 0 && !dealt ? winsOf(seen.log) : std::vector<const Event*>();
    const auto sharing = view.sharing();
    screen.title = "At cards";
    screen.subtitle = fmt::format("Hand {} · {} a man", view.table.handsPlayed + 1, textOf(view.stake()));
    screen.pot = {"The pot", textOf(Money{view.stake().pence * countOf(players)})};
    for (const Gambler& gambler : view.table.seats) {
        PlayersView::Man& man = screen.men.emplace_back(gamblerShown(view, gambler));
        man.won = std::ranges::any_of(wins, [&](const Event* win) {
            const Subject& winner = win->subjects.at(0);
            return winner.id ? winner.id == man.id : gambler.stranger && winner.name == man.name;
        });
        if (const auto place = std::ranges::find(players, &gambler);
            sharing && *sharing && place != players.end()) {
            const Money payout = (*sharing)->payouts.at(place - players.begin());
            man.won = view.stake() < payout;
            man.lines.front() = payout.pence == 0 ? "Takes nothing" : "Takes " + textOf(payout);
        }
    }
    if (sharing && *sharing) {
        screen.lastResult = capitalised((*sharing)->sum) + ".";
    }
    for (const Event* win : wins) {
        screen.lastResult += plainText(wordsFor(*win, seen.rules->phrases)) + " ";
    }
}

/// Returns the latest entries that the screen could use, so that the gate need not read the whole log.
Log recentNews(const Campaign& whole) {
    std::vector<Shared<Event>> news;
    for (int index = whole.log.size() - 1; index >= 0 && countOf(news) < recentEntries; --index) {
        if (const Event& event = *whole.log.at(index);
            event.visibility == Visibility::Everyone &&
            (contains(whole.rules->journal.results, event.kind) ||
             whole.rules->journal.gainsAndLosses.contains(event.kind) ||
             contains(whole.rules->disclosure.dice, event.kind) || event.kind.text() == potWon)) {
            news.push_back(whole.log.at(index));
        }
        // What came before the latest fight is old news.
        if (opensAFight(*whole.log.at(index))) {
            break;
        }
    }
    Log log;
    std::for_each(news.rbegin(), news.rend(), [&](const Shared<Event>& event) { log.append(event); });
    return log;
}

/// Adds the party's last dice of this game session, and the last result since them that is not of the game
/// `elsewhere`.
void addNews(PlayersView& screen, const Campaign& seen, std::string_view elsewhere) {
    for (int index = seen.log.size() - 1; index >= 0 && !screen.lastDice; --index) {
        const Event& event = *seen.log.at(index);
        if (event.session != seen.clock.session) {
            return;
        }
        if (event.roll) {
            screen.lastDice = {event.subjects.at(0).name, event.roll->roll, event.roll->used};
        }
        if (screen.lastResult.empty() && contains(seen.rules->journal.results, event.kind) &&
            (elsewhere.empty() || !event.kind.text().starts_with(elsewhere))) {
            screen.lastResult = plainText(wordsFor(event, seen.rules->phrases));
        }
        if (contains(seen.rules->journal.withoutDice, event.kind)) {
            return;
        }
        // Only a man's dice are shown, and older ones must not stand beside the result of a Company's.
        if (contains(seen.rules->disclosure.dice, event.kind) && !event.subjects.empty() &&
            !event.subjects.front().id) {
            return;
        }
    }
}

} // namespace

PlayersView playersViewOf(Campaign whole, const Showing& showing) {
    using Scene = Showing::Scene;
    // The screen has no use for the rest, and is made again at every change.
    whole.journal = {};
    whole.log = recentNews(whole);
    PlayersView screen{.seen = viewFor(whole, {.revealed = showing.revealed})};
    const Campaign& seen = screen.seen;
    const auto fight = combatOf(seen);
    const auto skirmish = skirmishOf(seen);
    std::optional<Scene>& scene = screen.scene;
    if (showing.first == Scene::Cards && !seen.cards->seats.empty()) {
        scene = Scene::Cards;
        showCards(screen, seen);
    } else if (skirmish && (!fight || showing.first == Scene::Skirmish)) {
        scene = Scene::Skirmish;
        showSkirmish(screen, *skirmish);
        addNews(screen, seen, "combat.");
    } else if (fight) {
        scene = Scene::Fight;
        showFight(screen, *fight);
        if (fight->fight.begun()) {
            addNews(screen, seen, "skirmish.");
        }
    } else {
        screen.title = titleOf(seen);
        screen.subtitle = textOf(seen.clock.now);
        for (const Character* member : seen.roster.present()) {
            screen.men.push_back(manOf(*member, seen.roster, seen.rules->character));
        }
        addNews(screen, seen, {});
    }
    if (showing.roll) {
        screen.rolling = rollingOf(seen, *showing.roll, scene == showing.first ? scene : std::nullopt);
    }
    return screen;
}

std::vector<std::string> gainsAndLossesOf(const Campaign& seen, CharacterId who) {
    constexpr int most = 4;
    const Phrases& told = seen.rules->journal.gainsAndLosses;
    std::vector<Event> events;
    for (int index = seen.log.size() - 1; index >= 0; --index) {
        const Event& event = *seen.log.at(index);
        const bool his = !event.subjects.empty() && event.subjects.front().id == who;
        if (event.session != seen.clock.session || (his && event.roll)) {
            break;
        }
        if (!his || !told.contains(event.kind)) {
            continue;
        }
        // The reasons for XP are the GM's, so several awards in a row are told as one.
        if (!events.empty() && events.front().kind == event.kind &&
            event.kind.text() == "character.xp_gained") {
            events.front().numbers["xp"] += event.numbers.contains("xp") ? event.numbers.at("xp") : 0;
        } else if (countOf(events) < most) {
            events.insert(events.begin(), event);
        } else {
            break;
        }
    }
    std::vector<std::string> lines;
    for (const Event& event : events) {
        lines.push_back(plainText(wordsFor(event, told)));
    }
    return lines;
}

} // namespace hmr
