#include "app/forecaster.h"
#include "core/text.h"
#include "rules/campaign/house_rules.h"
#include "rules/cases/adapters.h"
#include "rules/character/creation.h"
#include "rules/character/skills.h"
#include "rules/commands/skirmishes.h"
#include "rules/skirmish/bout.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/finale.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/tallies.h"
#include "support/table.h"

#include <string>
#include <vector>

namespace hmr {

namespace {

RulesInForce rulesOf(const Json& given) {
    return {storage::standardRulebook(),
            withPreset({}, given.at("preset") == "merciful" ? Preset::Merciful : Preset::AsWritten)};
}

Roll rollOf(const Json& faces) {
    return Roll(faces.get<std::vector<int>>());
}

Json setup(const Json& given) {
    const SkirmishRules& book = storage::standardRulebook()->skirmish;
    const SkirmishTerms terms{.armed = given.at("armed"),
                              .trained = given.at("trained"),
                              .magic = given.at("magic"),
                              .situation = given.at("situation"),
                              .ambition = given.at("objective")};
    // The rounds are counted by playing them, with a commander who keeps out of it.
    Table table({soldier("officer", "Commander")});
    table.make({Game::Skirmish, "skirmish.set_up"});
    table.play(inSkirmish("terms", [&](const SkirmishDraft& draft) {
        draft.skirmish.terms = terms;
        setEnemyTroop(draft.skirmish.terms, book.troops.front());
    }));
    table.make({Game::Skirmish, "skirmish.begin"});
    table.make({{Game::Skirmish, table[0].id}, "skirmish.wait"});
    int rounds = 0;
    for (; skirmishOf(table.campaign())->skirmish.stage == Skirmish::Stage::Rounds; ++rounds) {
        table.make({Game::Skirmish, "skirmish.proceed"});
    }
    const SkirmishView view = *skirmishOf(table.campaign());
    return {{"threat", view.threat()},
            {"difficulty", view.difficulty()},
            {"enemy_dice", view.skirmish.men.front().enemyDice},
            {"rounds", rounds}};
}

Json exchange(const Json& given) {
    Table table({soldier("officer", "Commander"), soldier("private", "Fighter")});
    const CharacterId id = table[1].id;
    table.play(setHouseRules(rulesOf(given).house()));
    table.make({Game::Skirmish, "skirmish.set_up"});
    table.make({Game::Skirmish, "skirmish.begin"});
    table.play(inSkirmish("set the scene", [&](const SkirmishDraft& draft) {
        draft.skirmish.terms.threat = given.at("threat").get<int>();
        draft.skirmish.terms.fright = false;
        draft.man(id).enemyDice = countOf(given.at("enemy_faces"));
        // The case is about the exchange, so he survives whatever it does.
        draft.combat.roster.edit(id, [](Character& character) { character.condition.ruledDead = false; });
        draft.man(id).bout.location = LocationId{"torso"};
    }));
    const auto typed = [&](const char* key) { return typedFaces(given.at(key)); };
    const auto view = [&] { return *skirmishOf(table.campaign()); };
    table.make({{Game::Skirmish, id}, "skirmish.enemy_roll"}, {typed("enemy_faces")});
    table.makeFirst(Game::Skirmish, "skirmish.roll", {typed("faces")}, id, Duty::Act);
    Json hit;
    if (awaitsWound(view().man(id))) {
        const Set set = exchangeOf(view(), view().man(id)).hit.value();
        hit = {set.width, set.height};
        table.make({Game::Skirmish, "skirmish.proceed"});
    }
    if (dutyOf(view(), view().man(id)) == Duty::Morale) {
        // A Collapse roll may come first, and the case is not about that.
        for (const ToDo& toDo : std::vector(table.campaign().combat->toDos)) {
            table.make({Game::Table, "table.waive", toDo.id});
        }
        table.makeFirst(Game::Skirmish, "skirmish.roll", {typed("morale_faces")}, id, Duty::Morale);
    }
    return {{"tally", talliesOf(view().skirmish).next},
            {"enemy_dice", view().man(id).enemyDice},
            {"shaken", view().man(id).bout.result->shakenBy},
            {"hit", hit}};
}

Json finale(const Json& given) {
    const Roll mine = rollOf(given.at("faces"));
    return {{"outcome",
             lowered(nameOf(endingOf(mine, mine.faces().back(), rollOf(given.at("enemy_faces")),
                                     given.at("difficulty"), storage::standardRulebook()->skirmish)))}};
}

Json forecast(const Json& given) {
    app::Scenario scenario{.rules = rulesOf(given), .runs = 20'000};
    for (const Json& man : given.at("party")) {
        Character character = newCharacter(CharacterId::random(), rules());
        for (const Stat stat : allStats) {
            setStat(character, stat, man.at("stats").at(lowered(nameOf(stat))));
        }
        for (const auto& skill : man.at("skills").items()) {
            setLevel(character, {{skill.key()}, {}}, skill.value(), rules());
        }
        character.arms = {{ArmId::random(), {"musket"}}};
        if (scenario.roster.all().empty()) {
            character.rank = RankId{"captain"};
        }
        scenario.roster.put(character);
    }
    Skirmish skirmish =
        newSkirmish({}, scenario.roster, rules(), scenario.rules->combat, scenario.rules->skirmish);
    skirmish.terms.threat = given.at("threat").get<int>();
    skirmish.terms.difficulty = given.at("difficulty").get<int>();
    skirmish.terms.leader = given.at("enemy_commander");
    scenario.game = skirmish;
    const Forecast found = app::Forecaster({scenario}, 1809).wait().front();
    return {{"win", found.share(found.wins)},
            {"stalemate", found.share(found.stalemates)},
            {"lose", found.share(found.losses())},
            {"killed", found.killed()}};
}

Json gambling(const Json& given) {
    Table table(std::vector<Character>{});
    for (std::size_t seat = 0; seat < given.at("hands").size(); ++seat) {
        const auto id = CharacterId::random();
        table.play(addCharacter(id, Role::Party));
        table.make({{Game::Cards, "newcomers"}, "cards.seat", id});
    }
    const int stake = given.at("stake");
    table.make({Game::Cards, "cards.stake"}, {}, {Money{stake}});
    int seat = 0;
    for (const Json& faces : given.at("hands")) {
        table.makeFirst(Game::Cards, "cards.hand", {typedFaces(faces)}, table[seat++].id);
    }
    table.make({Game::Cards, "cards.proceed"});
    Json payouts = Json::array();
    for (const Gambler& gambler : table.campaign().cards->seats) {
        payouts.push_back(gambler.total.pence + stake);
    }
    return {{"payouts", payouts}};
}

} // namespace

void addSkirmishAdapters(Adapters& adapters) {
    adapters["skirmish.setup"] = setup;
    adapters["skirmish.exchange"] = exchange;
    adapters["skirmish.finale"] = finale;
    adapters["skirmish.forecast"] = forecast;
    adapters["gambling"] = gambling;
}

} // namespace hmr
