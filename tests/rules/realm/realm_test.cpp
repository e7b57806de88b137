#include "rules/realm/marches.h"
#include "rules/realm/marriages.h"
#include "rules/realm/nobility.h"
#include "rules/realm/prices.h"
#include "rules/realm/ships.h"
#include "rules/realm/wars.h"
#include "storage/campaign/rulebook_file.h"
#include "support/catch.h"
#include "support/iberia.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace hmr {
namespace {

int price(const Corps& corps) {
    return priceOf(corps, storage::standardRulebook()->realm.figures).total();
}

std::string joined(const Objections& faults) {
    return fmt::format("{}", fmt::join(faults, " "));
}

std::vector<int> yields(const Iberia& map, const std::string& province) {
    std::vector<int> points;
    std::ranges::transform(allPurses, std::back_inserter(points), [&](Purse purse) {
        return yieldOf(map.view(), map.province(province), purse).total();
    });
    return points;
}

TEST_CASE("A realm's size gives its title, and its provinces and cities its leaders") {
    Iberia map;
    map.order([&](const RealmDraft& draft) {
        cede(draft, map.province("Estremadura").id, std::nullopt);
        cede(draft, map.province("Alentejo").id, std::nullopt);
    });
    CHECK(dignityOf(map.view(), map.view().realm(map.portugal)).name == "Duchy");
    CHECK_SAYS(joined(faultsOf(map.view(), map.view().realm(map.portugal))), "no capital");
    CHECK(commandersOf(map.view(), map.spain).at(1).name == "Prince of Madrid");
    CHECK(commandersOf(map.view(), map.spain).at(2).name.starts_with("Grand Duke"));

    map.order([&](const RealmDraft& draft) { cede(draft, map.province("Leon").id, std::nullopt); });
    CHECK(dignityOf(map.view(), map.view().realm(map.spain)).name == "Principality");
    const auto leaders = commandersOf(map.view(), map.spain);
    CHECK(seatsOf(map.view(), map.spain).size() == 5);
    CHECK(std::ranges::count(leaders, "Wing or army", &Commander::command) == 3);
    CHECK(std::ranges::count(leaders, "Brigade", &Commander::command) == 2 + 3);
    CHECK(leaders.front().command == "Army, as a monarch");
    CHECK(map.view().isFortress(map.area("Madrid")));

    map.order([&](const RealmDraft& draft) {
        draft.realm(map.spain).female = draft.realm(map.spain).consort = true;
    });
    CHECK(commandersOf(map.view(), map.spain).front().name == "The Grand Duke");
    map.afflict("Andalusia", Bane::NoIssue);
    CHECK(seatsOf(map.view(), map.spain).size() == 4);
    map.order([&](const RealmDraft& draft) { cede(draft, map.province("Catalonia").id, map.portugal); });
    CHECK_SAYS(joined(faultsOf(map.view(), map.view().realm(map.portugal))), "should adjoin");
}

TEST_CASE("The capital's advantage is free, and any other rolls a disadvantage that it does not cancel") {
    Iberia map;
    const auto taking = [&](const char* province, const char* boon) {
        return
            [id = map.province(province).id, boon](const RealmDraft& draft) { takeBoon(draft, id, {boon}); };
    };
    map.order(taking("New Castile", "rich"));
    CHECK(!map.province("New Castile").endowments.at(0).bane);
    map.order(taking("New Castile", "guards"), {"1", "2", "3", "10", "12"});
    CHECK(map.province("New Castile").endowments.at(1).bane == Bane::Primitive);
    map.order(taking("Leon", "foundry"), {"12", "4"});
    map.order(taking("Leon", "fortified"), {"4", "7"});
    map.order(taking("Leon", "woodsmen"), {"7"});
    CHECK(timesIn(&map.province("Leon"), Bane::WildGeese) == 2);
    CHECK(map.view().isFortress(map.area("Salamanca")));
    map.order([&](const RealmDraft& draft) { setBorder(draft, map.province("Beira").id, true); });
    CHECK_SAYS(map.objection(taking("Beira", "rich")), "no other advantages");
    CHECK(yields(map, "Beira") == std::vector{40, 22, 24, 16});
}

TEST_CASE("A province's points buy their own arm, and special points top up any") {
    Iberia map;
    CHECK(yields(map, "Leon") == std::vector{100, 52, 32, 20});
    CHECK(yields(map, "Alentejo") == std::vector{52, 24, 16, 12});
    map.afflict("Leon", Bane::LowPopulation);
    map.afflict("Leon", Bane::Primitive);
    CHECK(yields(map, "Leon") == std::vector{75, 39, 16, 20});

    map.raise("Alentejo", {.branch = Branch::Battery, .morale = 5, .calibre = Calibre::Field, .horse = true});
    map.raise("Alentejo", {.branch = Branch::Skirmishers, .morale = 5, .strength = 1});
    const auto accounts = accountsOf(map.view(), map.province("Alentejo"));
    CHECK(accounts.at(Purse::Artillery).spent.total() == 18);
    CHECK(accounts.at(Purse::Cavalry).spent.total() == 4);
    CHECK(accounts.at(Purse::Special).spent.total() == 8 + 2);
    CHECK_SAYS(map.objection([&](const RealmDraft& draft) {
        buyCorps(draft, CorpsId::random(), map.province("Alentejo").id, Branch::Sappers);
    }),
               "4 points short");
}

TEST_CASE("Units cost what the worked examples say") {
    for (const auto& [morale, small, large] : {std::array{4, 8, 10}, {5, 12, 15}, {6, 16, 20}, {7, 20, 25}}) {
        CHECK(price({.morale = morale}) == small);
        CHECK(price({.morale = morale, .strength = 3}) == large);
    }
    CHECK(price({.morale = 6, .strength = 3, .shock = true}) == 25);
    CHECK(price({.morale = 7, .strength = 3, .shock = true}) == 30);
    CHECK(price({.poorlyTrained = true, .noElites = true}) == 4);
    CHECK(price({.poorlyTrained = true, .noElites = true, .reserve = true}) == 2);
    CHECK(price({.guns = true, .detachable = true}) == 11);
    CHECK(price({.branch = Branch::Skirmishers, .morale = 5, .strength = 1}) == 8);
    CHECK(price({.branch = Branch::Skirmishers, .morale = 5, .strength = 1, .poorlyTrained = true}) == 7);
    CHECK(price({.branch = Branch::LightCavalry, .morale = 5, .strength = 1}) == 9);
    CHECK(price({.branch = Branch::LightCavalry, .morale = 5, .strength = 1, .lances = true}) == 10);
    CHECK(price({.branch = Branch::LightCavalry, .morale = 5, .strength = 1, .skirmishOnly = true}) == 8);
    CHECK(price({.branch = Branch::HeavyCavalry, .morale = 6, .strength = 3}) == 36);
    CHECK(price({.branch = Branch::MediumCavalry, .poorlyTrained = true}) == 10);
    CHECK(price({.branch = Branch::Battery, .strength = 1, .calibre = Calibre::Siege}) == 11);
    CHECK(price({.branch = Branch::Battery, .strength = 1, .calibre = Calibre::Mortars}) == 4);
    CHECK(price({.branch = Branch::Battery, .strength = 1, .calibre = Calibre::Heavy, .reserve = true}) == 3);
    CHECK(price({.branch = Branch::NavalBattery, .morale = 5, .strength = 1, .calibre = Calibre::Heavy}) ==
          11);
    CHECK(price({.branch = Branch::Sappers, .morale = 6, .strength = 1}) == 9);
}

TEST_CASE("An illegal force says why") {
    Iberia map;
    const auto faults = [&] { return joined(faultsInForces(map.view(), map.spain)); };
    for (int index = 0; index < 11; ++index) {
        map.raise(index % 2 == 0 ? "Leon" : "Andalusia", {.morale = index < 3 ? 6 : 4, .guns = true});
    }
    CHECK(faults().empty());
    map.order([](const RealmDraft& draft) { draft.theatre.corps.back().morale = 7; });
    CHECK_SAYS(faults(), "Only 1 battalion in 3");
    CHECK_SAYS(faults(), "needs Guards");
    map.raise("Leon", {.morale = 5, .shock = true});
    CHECK_SAYS(faults(), "shock needs morale 6");
    CHECK_SAYS(faults(), "must have battalion guns");
    map.afflict("Leon", Bane::SmallHorses);
    map.afflict("Leon", Bane::Brigandage);
    map.raise("Leon", {.branch = Branch::HeavyCavalry});
    map.raise("Leon", {.branch = Branch::Battery, .calibre = Calibre::Heavy, .horse = true});
    CHECK_SAYS(faults(), "small horses");
    CHECK_SAYS(faults(), "only light and field batteries");
    CHECK_SAYS(faults(), "against its brigands");
    map.raise("Leon", {.branch = Branch::LightCavalry, .policing = map.province("Leon").id});
    CHECK(faults().find("brigands") == std::string::npos);
}

TEST_CASE("Ships have the guns, men and room of their masts, and can be sunk") {
    Iberia map;
    const auto id = ShipId::random();
    map.order([&](const RealmDraft& draft) {
        draft.theatre.ships.push_back(newShip(draft.view(), id, map.province("Andalusia"), 4));
    });
    const auto ship = [&] { return byId(map.view().theatre.ships, id); };
    CHECK(mastsOf(map.view(), map.province("Andalusia")).total() == 4);
    CHECK(faultsInYards(map.view(), map.province("Andalusia")).empty());
    CHECK(batteriesOf(map.view(), ship()).total() == 8);
    CHECK(sailorsOf(map.view(), ship()).total() == 8);
    CHECK(marinesOf(map.view(), map.spain) == 2);
    CHECK(broadsideOf(map.view(), ship(), true).total() == 7);
    CHECK(broadsideOf(map.view(), ship(), false).total() == 8);

    map.order([&](const RealmDraft& draft) {
        draft.theatre.ships[0].landed = 3;
        draft.theatre.ships[0].crossed = true;
    });
    CHECK(roomIn(map.view(), ship()).total() == 6);
    CHECK(moraleOf(map.view(), ship()).total() == 3);
    map.raise("Leon", {.branch = Branch::MediumCavalry, .strength = 3, .ship = id});
    CHECK(roomIn(map.view(), ship()).total() == 0);
    CHECK(moraleOf(map.view(), map.corps(map.raise("Leon", {.ship = id}))).total() == 3);
    CHECK_SAYS(joined(faultsInForces(map.view(), map.spain)), "overloaded");
    map.raise("Leon", {.branch = Branch::NavalBattery, .strength = 1, .ship = id});
    CHECK(sailorsOf(map.view(), ship()).total() == 10);

    map.order([&](const RealmDraft& draft) { hitShip(draft, id, 7); }, {"1", "2", "3", "3", "3", "5", "6"});
    CHECK(conditionOf(map.view(), ship()) == "exhausted, T crossed");
    CHECK_SAYS(map.log(), "is hit in the crew (5), the hull (1) and the rigging (1)");
    map.order([&](const RealmDraft& draft) { hitShip(draft, id, 11); }, std::vector<std::string>(11, "1"));
    CHECK(ship().sailorsLost == 10);
    std::vector<std::string> typed(11, "4");
    typed.insert(typed.end(), {"1", "2", "1"});
    map.order([&](const RealmDraft& draft) { hitShip(draft, id, 11); }, typed);
    CHECK(conditionOf(map.view(), ship()) == "sunk");
    CHECK(std::ranges::count_if(map.view().theatre.corps,
                                [&](const Corps& corps) { return strengthOf(corps) > 0; }) == 1);
    CHECK_SAYS(map.refusal(MoveId({Game::Realms, id}, "realm.sail")), "has sunk");
    map.play(
        editAtlas("", [&](Atlas& atlas) { byId(atlas.areas, map.area("Cadiz").id).port = Port::River; }));
    CHECK_SAYS(joined(faultsInYards(map.view(), map.province("Andalusia"))), "no ship of more than 2 masts");
}

TEST_CASE("Brides are graded, compete for neutrals, and bring dowries with their own loyalty") {
    Iberia map;
    const auto grading = [&](const char* city, int grade) {
        return [id = map.area(city).id, grade](const RealmDraft& draft) { setGrade(draft, id, grade); };
    };
    const auto offering = [&](const char* bride, const char* groom) {
        return [from = map.area(bride).id, to = map.area(groom).id](const RealmDraft& draft) {
            propose(draft, from, to);
        };
    };
    CHECK_SAYS(map.objection(offering("Oporto", "Burgos")), "painted");
    CHECK_SAYS(map.objection(grading("Madrid", 3)), "No more than half");
    map.order(grading("Oporto", 2));
    map.order(grading("Madrid", 3));
    CHECK(brideOf(map.view(), map.area("Madrid").id) == "Princess of Madrid");
    map.order(offering("Oporto", "Burgos"), {"2", "3", "2"});
    CHECK(map.view().theatre.marriages.at(0).id == map.area("Madrid").id);

    map.order(offering("Oporto", "Seville"), {"3"});
    CHECK_SAYS(map.log(), "Spain refuses");
    map.order(offering("Oporto", "Seville"), {"1"});
    const CorpsId dowry = map.view().theatre.marriages.at(1).dowry.value();
    CHECK(map.corps(dowry).guns);
    map.goToWar();
    CHECK(moraleOf(map.view(), map.corps(dowry)).total() == 3);
    map.order([&](const RealmDraft& draft) {
        draft.theatre.realms.push_back({RealmId::random(), "France"});
        draft.theatre.pacts = {{map.spain, map.portugal, Footing::Allied},
                               {map.spain, draft.theatre.realms.back().id, Footing::War}};
    });
    CHECK(moraleOf(map.view(), map.corps(dowry)).total() == 6);
    map.order([&](const RealmDraft& draft) { breakTreaty(draft, map.area("Oporto").id, map.spain); });
    CHECK(map.view().theatre.corps.empty());
    CHECK(charmOf(map.view(), map.area("Madrid").id).total() == 3);
    map.order(grading("Evora", 2));
    map.order(grading("Lisbon", 2));
    map.order(grading("Madrid", 4));
    CHECK_SAYS(map.objection(grading("Seville", 4)), "only one figure of grade 4");
}

} // namespace

} // namespace hmr
