#include "rules/realm/field_plan.h"
#include "rules/realm/marches.h"
#include "rules/realm/prices.h"
#include "rules/realm/provinces.h"
#include "rules/realm/sieges.h"
#include "rules/realm/stations.h"
#include "rules/realm/supply.h"
#include "rules/realm/wars.h"
#include "storage/campaign/campaign_file.h"
#include "support/catch.h"
#include "support/iberia.h"

#include <algorithm>

namespace hmr {
namespace {

Iberia::Rule placing(const Iberia& map, FieldArmyId id, const std::string& to) {
    return [id, at = map.area(to).id](const RealmDraft& draft) { arrive(draft, id, at); };
}

TEST_CASE("On a 3 the light troops may go on, as a van") {
    Iberia map;
    const auto goesOn3 = [&](const Corps& corps) {
        return marchNeeds(map.view(), corps, map.area("Madrid")).total() <= 3;
    };
    for (const Branch branch : {Branch::LightCavalry, Branch::MediumCavalry, Branch::Skirmishers,
                                Branch::Pioneers, Branch::Battery}) {
        CHECK(goesOn3({.branch = branch, .horse = true}));
        CHECK(goesOn3({.branch = branch, .poorlyTrained = true, .horse = true}) ==
              (branch == Branch::LightCavalry));
    }
    for (const Branch branch : {Branch::Line, Branch::HeavyCavalry, Branch::Sappers, Branch::Battery}) {
        CHECK(!goesOn3({.branch = branch}));
    }
    CHECK(marchNeeds(map.view(), {.reserve = true}, map.area("Madrid")).total() > 6);

    const CorpsId foot = map.raise("Leon");
    const CorpsId horse = map.raise("Leon", {.branch = Branch::MediumCavalry});
    const FieldArmyId army = map.field(map.spain, "Madrid");
    CHECK_SAYS(map.refusal(map.march(army, "Lisbon")), "does not adjoin");
    map.make(map.march(army, "Talavera"));
    map.make(map.march(army, "Alcantara"), {"3", "2"});
    const FieldArmy van = map.view().army(map.corps(horse).army.value());
    CHECK(van.area == map.area("Alcantara").id);
    CHECK(van.leader != map.view().army(army).leader);
    CHECK(map.view().army(map.corps(foot).army.value()).area == map.area("Talavera").id);
    CHECK_SAYS(map.refusal(map.march(van.id, "Abrantes")), "has moved two areas");
}

TEST_CASE("Supply follows friendly ground or a river, and its want costs 1 morale however long it lasts") {
    Iberia map;
    map.goToWar();
    const CorpsId foot = map.raise("Beira", {.morale = 5});
    const FieldArmyId army = map.field(map.portugal, "Talavera");
    const auto line = [&] { return supplyLines(map.view()).at(0); };
    REQUIRE(!line().empty());
    CHECK(line().back().area == map.area("Lisbon").id);
    map.order([&](const RealmDraft& draft) {
        draft.theatre.ships.push_back(
            {.id = ShipId::random(), .realm = map.spain, .area = map.area("Alcantara").id});
    });
    CHECK(line().empty());
    map.order([&](const RealmDraft& draft) {
        arrive(draft, army, map.area("Alcantara").id);
        arrive(draft, army, map.area("Talavera").id);
        draft.realm(map.spain).invadedAt.reset();
    });
    CHECK(!line().empty());

    map.order(placing(map, army, "Alicante"));
    REQUIRE(isDesert(map.view().atlas(), map.area("Alicante")));
    for (int week = 0; week < 3; ++week) {
        map.make(Iberia::nextWeek());
    }
    CHECK(moraleOf(map.view(), map.corps(foot)).total() == 3);
    CHECK(marchNeeds(map.view(), map.corps(foot), map.area("Alicante")).total() == 6);
    map.make(map.march(army, "Albacete"));
    CHECK(!map.view().army(army).hungry);
}

TEST_CASE("An enemy at a fortress cuts the road through it, and when beaten does not fall back into it") {
    Iberia map;
    map.goToWar();
    map.raise("Beira");
    map.raise("Leon");
    CHECK_SAYS(map.refusal({{Game::Realms, "area", map.area("Coimbra").id}, "realm.form_army", map.spain}),
               "is not the ground of");
    const FieldArmyId ours = map.field(map.portugal, "Ciudad Rodrigo");
    REQUIRE(!supplyLines(map.view()).at(0).empty());
    const FieldArmyId theirs = map.field(map.spain, "Almeida");
    CHECK(std::ranges::count(supplyLines(map.view()).at(0), map.area("Almeida").id, &Supply::Stage::area) ==
          0);

    map.order(placing(map, ours, "Almeida"));
    map.settle("Almeida", 1, {""});
    CHECK(map.view().ownerOf(map.view().area(map.view().army(theirs).area)) == map.spain);
}

TEST_CASE("A ceded province ends its new owner's sieges there, and its points stay spent") {
    Iberia map;
    map.goToWar();
    map.raise("Beira");
    map.raise("Leon");
    const FieldArmyId army = map.field(map.portugal, "Ciudad Rodrigo");
    map.order([&](const RealmDraft& draft) { laySiege(draft, army); });
    REQUIRE(map.view().theatre.sieges.size() == 1);
    map.order([&](const RealmDraft& draft) { cede(draft, map.province("Leon").id, map.portugal); });
    CHECK(map.view().theatre.sieges.empty());
    CHECK(accountsOf(map.view(), map.province("Leon")).at(Purse::Infantry).spent.total() == 8);
}

TEST_CASE("An invaded realm calls its militia, unless the province will not serve") {
    Iberia map;
    map.goToWar();
    map.afflict("Extremadura", Bane::Disloyal);
    const FieldArmyId army = map.field(map.portugal, "Abrantes");
    map.field(map.spain, "Medellin");
    map.order(placing(map, army, "Alcantara"));
    CHECK(map.tasks().empty());
    CHECK_SAYS(remindersOf(map.view()).at(0), "good scouting");
    map.order(placing(map, army, "Talavera"));
    CHECK_SAYS(map.refusal(Iberia::nextWeek()), "calls out its militia");
    map.attend("militia", {"7", "3"});
    CHECK(map.view().theatre.corps.size() == 4);
    CHECK(std::ranges::count(map.view().theatre.corps, true, &Corps::poorlyTrained) == 3);
}

TEST_CASE("Peasants revolt, exiles enlist, and the peace settles both") {
    Iberia map;
    map.afflict("Leon", Bane::Rebellious);
    map.afflict("Leon", Bane::WildGeese);
    map.afflict("Andalusia", Bane::Disputed);
    CHECK(map.tasks().empty());
    map.goToWar();
    map.attend("may revolt", {"3"});
    CHECK(map.province("Leon").rebels == 0);
    map.make(Iberia::nextWeek());
    map.attend("may revolt", {"4", "2"});
    map.attend("Rebels", {"2", "3"});
    CHECK(rebelsText(map.province("Leon")) ==
          "5 battalions of militia, with 2 brigade commanders and an army commander");
    map.attend("Wild Geese");
    CHECK(map.view().theatre.corps.size() == 2);
    CHECK(geeseLeft(map.view(), map.spain) == 0);

    map.order([&](const RealmDraft& draft) { setFooting(draft, map.portugal, map.spain, Footing::Peace); },
              {"2", "2"});
    CHECK(map.view().theatre.corps.empty());
    CHECK(map.view().realm(map.province("Leon").realm.value()).name == "Duchy of Leon");
    CHECK(map.province("Andalusia").realm == map.portugal);
    CHECK(timesIn(&map.province("Andalusia"), Bane::Disputed) == 1);
}

TEST_CASE("Poor troops and a corrupt governor tell in a battle, whose result goes in the journal") {
    Iberia map;
    map.goToWar();
    for (const Bane bane : {Bane::Corrupt, Bane::PoorInfantry}) {
        map.afflict("Leon", bane);
    }
    map.afflict("Beira", Bane::PoorCavalry);
    const CorpsId foot = map.raise("Leon", {.morale = 6});
    const CorpsId horse = map.raise("Beira", {.branch = Branch::MediumCavalry});
    map.field(map.spain, "Vigo");
    map.field(map.portugal, "Vigo");
    CHECK(moraleOf(map.view(), map.corps(horse)).total() == 3);
    map.attend("governor", {"2"});
    CHECK(moraleOf(map.view(), map.corps(foot)).total() == 4);
    map.settle("Vigo", 1, {"2"});
    CHECK(moraleOf(map.view(), map.corps(foot)).total() == 5);
    CHECK(map.view().holderOf(map.area("Vigo")) == map.portugal);
    CHECK(map.campaign().journal->notes.back()->title == "The battle of Vigo");
}

TEST_CASE("A siege digs, breaches and mends as the worked example says") {
    Iberia map;
    map.goToWar();
    for (int index = 0; index < 4; ++index) {
        map.raise("Beira", {.strength = 3, .digging = true});
    }
    const FieldArmyId army = map.field(map.portugal, "Badajoz");
    for (int index = 0; index < 3; ++index) {
        map.raise("Leon", {.branch = Branch::Battery, .reserve = true});
    }
    const CorpsId garrison = map.raise("Leon", {.reserve = true, .digging = true});
    map.field(map.spain, "Badajoz");
    map.attend("may besiege Badajoz");
    const RealmFigures figures = map.view().rules.figures;
    const auto siege = [&] { return map.view().theatre.sieges.at(0); };
    CHECK(diggingOf(corpsAt(map.view(), siege(), true), figures).total() == 12);
    CHECK(fortressDice(map.view(), siege()).total() == 6);
    map.raise("Beira", {.branch = Branch::Sappers, .strength = 1, .army = army});
    map.order([&](const RealmDraft& draft) {
        draft.theatre.sieges[0].building = Earthwork::Redoubt;
        draft.theatre.sieges[0].wallHits = 12;
        digIn(draft, army);
    });
    CHECK(map.view().army(army).works == 6);
    CHECK_SAYS(map.objection([&](const RealmDraft& draft) { digIn(draft, army); }), "no engineers");
    CHECK(fortressDice(map.view(), siege()).total() == 4);

    const About besieged(Game::Realms, "siege", siege().id);
    map.make({besieged, "realm.siege_fight", SiegeFight::Sortie}, {"7"});
    CHECK(std::ranges::count(map.view().theatre.corps, true, &Corps::caught) == 4);
    map.make({besieged, "realm.siege_day"});
    map.make({besieged, "realm.siege_fight", SiegeFight::Storm}, {"7"});
    CHECK(map.corps(garrison).caught);
    map.make(Iberia::nextWeek());
    CHECK(siege().days == 6);
    CHECK(inchesOf(siege(), Earthwork::Redoubt, figures) == 36);
    CHECK(breachesOf(siege(), figures) == 1);
    map.make({besieged, "realm.fortress_falls"});
    CHECK(map.view().holderOf(map.area("Badajoz")) == map.portugal);
    CHECK(strengthOf(map.corps(garrison)) == 0);
}

TEST_CASE("A battlefield has what its area calls for") {
    Iberia map;
    const auto features = [&](const char* name) { return featuresOf(map.view(), map.area(name)); };
    CHECK(features("Huelva").streams == 3);
    CHECK(features("Cuenca").streams == 2);
    CHECK(features("Corunna").streams == 1);
    CHECK(features("Alicante").streams == 0);
    CHECK(features("Madrid").cityBlocks == 3);
    CHECK(features("Cordova").cityBlocks == 2);
    CHECK(features("Abrantes").contours == 1);
    CHECK(features("Abrantes").bridges.size() == 1);
    CHECK(features("Teruel").contours == 2);
    CHECK(!contains(features("Valencia").roads, &map.area("Alicante")));

    std::vector<std::string> dice(neighboursOf(map.view().atlas(), map.area("Braganza").id).size(), "11");
    const int passes = countOf(dice);
    dice.insert(dice.begin(), "4");
    map.order([&](const RealmDraft& draft) { planField(draft, map.area("Braganza").id); }, dice);
    const auto count = [&](Drawing::Shape::Kind kind) {
        return std::ranges::count(drawingOf(map.view(), map.view().theatre.plans.at(0)).shapes, kind,
                                  &Drawing::Shape::kind);
    };
    CHECK(count(Drawing::Shape::Kind::Pass) == passes);
    CHECK(count(Drawing::Shape::Kind::Block) == 1 + 4);
    CHECK(count(Drawing::Shape::Kind::Ford) == 2);

    map.raise("Beira", {.branch = Branch::Pioneers, .strength = 1});
    map.order([army = map.field(map.portugal, "Braganza")](const RealmDraft& draft) {
        beginBridge(draft, army);
        nextWeek(draft);
    });
    CHECK(count(Drawing::Shape::Kind::Bridge) == 3);
}

TEST_CASE("A theatre that refers to what is not there is refused, with the place") {
    Iberia map;
    map.raise("Leon");
    map.field(map.spain, "Madrid");
    const std::string text = bytesOf(map.campaign());
    for (const auto& [id, place] :
         {std::pair{toHex(map.area("Vigo").id.bits), "theatre.atlas.ways"},
          {toHex(map.province("Galicia").id.bits), "theatre.atlas.areas[0].province"}}) {
        std::string broken = text;
        broken.replace(broken.find(id), id.size(), toHex({1, 2}));
        const auto loaded = storage::readCampaign(broken);
        REQUIRE(!loaded);
        CHECK_SAYS(loaded.error().place, place);
    }
}

} // namespace

} // namespace hmr
