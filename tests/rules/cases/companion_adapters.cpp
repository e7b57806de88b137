#include "core/text.h"
#include "rules/battle/sequence.h"
#include "rules/campaign/battle_commands.h"
#include "rules/cases/adapters.h"
#include "rules/realm/prices.h"
#include "rules/realm/sieges.h"
#include "rules/regiment/army_list.h"
#include "rules/regiment/fate.h"
#include "rules/warband/lists.h"
#include "rules/warband/loading.h"
#include "storage/campaign/rulebook_file.h"
#include "support/iberia.h"
#include "support/mess.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

namespace hmr {

namespace {

const Rulebook& book() {
    return *storage::standardRulebook();
}

/// Plays as a GM who overrules nothing. He picks the last option of any choice, and the app rolls the dice.
class StrictGm : public Context {
public:
    /// Makes the move on `campaign` and returns true, unless it is not on offer or is refused.
    bool make(Campaign& campaign, const MoveId& id) {
        const std::vector<Move> moves = movesFor(campaign, Viewer::gm(), id.about);
        const auto move = std::ranges::find(moves, id, &Move::id);
        try {
            Campaign changed = campaign;
            if (move != moves.end()) {
                commandFor(*move, Viewer::gm(), {})->apply(changed, *this);
                campaign = changed;
            }
        } catch (const Refusal&) {
            return false;
        }
        return move != moves.end();
    }

    void expect(std::span<const RollPrompt> /*prompts*/) override {}

    Roll roll(const RollPrompt& /*prompt*/) override { throw std::logic_error("no pool is rolled here"); }

    DiceResult rollPlain(const ThrowPrompt& prompt) override {
        thrown.push_back(prompt);
        return throwWith(prompt.dice, dice_);
    }

    int choose(const ChoicePrompt& prompt) override {
        return prompt.objection  ? prompt.preset
               : prompt.measured ? static_cast<int>(std::lround(inches * 10))
                                 : prompt.options.back().value;
    }

    void note(Event /*event*/) override {}

    /// The answer to any question of distance.
    double inches = 1;
    std::vector<ThrowPrompt> thrown;

private:
    DiceSource dice_{1};
};

const RegimentInfo& regimentIn(const Json& given) {
    return byId(book().regiment.regiments, RegimentId{given.at("regiment")});
}

const Grade& gradeIn(const Json& given) {
    return byId(book().regiment.grades, GradeId{given.at("rank")});
}

Json admission(const Json& given) {
    Mess mess;
    const CharacterId man = mess.add("volunteer", "", given.at("social_level"));
    Campaign campaign = mess.campaign();
    const bool applies =
        StrictGm().make(campaign, {{Game::Careers, "regiment", regimentIn(given).id}, "career.apply", man});
    // No dice are asked for when admission is certain, so the figure comes from the rule.
    return {{"needs",
             applies ? Json(admissionNeeds(regimentIn(given), given.at("social_level")).value()) : Json()}};
}

/// Has the unit fire at a line of infantry in the first step that allows it. Returns the prompt for its dice.
std::optional<ThrowPrompt> fireAt(double inches, const char* move, UnitKind kind,
                                  const std::function<void(Unit&)>& prepare) {
    Table table;
    const auto battle = BattleId::random();
    const auto firer = UnitId::random();
    table.play(addBattle(battle));
    table.play(inBattle(battle, "deploy", [&](const BattleDraft& draft) {
        addUnit(draft.battle, firer, draft.battle.brigades.at(0).id, kind, draft.rules);
        prepare(draft.unit(firer));
        const auto target = UnitId::random();
        addUnit(draft.battle, target, draft.battle.brigades.at(1).id, UnitKind::Infantry, draft.rules);
        draft.unit(target).order = Order::Line;
    }));
    for (int step = 1; step <= countOf(battleSteps()); ++step) {
        Campaign campaign = table.campaign();
        StrictGm gm;
        gm.inches = inches;
        gm.make(campaign, {{Game::Battles, battle}, "battle.go_to_step", step});
        if (gm.make(campaign, {{Game::Battles, battle, firer}, move})) {
            return gm.thrown.at(0);
        }
    }
    return std::nullopt;
}

Json artillery(const Json& given) {
    const auto fire = fireAt(given.at("inches"), "battle.guns", UnitKind::FootBattery,
                             [](Unit& unit) { unit.order = Order::Unlimbered; });
    // The first term is such as "close range for guns".
    const std::string reason = fire ? std::string(fire->needs.terms.at(0).label) : "";
    return {{"band", fire ? Json(reason.substr(0, reason.find(' '))) : Json()}};
}

Json volley(const Json& given) {
    const auto fire = fireAt(1, "battle.volley", UnitKind::Infantry, [&](Unit& unit) {
        setPower(unit, {given.at("nation")}, book().battle);
        unit.figures = given.at("figures");
        unit.hits = given.at("hits");
        unit.order = Order::Line;
    });
    return {{"dice", fire ? Json(fire->count.total()) : Json()}};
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
    Campaign campaign = map.campaign();
    StrictGm gm;
    bool legal = gm.make(campaign, {unit, "realm.morale", given.at("morale").get<int>()}) &&
                 gm.make(campaign, {unit, "realm.strength", given.at("strength").get<int>()});
    for (const auto& [key, option] : {std::pair{"shock", "Shock"},
                                      {"poorly_trained", "Poorly trained"},
                                      {"no_elites", "No elites"},
                                      {"detachable", "Detachable skirmishers"},
                                      {"garrison", "Garrison"}}) {
        const std::vector<Move> moves = map.moves(unit);
        legal = legal && (!given.value(key, false) ||
                          gm.make(campaign, std::ranges::find(moves, option, &Move::label)->id));
    }
    Corps bought = byId(campaign.theatre->corps, id);
    bought.guns = false;
    return {{"cost", legal ? Json(priceOf(bought, book().realm.figures).total()) : Json()}};
}

} // namespace

void addCompanionAdapters(Adapters& adapters) {
    adapters["regiment.admission"] = admission;
    adapters["regiment.commission"] = commission;
    adapters["regiment.outcome"] = outcome;
    adapters["battle.artillery"] = artillery;
    adapters["battle.volley"] = volley;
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
