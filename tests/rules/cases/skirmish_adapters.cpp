#include "app/forecaster.h"
#include "core/text.h"
#include "rules/campaign/house_rules.h"
#include "rules/campaign/table_commands.h"
#include "rules/cases/adapters.h"
#include "rules/character/creation.h"
#include "rules/character/skills.h"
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
    table.play(setUpSkirmish(SkirmishId::random()));
    table.play(inSkirmish("terms", [&](const SkirmishDraft& draft) {
        draft.skirmish.terms = terms;
        setEnemyTroop(draft.skirmish.terms, book.troops.front());
    }));
    table.play(proceedInSkirmish(table.campaign()));
    table.play(inSkirmish("wait", [&](const SkirmishDraft& draft) {
        declare(draft, table[0].id, {.kind = Intent::Kind::Wait});
    }));
    int rounds = 0;
    for (; skirmishOf(table.campaign())->skirmish.stage == Skirmish::Stage::Rounds; ++rounds) {
        table.play(proceedInSkirmish(table.campaign()));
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
    table.play(setUpSkirmish(SkirmishId::random()));
    table.play(proceedInSkirmish(table.campaign()));
    table.play(inSkirmish("set the scene", [&](const SkirmishDraft& draft) {
        draft.skirmish.terms.threat = given.at("threat").get<int>();
        draft.skirmish.terms.fright = false;
        draft.man(id).enemyDice = countOf(given.at("enemy_faces"));
        // The case is about the exchange, so he survives whatever it does.
        draft.combat.roster.edit(id, [](Character& character) { character.condition.ruledDead = false; });
        draft.man(id).bout.location = LocationId{"torso"};
    }));
    const auto typed = [&](const char* key) {
        std::string text = "/";
        for (const int face : given.at(key)) {
            text += std::to_string(face % dieFaces);
        }
        return text;
    };
    const auto view = [&] { return *skirmishOf(table.campaign()); };
    table.play(inSkirmish("enemy", [&](const SkirmishDraft& draft) { takeEnemyRoll(draft, id); }),
               {typed("enemy_faces")});
    table.play(inSkirmish("roll", [&](const SkirmishDraft& draft) { takeRoll(draft, id, Duty::Act); }),
               {typed("faces")});
    Json hit;
    if (awaitsWound(view().man(id))) {
        const Set set = exchangeOf(view(), view().man(id)).hit.value();
        hit = {set.width, set.height};
        table.play(proceedInSkirmish(table.campaign()));
    }
    if (dutyOf(view(), view().man(id)) == Duty::Morale) {
        table.play(
            inSkirmish("morale", [&](const SkirmishDraft& draft) { takeRoll(draft, id, Duty::Morale); }),
            {typed("morale_faces")});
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
    scenario.skirmish =
        newSkirmish({}, scenario.roster, rules(), scenario.rules->combat, scenario.rules->skirmish);
    scenario.skirmish.terms.threat = given.at("threat").get<int>();
    scenario.skirmish.terms.difficulty = given.at("difficulty").get<int>();
    scenario.skirmish.terms.leader = given.at("enemy_commander");
    const Forecast found = app::Forecaster({scenario}, 1809).wait().front();
    return {{"win", found.share(found.wins())},
            {"stalemate", found.share(found.stalemates())},
            {"lose", found.share(found.losses())},
            {"killed", found.killed()}};
}

Json gambling(const Json& given) {
    std::vector<Hand> hands;
    for (const Json& faces : given.at("hands")) {
        hands.push_back(handOf(rollOf(faces)));
    }
    const auto sharing =
        sharePot({given.at("stake").get<int>()}, hands, storage::standardRulebook()->gambling);
    Json payouts = Json::array();
    for (const Money payout : sharing->payouts) {
        payouts.push_back(payout.pence);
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
