#include "rules/realm/gazette.h"
#include "rules/realm/ships.h"
#include "rules/realm/sieges.h"
#include "rules/realm/wars.h"
#include "support/catch.h"
#include "support/iberia.h"

#include <algorithm>
#include <string>

namespace hmr {
namespace {

template <class Subject, class... Details>
MoveId realmMove(Subject subject, const char* name, const Details&... details) {
    return {{Game::Realms, subject}, name, details...};
}

/// A Portuguese army that besieges a Spanish garrison in Badajoz.
struct Besieged : Iberia {
    CorpsId foot = raise("Alentejo");
    FieldArmyId army = field(portugal, "Badajoz");
    CorpsId defenders = raise("Extremadura");
    FieldArmyId garrison = field(spain, "Badajoz");
    About siege{Game::Realms, "siege", area("Badajoz").id};

    Besieged() {
        goToWar();
        attend("may besiege");
    }
};

TEST_CASE("An army gathers only the units at home in the province where it stands") {
    Iberia map;
    const CorpsId near = map.raise("New Castile");
    const CorpsId far = map.raise("Leon");
    map.make({{Game::Realms, "area", map.area("Madrid").id}, "realm.form_army", map.spain});
    const FieldArmyId army = map.corps(near).army.value();
    CHECK(!map.corps(far).army);
    CHECK(std::ranges::none_of(map.moves({Game::Realms, army}),
                               [](const Move& move) { return move.id.name == "realm.gather"; }));
    CHECK_SAYS(map.refusal(realmMove(far, "realm.transfer", army)), "is at home in Leon");
    CHECK_SAYS(map.refusal(realmMove(far, "realm.detach", map.area("Madrid").id)), "is at home in Leon");

    map.make(realmMove(army, "realm.place", map.area("Astorga").id));
    map.make(realmMove(army, "realm.gather"));
    CHECK(map.corps(far).army == army);
    CHECK_SAYS(map.refusal(realmMove(near, "realm.go_home")), "away from home");
    CHECK_SAYS(map.refusal(realmMove(army, "realm.stand_down")), "away from home");
    map.make(realmMove(far, "realm.go_home"));
    CHECK(!map.corps(far).army);
}

TEST_CASE("A unit boards and leaves a ship only where the ship lies") {
    Iberia map;
    const CorpsId inland = map.raise("Alentejo");
    const CorpsId port = map.raise("Estremadura");
    map.make(realmMove(map.province("Estremadura").id, "realm.build", 1));
    const ShipId ship = map.view().theatre.ships.at(0).id;
    map.make(realmMove(ship, "realm.landed"), {}, {1});
    CHECK_SAYS(map.refusal(realmMove(inland, "realm.embark", ship)), "is at home in Alentejo");
    map.make(realmMove(port, "realm.embark", ship));
    map.make(realmMove(ship, "realm.sail"));
    CHECK_SAYS(map.refusal(realmMove(port, "realm.go_home")), "at sea");
    map.make(realmMove(ship, "realm.sail", map.area("Vigo").id));
    map.make(realmMove(port, "realm.detach", map.area("Vigo").id));
    CHECK(map.view().army(map.corps(port).army.value()).area == map.area("Vigo").id);
}

TEST_CASE("In a war, cavalry are not moved to another province by setting them to police it") {
    Iberia map;
    map.afflict("Andalusia", Bane::Brigandage);
    const CorpsId horse = map.raise("Leon", {.branch = Branch::LightCavalry, .strength = 1});
    map.goToWar();
    CHECK_SAYS(map.refusal(realmMove(horse, "realm.police", map.province("Andalusia").id)), "must march");
}

TEST_CASE("Changing armies gains a unit no march and no second die") {
    Iberia map;
    const CorpsId foot = map.raise("New Castile");
    const FieldArmyId army = map.field(map.spain, "Madrid");
    map.make(map.march(army, "Talavera"));
    map.make(map.march(army, "Madrid"), {"1", "1"});
    CHECK_SAYS(map.refusal(realmMove(foot, "realm.go_home")), "has marched this week");
    if (GENERATE(true, false)) {
        map.make(realmMove(foot, "realm.detach", map.area("Talavera").id));
    } else {
        map.make(realmMove(map.field(map.spain, "Talavera"), "realm.join", army));
    }
    const FieldArmyId other = map.corps(foot).army.value();
    REQUIRE(other != army);
    map.make(map.march(other, "Madrid"), {"1"});
    CHECK(map.view().army(other).area == map.area("Talavera").id);
    map.make(map.march(other, "Madrid"), {"2"});
    CHECK_SAYS(map.log(), "goes on, whatever its die says");
}

TEST_CASE("No army marches without troops, or into a realm that is at peace with it") {
    Iberia map;
    const FieldArmyId army = map.field(map.portugal, "Abrantes");
    CHECK_SAYS(map.refusal(map.march(army, "Lisbon")), "no troops");
    map.raise("Beira", {.army = army});
    CHECK_SAYS(map.refusal(map.march(army, "Alcantara")), "neither an enemy nor an ally");
}

TEST_CASE("One officer commands one army") {
    Iberia map;
    map.field(map.spain, "Madrid");
    const std::optional<AreaId> none;
    CHECK_SAYS(map.refusal(realmMove(map.field(map.spain, "Talavera"), "realm.commander", none, none)),
               "commands Army of Madrid already");
}

TEST_CASE("A battle waits for the militia and the governor, is fought once, and ends the loser's week") {
    Iberia map;
    map.goToWar();
    map.afflict("Leon", Bane::Corrupt);
    map.raise("Leon");
    map.raise("Beira");
    const FieldArmyId beaten = map.field(map.spain, "Alcantara");
    const MoveId battle({Game::Realms, "area", map.area("Alcantara").id}, "realm.enter_battle");
    CHECK_SAYS(map.refusal(battle), "No enemies");
    map.make(map.march(map.field(map.portugal, "Abrantes"), "Alcantara"));
    CHECK_SAYS(map.refusal(map.task("battle of")), "calls out its militia");
    map.attend("militia", {"2", "0"});
    CHECK_SAYS(map.refusal(map.task("battle of")), "governor of Leon");
    map.attend("governor", {"6"});
    map.settle("Alcantara", 1, {"", ""});
    CHECK_SAYS(map.refusal(battle), "has been fought here this week");
    CHECK_SAYS(map.refusal(map.march(beaten, "Alcantara")), "has moved two areas");
}

TEST_CASE("Rebels fight the troops in their province once in every week") {
    Iberia map;
    map.goToWar();
    map.afflict("Leon", Bane::Rebellious);
    map.raise("Leon");
    map.field(map.spain, "Astorga");
    map.attend("may revolt", {"6", "2"});
    CHECK_SAYS(map.refusal(Iberia::nextWeek()), "Rebels in Leon");
    map.attend("Rebels", {"2", "1"});
    CHECK(map.tasks().empty());
    map.make(Iberia::nextWeek());
    CHECK_SAYS(map.refusal(Iberia::nextWeek()), "Rebels in Leon: 3 battalions");
}

TEST_CASE("A siege has one fight in a day, and none on the day of rest") {
    Besieged map;
    const MoveId sortie(map.siege, "realm.siege_fight", SiegeFight::Sortie);
    map.make(realmMove(map.foot, "realm.work_party"));
    map.make(sortie, {"7"});
    CHECK_SAYS(map.refusal(sortie), "until night");
    CHECK_SAYS(map.refusal(realmMove(map.foot, "realm.work_party")), "caught at work");
    map.attend("days left");
    CHECK_SAYS(map.refusal(sortie), "both sides rest");
}

TEST_CASE("A fortress's destroyed guns neither fire nor march out") {
    Besieged map;
    const CorpsId guns = map.raise("Extremadura", {.name = "Castle guns",
                                                   .branch = Branch::Battery,
                                                   .strength = 2,
                                                   .reserve = true,
                                                   .army = map.garrison});
    const auto dice = [&] { return fortressDice(map.view(), map.view().theatre.sieges.at(0)).total(); };
    const int before = dice();
    map.make(realmMove(guns, "realm.losses", 2));
    CHECK(dice() == before - map.view().rules.figures.embrasures.at(2));
    map.make({map.siege, "realm.fortress_falls"});
    CHECK(map.campaign().journal->notes.back()->body.text.find("Castle guns") == std::string::npos);
}

TEST_CASE("A side with no troops left neither sallies nor takes the fortress") {
    Besieged map;
    map.order([](const RealmDraft& draft) {
        for (Corps& corps : draft.theatre.corps) {
            corps.lost = corps.strength;
        }
    });
    CHECK_SAYS(map.refusal({map.siege, "realm.siege_fight", SiegeFight::Sortie}),
               "The garrison has no troops");
    CHECK_SAYS(map.refusal({map.siege, "realm.fortress_falls"}), "The besiegers have no troops");
}

TEST_CASE("A siege shuts its garrison in and reinforcements out, and ends when the besiegers leave") {
    Besieged map;
    CHECK_SAYS(map.refusal(map.march(map.garrison, "Medellin")), "It is besieged");
    map.raise("Extremadura");
    CHECK_SAYS(map.refusal(realmMove(map.garrison, "realm.gather")), "Badajoz is besieged");
    map.make(map.march(map.army, "Medellin"));
    CHECK(map.view().theatre.sieges.empty());
}

TEST_CASE("An army that marches to relieve a siege brings on a battle") {
    Besieged map;
    map.make(Iberia::nextWeek());
    map.raise("Leon");
    map.make(map.march(map.field(map.spain, "Medellin"), "Badajoz"));
    CHECK_SAYS(map.refusal(Iberia::nextWeek()), "battle of Badajoz");
}

TEST_CASE("Pioneers bridge a river once") {
    Iberia map;
    map.raise("Leon", {.branch = Branch::Pioneers, .strength = 1});
    const MoveId bridge = realmMove(map.field(map.spain, "Talavera"), "realm.bridge");
    map.make(bridge);
    map.make(Iberia::nextWeek());
    CHECK_SAYS(map.refusal(bridge), "here already");
}

TEST_CASE("Losses are not made good by disbanding, and free troops are not improved for nothing") {
    Iberia map;
    const CorpsId foot = map.raise("Leon");
    map.make(realmMove(foot, "realm.losses", 1));
    CHECK_SAYS(map.log(), "has lost 1");
    CHECK_SAYS(map.refusal(realmMove(foot, "realm.disband")), "give back all its points");
    CHECK_SAYS(map.refusal(realmMove(map.raise("Leon", {.levy = Levy::Militia}), "realm.strength", 3)),
               "was not bought");
    map.make(realmMove(map.province("Estremadura").id, "realm.build", 1));
    const ShipId ship = map.view().theatre.ships.at(0).id;
    map.make(realmMove(ship, "realm.hits"), {"4"}, {1});
    CHECK_SAYS(map.refusal(realmMove(ship, "realm.remove_ship")), "give back all its masts");
}

TEST_CASE("A treaty is broken only once, and only after it is signed") {
    Iberia map;
    const AreaId bride = map.area("Lisbon").id;
    const About family(Game::Realms, "family", bride);
    const About treaty(Game::Realms, "treaty", bride);
    map.make({family, "realm.grade", 2});
    map.make({family, "realm.propose", map.area("Madrid").id}, {"1"});
    CHECK_SAYS(map.refusal({treaty, "realm.break_treaty", map.spain}), "not been signed");
    map.make({treaty, "realm.sign"});
    map.make({treaty, "realm.break_treaty", map.spain});
    REQUIRE(map.moves(treaty).size() == 1);
    CHECK(map.moves(treaty).front().id.name == "realm.annul");
}

TEST_CASE("A land link drawn over a river link takes its place, and drawn again is removed") {
    Iberia map;
    const AreaId from = map.area("Talavera").id;
    const AreaId to = map.area("Alcantara").id;
    const Command byLand = editAtlas("link", [=](Atlas& atlas) { toggleWay(atlas, from, to, false); });
    REQUIRE(wayBetween(map.view().atlas(), from, to)->river);
    map.play(byLand);
    REQUIRE(wayBetween(map.view().atlas(), from, to) != nullptr);
    CHECK(!wayBetween(map.view().atlas(), from, to)->river);
    map.play(byLand);
    CHECK(wayBetween(map.view().atlas(), from, to) == nullptr);
}

TEST_CASE("Troops share the fate of a ship that strikes or sinks, unless they get away") {
    Iberia map;
    const CorpsId foot = map.raise("Estremadura");
    map.make(realmMove(map.province("Estremadura").id, "realm.build", 1));
    const Ship ship = map.view().theatre.ships.at(0);
    map.make(realmMove(ship.id, "realm.landed"), {}, {1});
    map.make(realmMove(foot, "realm.embark", ship.id));
    REQUIRE(marinesOf(map.view(), map.portugal) == 1);
    const auto [strikes, answer, station] =
        GENERATE(table<bool, std::string, std::string>({{true, "1", "Prisoners"},
                                                        {true, "2", "At home"},
                                                        {false, "1", "Destroyed"},
                                                        {false, "2", "At home"}}));
    if (strikes) {
        map.make(realmMove(ship.id, "realm.struck"), {answer});
    } else {
        map.make(realmMove(ship.id, "realm.hull"), {answer}, {hullOf(ship, map.view().rules.figures)});
    }
    CHECK(stationOf(map.view(), map.corps(foot)) == station);
    CHECK(marinesOf(map.view(), map.portugal) == 0);
}

TEST_CASE("At the peace the militia's army leaves the map, unless other troops have joined it") {
    Iberia map;
    map.goToWar();
    map.order([&](const RealmDraft& draft) { draft.realm(map.spain).invadedAt = map.area("Talavera").id; });
    map.attend("militia", {"4", "0"});
    const FieldArmyId army = map.view().theatre.armies.at(0).id;
    const bool joined = GENERATE(true, false);
    if (joined) {
        map.raise("Leon", {.army = army});
    }
    map.order([&](const RealmDraft& draft) { setFooting(draft, map.spain, map.portugal, Footing::Peace); },
              {"1"});
    CHECK(countOf(map.view().theatre.corps) == (joined ? 1 : 0));
    CHECK(countOf(map.view().theatre.armies) == (joined ? 1 : 0));
}

} // namespace

} // namespace hmr
