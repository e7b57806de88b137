#include "core/text.h"
#include "rules/battle/fire.h"
#include "rules/cases/adapters.h"
#include "rules/realm/prices.h"
#include "rules/realm/sieges.h"
#include "rules/regiment/army_list.h"
#include "rules/regiment/fate.h"
#include "rules/warband/lists.h"
#include "rules/warband/loading.h"
#include "storage/campaign/rulebook_file.h"
#include "support/iberia.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>

namespace hmr {

namespace {

const Rulebook& book() {
    return *storage::standardRulebook();
}

Json orNull(const std::optional<int>& value) {
    return value ? Json(*value) : Json();
}

const RegimentInfo& regimentIn(const Json& given) {
    return byId(book().regiment.regiments, RegimentId{given.at("regiment")});
}

const Grade& gradeIn(const Json& given) {
    return byId(book().regiment.grades, GradeId{given.at("rank")});
}

Json commission(const Json& given) {
    const Commission terms = commissionOf(gradeIn(given), regimentIn(given));
    return {
        {"price_from_ensign", priceFromEnsign(gradeIn(given), regimentIn(given), book().regiment).total()},
        {"min_social_level", terms.level},
        {"pay", terms.pay},
        {"status", terms.status}};
}

Json outcome(const Json& given) {
    const auto* const mission =
        std::ranges::find(allMissions, given.at("mission").get<std::string>(),
                          [](Mission each) { return replaced(lowered(nameOf(each)), " ", "_"); });
    const Fortunes fortunes = fortunesOf({.mission = allMissions.at(mission - allMissions.begin()),
                                          .result = given.at("result"),
                                          .regiment = &regimentIn(given),
                                          .grade = &gradeIn(given),
                                          .conduct = -given.value("bravery", 0)},
                                         book().regiment);
    const auto needs = [](const std::optional<Explained>& sum) { return sum ? Json(sum->total()) : Json(); };
    return {{"death", fortunes.death.total()},
            {"mention", fortunes.mention.total()},
            {"promotion", needs(fortunes.promotion)},
            {"crowns", needs(fortunes.crowns)}};
}

Json warbandList(const Json& given) {
    Hero hero{.mounted = given.at("mounted"), .level = given.at("level")};
    for (const auto& [troop, count] : given.at("troops").items()) {
        hero.squads.push_back({.troop = {troop}, .count = count});
    }
    return {{"pool", poolOf(hero, book().warband).total()}, {"spent", spentBy(hero, book().warband).total()}};
}

Json warbandReload(const Json& given) {
    const std::map<std::string, ReloadEvent> names{{"load", ReloadEvent::Loads},
                                                   {"move", ReloadEvent::Moves},
                                                   {"missed_saved", ReloadEvent::MissedAndSaves},
                                                   {"missed_failed_save", ReloadEvent::MissedAndFails},
                                                   {"hit_saved", ReloadEvent::HitAndSaves},
                                                   {"melee", ReloadEvent::Melee}};
    const WarWeaponId id{"musket"};
    const WarWeapon& musket = byId(book().warband.weapons, id);
    int left = musket.reload;
    for (const Json& turn : given.at("turns")) {
        left = turnsAfter(left, names.at(turn), musket);
    }
    return {{"turns_left", left}};
}

/// Makes the move as a GM who overrules nothing, and returns whether it was made.
bool allowed(Table& table, const MoveId& id) {
    const std::vector<Move> moves = table.moves(id.about);
    const auto move = std::ranges::find(moves, id, &Move::id);
    const auto command = move == moves.end() ? Error{} : commandFor(*move, Viewer::gm(), {});
    return command && table.document.perform(*command);
}

/// Buys the battalion in a capital that has Guards, beside two plain ones that make room for an elite.
Json battalion(const Json& given) {
    Iberia map;
    const About capital(Game::Realms, map.province("Estremadura").id);
    map.make({capital, "realm.advantage", "guards"});
    for (int bought = 0; bought < 3; ++bought) {
        map.make({capital, "realm.buy", Branch::Line});
    }
    const CorpsId id = map.view().theatre.corps.back().id;
    const About unit(Game::Realms, id);
    bool legal = allowed(map, {unit, "realm.morale", given.at("morale").get<int>()}) &&
                 allowed(map, {unit, "realm.strength", given.at("strength").get<int>()});
    for (const auto& [key, option] : {std::pair{"shock", "Shock"},
                                      {"poorly_trained", "Poorly trained"},
                                      {"no_elites", "No elites"},
                                      {"detachable", "Detachable skirmishers"},
                                      {"garrison", "Garrison"}}) {
        const std::vector<Move> moves = map.moves(unit);
        legal = legal && (!given.value(key, false) ||
                          allowed(map, std::ranges::find(moves, option, &Move::label)->id));
    }
    Corps bought = map.corps(id);
    bought.guns = false;
    return {{"cost", legal ? Json(priceOf(bought, book().realm.figures).total()) : Json()}};
}

} // namespace

void addCompanionAdapters(Adapters& adapters) {
    adapters["regiment.admission"] = [](const Json& given) {
        return Json{{"needs", orNull(admissionNeeds(regimentIn(given), given.at("social_level")))}};
    };
    adapters["regiment.commission"] = commission;
    adapters["regiment.outcome"] = outcome;
    adapters["battle.artillery"] = [](const Json& given) {
        const auto band = bandAt(given.at("inches"), book().battle.figures);
        return Json{{"band", band ? Json(lowered(nameOf(*band))) : Json()}};
    };
    adapters["battle.volley"] = [](const Json& given) {
        const Unit unit{.power = {given.at("nation")},
                        .figures = given.at("figures"),
                        .hits = given.at("hits"),
                        .order = Order::Line};
        return Json{{"dice", volleyDice(unit, book().battle).total()}};
    };
    adapters["warband.list"] = warbandList;
    adapters["warband.reload"] = warbandReload;
    adapters["realm.battalion"] = battalion;
    adapters["realm.fortress"] = [](const Json& given) {
        return Json{{"dice", fortressDice(given.at("batteries"), given.at("embrasures"), given.at("breaches"),
                                          book().realm.figures)
                                 .total()}};
    };
}

} // namespace hmr
