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
    adapters["realm.battalion"] = [](const Json& given) {
        const Corps battalion{.morale = given.at("morale"),
                              .strength = given.at("strength"),
                              .shock = given.value("shock", false),
                              .poorlyTrained = given.value("poorly_trained", false),
                              .noElites = given.value("no_elites", false),
                              .detachable = given.value("detachable", false),
                              .reserve = given.value("garrison", false)};
        return Json{{"cost", priceOf(battalion, book().realm.figures).total()}};
    };
    adapters["realm.fortress"] = [](const Json& given) {
        return Json{{"dice", fortressDice(given.at("batteries"), given.at("embrasures"), given.at("breaches"),
                                          book().realm.figures)
                                 .total()}};
    };
}

} // namespace hmr
