#include "app/walk.h"
#include "rules/campaign/house_rules.h"
#include "rules/character/spellcraft.h"
#include "rules/commands/calendar.h"
#include "rules/commands/characters.h"
#include "rules/commands/combat.h"
#include "rules/commands/sessions.h"
#include "support/catch.h"
#include "support/table.h"

#include <filesystem>
#include <regex>
#include <string>

namespace hmr::app {

namespace {

/// Returns the moves that the walks have not made, of those that the source names with one of these prefixes.
std::set<std::string> unreached(const Coverage& coverage, const std::string& prefixes) {
    const std::regex literal("\"((" + prefixes + ")\\.[a-z_]+)\"");
    const Table table;
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(HMR_TESTS_FOLDER "/../src/rules/play")) {
        const std::string source = contentsOf(file.path());
        for (std::sregex_iterator found(source.begin(), source.end(), literal);
             found != std::sregex_iterator(); ++found) {
            names.insert((*found)[1]);
        }
    }
    REQUIRE_FALSE(names.empty());
    // Groups of moves and the log's events are named in the same way.
    std::erase_if(names, [&](const std::string& name) {
        return coverage.made.contains(name) ||
               (!coverage.tried.contains(name) &&
                (coverage.groups.contains(name) || table.campaign().rules->phrases.contains({name})));
    });
    return names;
}

/// Takes three walks, and more until every move has been made.
void walkThrough(const std::string& prefixes, const std::vector<Game>& games, const RandomEdit& edit,
                 int steps) {
    Coverage coverage;
    for (int seed = 0; seed < 3 || (seed < 30 && !unreached(coverage, prefixes).empty()); ++seed) {
        walk(seed, steps, games, edit, coverage);
    }
    for (const std::string& name : unreached(coverage, prefixes)) {
        FAIL_CHECK(name << " was never made");
    }
}

Command randomTableEdit(const Campaign& campaign, DiceSource& dice) {
    HouseRules house = campaign.rules.house();
    house.*dice.pick(switches).on = dice.below(2) == 0;
    switch (dice.below(8)) {
    case 0: return setHouseRules(house);
    case 1: return passInterval({dice.below(3) == 0 ? 7 * Moment::day : dice.below(90), dice.below(2) == 0});
    case 2:
        // Play comes to these states only rarely.
        return inCombat("ail", [who = dice.pick(campaign.roster.all())->id](const CombatDraft& draft) {
            draft.roster.edit(who, [](Character& man) { man.condition.infected = true; });
            draft.owe({.kind = ToDo::Kind::Honour, .who = who});
        });
    case 3: return randomCampaignEdit(campaign, dice);
    default: return randomCommand(campaign, dice);
    }
}

TEST_CASE("Random rolls, wounds and Reputations reach every move, save, and undo to the same bytes") {
    walkThrough("table|person|care|reputation", {Game::Table, Game::Person, Game::Fight}, randomTableEdit,
                300);
}

TEST_CASE("Random fights reach every move, save, and undo to the same bytes") {
    const auto edit = [](const Campaign& campaign, DiceSource& dice) {
        // Other edits seldom put a caster into the fight.
        if (const auto fight = combatOf(campaign);
            fight && !fight->fight.fighters.empty() && dice.below(6) == 0) {
            if (const Character* man = fight->characterOf(dice.pick(fight->fight.fighters))) {
                return learnSpell(man->id,
                                  adapted(dice.pick(rules().magic.spells), *man, SpellId::random(), rules()),
                                  "a walk");
            }
        }
        return dice.below(2) == 0 ? randomGroundEdit(campaign, dice) : randomTableEdit(campaign, dice);
    };
    walkThrough("fight", {Game::Fight}, edit, 250);
}

TEST_CASE("Random skirmishes reach every move, save, and undo to the same bytes") {
    walkThrough("skirmish", {Game::Skirmish}, randomTableEdit, 250);
}

TEST_CASE("Random nights at cards reach every move, save, and undo to the same bytes") {
    walkThrough("cards", {Game::Cards}, randomTableEdit, 150);
}

TEST_CASE("Random missions reach every move, save, and undo to the same bytes") {
    const auto edit = [](const Campaign& campaign, DiceSource& dice) {
        return dice.below(3) == 0 ? randomCampaignEdit(campaign, dice) : randomCommand(campaign, dice);
    };
    walkThrough("story|mission", {Game::Story, Game::Story, Game::Fight, Game::Cards}, edit, 90);
}

TEST_CASE("Random Companies reach every move, save, and undo to the same bytes") {
    walkThrough("company", {Game::Company}, randomCampaignEdit, 160);
}

TEST_CASE("Random careers reach every move, save, and undo to the same bytes") {
    walkThrough("career", {Game::Careers}, randomCareerEdit, 160);
}

TEST_CASE("Random battles reach every move, save, and undo to the same bytes") {
    walkThrough("battle", {Game::Battles}, randomBattleEdit, 160);
}

TEST_CASE("Random encounters reach every move, save, and undo to the same bytes") {
    walkThrough("warband", {Game::Warbands}, randomWarbandEdit, 130);
}

TEST_CASE("Random realm campaigns reach every move, save, and undo to the same bytes") {
    walkThrough("realm", {Game::Realms}, randomRealmEdit, 250);
}

TEST_CASE("Random joins between the games save, and undo to the same bytes") {
    const std::vector<RandomEdit> edits{randomRealmEdit, randomRealmEdit, randomBattleEdit,
                                        randomWarbandEdit};
    Coverage coverage;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        walk(
            seed, 250, {Game::War, Game::Realms, Game::Realms, Game::Battles, Game::Warbands},
            [&](const Campaign& campaign, DiceSource& dice) { return dice.pick(edits)(campaign, dice); },
            coverage);
    }
    for (const char* name : {"war.march", "war.appoint", "war.fate"}) {
        CHECK(coverage.made.contains(name));
    }
}

TEST_CASE("A random walk over every game at once keeps the invariants, and undoes to the same bytes") {
    const std::vector<RandomEdit> edits{randomTableEdit, randomCareerEdit, randomBattleEdit,
                                        randomWarbandEdit, randomRealmEdit};
    Coverage coverage;
    for (std::uint64_t seed = 100; seed < 103; ++seed) {
        walk(
            seed, 300,
            {Game::Table, Game::Person, Game::Fight, Game::Skirmish, Game::Cards, Game::Company,
             Game::Careers, Game::Battles, Game::Warbands, Game::Realms, Game::War},
            [&](const Campaign& campaign, DiceSource& dice) { return dice.pick(edits)(campaign, dice); },
            coverage);
    }
    CHECK(coverage.made.size() > 100);
}

} // namespace

} // namespace hmr::app
