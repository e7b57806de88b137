#include "core/text.h"
#include "rules/battle/sequence.h"
#include "rules/cases/adapters.h"
#include "rules/commands/battles.h"
#include "rules/commands/warbands.h"
#include "rules/realm/prices.h"
#include "rules/realm/sieges.h"
#include "rules/regiment/career.h"
#include "rules/regiment/fate.h"
#include "rules/regiment/month.h"
#include "rules/warband/lists.h"
#include "rules/warband/turn.h"
#include "storage/campaign/rulebook_file.h"
#include "support/iberia.h"
#include "support/mess.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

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
        // Guns list their ranges as "to 12″". He takes the first that reaches, or holds his fire.
        if (prompt.options.size() > 1 && prompt.options.back().label.starts_with("to ")) {
            const auto band =
                std::find_if(prompt.options.begin() + 1, prompt.options.end(), [&](const Option& option) {
                    return std::stoi(option.label.substr(option.label.rfind("to ") + 3)) >= inches;
                });
            return band == prompt.options.end() ? prompt.preset : band->value;
        }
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
    return byId(book().regiment.regiments, RegimentId{given.at("regiment").get<std::string>()});
}

const Grade& gradeIn(const Json& given) {
    return byId(book().regiment.grades, GradeId{given.at("rank").get<std::string>()});
}

/// The score that each roll needs, by what the roll is for.
using Needs = std::map<std::string, int>;

/// Makes the move, answering each roll with its lowest total and each choice with its preset.
Needs needsAskedBy(Table& table, const MoveId& id) {
    const Viewer gm = Viewer::gm();
    app::Play game(table.document);
    Needs asked;
    Status going = game.start(gm, id);
    while (going && game.pending(gm) != nullptr) {
        const Prompt prompt = game.promptsFor(gm).front();
        if (const auto* dice = std::get_if<ThrowPrompt>(&prompt)) {
            asked[dice->what] = dice->needs.total();
            going = game.answer(gm, dice->key, std::to_string(dice->dice.least()));
        } else {
            going = game.roll(gm, answerKeyOf(prompt));
        }
    }
    if (!going) {
        throw Refusal(going.error().text());
    }
    return asked;
}

/// Returns the score that the move asked for. No dice are asked for when the answer is certain, and then this
/// returns `shown`, which is the figure on the page.
Json scoreFor(const std::string& what, const Needs& asked, const DiceSpec& dice, std::optional<int> shown) {
    if (asked.contains(what)) {
        return asked.at(what);
    }
    if (shown && *shown > dice.least() && *shown <= dice.most()) {
        throw std::logic_error("no dice were asked for " + what);
    }
    return shown ? Json(*shown) : Json();
}

bool allows(const Table& table, const MoveId& id) {
    Table trial;
    trial.document = app::Document(table.campaign());
    return trial.refusal(id) == "it was done";
}

Json admission(const Json& given) {
    const RegimentInfo& regiment = regimentIn(given);
    Mess mess;
    const MoveId apply{{Game::Careers, "regiment", regiment.id},
                       "career.apply",
                       mess.add("volunteer", "", given.at("social_level"))};
    if (!allows(mess, apply)) {
        return {{"needs", nullptr}};
    }
    return {{"needs", scoreFor("admission to the " + regiment.name, needsAskedBy(mess, apply), {},
                               admissionNeeds(regiment, given.at("social_level")))}};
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
        if (gm.make(campaign, {{Game::Battles, battle, firer}, move}) && !gm.thrown.empty()) {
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
        setPower(unit, {given.at("nation").get<std::string>()}, book().battle);
        unit.figures = given.at("figures");
        unit.hits = given.at("hits");
        unit.order = Order::Line;
    });
    return {{"dice", fire ? Json(fire->count.total()) : Json()}};
}

/// A volunteer buys every step up to the rank, each at the lowest social level that allows it.
Json commission(const Json& given) {
    constexpr int highestTried = 20;
    Mess mess;
    const MoveId buy{
        {Game::Careers, mess.add("volunteer", given.at("regiment"))}, "career.rise", Rise::Purchase};
    const int purse = crownsOf(mess[0]);
    while (gradeOf(mess[0], mess.view().rules) != &byId(mess.view().rules.grades, gradeIn(given).id)) {
        int level = 0;
        do {
            mess.change(0, [next = ++level](Service& service) { service.level = next; });
        } while (level < highestTried && !allows(mess, buy));
        mess.make(buy);
    }
    // No move pays him, so his pay and status are read from the month's account.
    const MonthsAccount month = accountOf(mess.view(), mess[0]);
    return {{"price_from_ensign", purse - crownsOf(mess[0])},
            {"min_social_level", mess.service().level},
            {"pay", month.crowns.terms.at(0).value},
            {"status", month.status.total()}};
}

Json outcome(const Json& given) {
    const auto* const found =
        std::ranges::find(allOperations, given.at("mission").get<std::string>(),
                          [](Operation each) { return replaced(lowered(nameOf(each)), " ", "_"); });
    const Operation mission = allOperations.at(found - allOperations.begin());
    const RegimentInfo& regiment = regimentIn(given);
    Mess mess;
    const CharacterId man = mess.add(gradeIn(given).rank.text(), regiment.id.text());
    // The ministers send nobody, so that the regiment can be sent on this mission.
    mess.play(editArmy("begin", [](Army& army) { army.summer = Summer{.commitment = 1, .deployment = 1}; }));
    mess.make({{Game::Careers, "reinforcements"}, "career.send", regiment.id, mission});
    const FormationId formation = mess.view().summer().formations.at(0).id;
    const About campaigner(Game::Careers, "campaigner", man);
    mess.make({campaigner, "career.assign", man, Office::Line, formation});
    mess.make({campaigner, "career.conduct", -given.value("bravery", 0)});
    mess.make({{Game::Careers, "formation", formation}, "career.rule_result", given.at("result").get<int>()});
    const Fortunes shown =
        fortunesOf(stanceOf(mess.view(), mess.view().summer().men.at(0)).value(), book().regiment);
    const Needs asked = needsAskedBy(mess, {{Game::Careers, "summer"}, "career.fate", man});
    const auto score = [&](const char* what, const std::optional<Explained>& sum) {
        return scoreFor(what, asked, {2}, sum ? std::optional(sum->total()) : std::nullopt);
    };
    return {{"death", score("death", shown.death)},
            {"mention", score("a mention", shown.mention)},
            {"promotion", score("promotion", shown.promotion)},
            {"crowns", score("plunder", shown.crowns)}};
}

Json warbandList(const Json& given) {
    Hero hero{.mounted = given.at("mounted"), .level = given.at("level")};
    for (const auto& [troop, count] : given.at("troops").items()) {
        hero.squads.push_back({.troop = {troop}, .count = count});
    }
    return {{"pool", poolOf(hero, book().warband).total()}, {"spent", spentBy(hero, book().warband).total()}};
}

/// Begins an encounter between two lists of lone musketeers, one man against `foes`.
void meetMusketeers(Table& table, int foes) {
    for (const auto& [nation, men] : {std::pair{"sweden", 1}, {"poland", foes}}) {
        Warband list{
            WarbandId::random(), nation, {nation}, {{.id = HeroId::random(), .mounted = true, .level = 7}}};
        for (int man = 0; man < men; ++man) {
            list.heroes.at(0).squads.push_back(newSquad(SquadId::random(), {"regular"}, book().warband));
        }
        table.play(addWarband(list.id));
        table.play(editWarband(list.id, "list", [&](Warband& warband) { warband = list; }));
    }
    table.make({Game::Warbands, "warband.begin"});
}

/// A fresh enemy brings about each event. The GM lets him shoot out of phase, and waives whatever is due.
Json warbandReload(const Json& given) {
    using Answers = std::vector<std::string>;
    const std::map<std::string, Answers> shots{{"missed_saved", {"2", "3", "8", "0", "4"}},
                                               {"missed_failed_save", {"2", "3", "8", "0", "3"}},
                                               {"hit_saved", {"2", "3", "8", "1", "/4"}}};
    Table table;
    meetMusketeers(table, static_cast<int>(given.at("turns").size()));
    const auto view = [&] { return encounterOf(table.campaign()); };
    const auto party = [&](int index) {
        return About(Game::Warbands, view().encounter.parties.at(index).id);
    };
    const auto left = [&] { return view().encounter.parties.at(1).loads.at(0).turnsLeft; };
    table.make({party(1), "warband.load", 0, byId(book().warband.weapons, WarWeaponId{"musket"}).reload});
    int foe = 3;
    for (const std::string event : given.at("turns")) {
        if (event == "move") {
            table.make({party(1), "warband.move"});
        } else if (event == "melee") {
            table.make({party(foe++), "warband.charge"}, {"3", "4"});
            table.make({party(1), "warband.disengage"});
        } else if (event != "load") {
            Answers typed = shots.at(event);
            if (left() == 0 && event != "hit_saved") {
                typed.pop_back();
            }
            table.make({party(foe++), "warband.shoot"}, typed);
        }
        // A saved miss does not cost him the turn, which goes on to the next event.
        for (const int turn = view().encounter.turn;
             event != "missed_saved" && view().encounter.turn == turn;) {
            table.make({Game::Warbands, "warband.next_phase"},
                       std::ranges::any_of(tasksOf(view()), &WarbandTask::required) ? Answers{"2"}
                                                                                    : Answers{});
        }
    }
    return {{"turns_left", left()}};
}

/// The siege is laid and marked by moves. No move rolls the fortress's dice, which the page only shows.
Json fortress(const Json& given) {
    const RealmFigures& figures = book().realm.figures;
    Iberia map;
    map.goToWar();
    map.raise("Beira");
    map.field(map.portugal, "Badajoz");
    for (int battery = 0; battery < given.at("batteries"); ++battery) {
        map.raise("Leon", {.branch = Branch::Battery, .reserve = true});
    }
    map.field(map.spain, "Badajoz");
    map.attend("may besiege Badajoz");
    const About siege(Game::Realms, "siege", map.area("Badajoz").id);
    const int tenthsOfWall = given.at("embrasures").get<int>() * figures.embrasures.at(0);
    map.make({siege, "realm.wall"}, {}, {(tenthsOfWall + 9) / 10});
    map.make({siege, "realm.wall_hits"}, {}, {given.at("breaches").get<int>() * figures.hitsToBreach.at(1)});
    return {{"dice", fortressDice(map.view(), map.view().theatre.sieges.at(0)).total()}};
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
    adapters["realm.fortress"] = fortress;
}

} // namespace hmr
