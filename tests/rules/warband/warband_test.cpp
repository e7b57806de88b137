#include "rules/commands/warbands.h"
#include "rules/warband/fighting.h"
#include "rules/warband/lists.h"
#include "rules/warband/loading.h"
#include "rules/warband/nerve.h"
#include "rules/warband/turn.h"
#include "storage/campaign/rulebook_file.h"
#include "support/catch.h"
#include "support/table.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace hmr {

namespace {

using Typed = std::vector<std::string>;

const WarbandRules& tables() {
    return storage::standardRulebook()->warband;
}

Squad squad(const std::string& troop, int count = 1, int ranks = 0, const std::string& weapon = {}) {
    Squad made = newSquad(SquadId::random(), {troop}, tables());
    made.count = count;
    made.ranks = ranks;
    made.weapon = weapon.empty() ? made.weapon : WarWeaponId{weapon};
    return made;
}

Warband band(const std::string& nation, const std::vector<Squad>& squads, bool mounted = true,
             int level = 7) {
    return {WarbandId::random(),
            nation,
            {nation},
            {{.id = HeroId::random(), .mounted = mounted, .level = level, .squads = squads}}};
}

/// Parties are numbered as listed, each commander first. As a target, an enemy's first squad is typed as 3.
struct Meeting : Table {
    Meeting(const Warband& first, const Warband& second) {
        for (const Warband& list : {first, second}) {
            play(addWarband(list.id));
            play(editWarband(list.id, "list", [&](Warband& warband) { warband = list; }));
        }
        make({Game::Warbands, "warband.begin"});
    }

    EncounterView view() const { return encounterOf(campaign()); }

    const Party& party(int index) const { return view().encounter.parties.at(index); }

    MoveId of(int index, const char* name) const { return {{Game::Warbands, party(index).id}, name}; }

    void order(const char* name, int index, const Typed& typed = {}) { make(of(index, name), typed); }

    void due(const Typed& typed) { make(moves(Game::Warbands).at(0).id, typed); }

    /// Goes to the next such phase, or past it if it is empty, and waives whatever is due.
    void until(Encounter::Phase phase) {
        const int turn = view().encounter.turn + (phase <= view().encounter.phase ? 1 : 0);
        do {
            make({Game::Warbands, "warband.next_phase"},
                 std::ranges::any_of(tasksOf(view()), &WarbandTask::required) ? Typed{"2"} : Typed{});
        } while (std::pair(view().encounter.turn, view().encounter.phase) < std::pair(turn, phase));
    }
};

constexpr auto movement = Encounter::Phase::Movement;
constexpr auto shooting = Encounter::Phase::Shooting;
constexpr auto melee = Encounter::Phase::Melee;
constexpr auto morale = Encounter::Phase::Morale;

TEST_CASE("A gun is legal only when it is bought with its crew") {
    Warband list = band("poland", {squad("gun"), squad("militia", 5)}, false, 1);
    CHECK(faultsOf(list, tables()).empty());
    Hero& hero = list.heroes.at(0);
    (GENERATE(true, false) ? hero.weapon : hero.squads.at(1).weapon) = WarWeaponId{"gun"};
    CHECK_SAYS(faultsOf(list, tables()).at(0), "must be bought with its crew");
}

TEST_CASE("Warbands 8 to 12: pools, prices and the author's lists") {
    for (int level = 1; level <= 7; ++level) {
        CHECK(poolOf({.mounted = true, .level = level}, tables()).total() ==
              std::array{50, 58, 66, 74, 82, 90, 98}.at(level - 1));
        CHECK(poolOf({.level = level}, tables()).total() ==
              std::array{30, 35, 40, 45, 50, 55, 60}.at(level - 1));
    }
    CHECK(faultsOf(band("poland", {squad("mounted_musician"), squad("husaria", 6)}, true, 3), tables())
              .empty());
    CHECK(faultsOf(band("sweden", {squad("musician"), squad("armoured_veteran", 5), squad("veteran", 6)},
                        false, 3),
                   tables())
              .empty());
    CHECK_SAYS(faultsOf(band("russia", {squad("gun"), squad("regular", 6)}, false, 1), tables()).at(0),
               "2 points over");
    CHECK(
        faultsOf(band("cossacks", {squad("gun"), squad("cossack_regular", 6)}, false, 1), tables()).empty());
    Warband crowded = band("sweden", {squad("husaria")});
    crowded.heroes.resize(4);
    CHECK(faultsOf(crowded, tables()) ==
          Objections{"A side has at most 3 commanders.", "Husaria belong to Poland."});
}

TEST_CASE("Warbands 13, 15 and 16: a musket fires on turns 1 and 4, or 5 if its man moves") {
    for (const bool moving : {false, true}) {
        Meeting meeting(band("sweden", {squad("regular", 2)}), band("poland", {squad("militia", 9)}));
        meeting.until(shooting);
        meeting.order("warband.shoot", 1, {"3", "8", "0"});
        do {
            meeting.until(movement);
            if (moving && meeting.view().encounter.turn == 3) {
                meeting.order("warband.move", 1);
            }
        } while (!canFire(meeting.view(), meeting.party(1)));
        CHECK(meeting.view().encounter.turn == (moving ? 5 : 4));
    }
}

TEST_CASE("Warbands 17 to 19: fire and melee upset a loader") {
    const auto leftAfter = [](Encounter::Phase phase, const char* name, const Typed& typed) {
        Meeting meeting(band("sweden", {squad("regular", 2)}), band("poland", {squad("regular", 2)}));
        meeting.until(shooting);
        meeting.order("warband.shoot", 1, {"3", "8", "0"});
        meeting.until(movement);
        meeting.until(movement);
        if (phase != movement) {
            meeting.until(phase);
        }
        meeting.order(name, 3, typed);
        return meeting.party(1).loads.at(0).turnsLeft;
    };
    CHECK(leftAfter(shooting, "warband.shoot", {"3", "8", "0", "4"}) == 1);
    CHECK(leftAfter(shooting, "warband.shoot", {"3", "8", "0", "3"}) == 2);
    CHECK(leftAfter(shooting, "warband.shoot", {"3", "8", "1", "/4"}) == 2);
    CHECK(leftAfter(movement, "warband.charge", {"3", "4"}) == 2);
}

TEST_CASE("Warbands 4 and 14: a loader is slow in melee, unless he is one of the Streltsi") {
    const Meeting meeting(band("russia", {squad("streltsi"), squad("regular")}), band("poland", {}));
    const auto added = [&](int party, int turnsLeft) {
        Party caught = meeting.party(party);
        caught.caughtLoading = turnsLeft;
        return initiativeOf(meeting.view(), caught, false).total();
    };
    CHECK((std::array{added(2, 2), added(2, 1), added(1, 2), added(1, 1)}) == (std::array{-2, -1, 0, 0}));
}

TEST_CASE("Warbands 20 and 21: a pair of pistols, and passing muskets forward") {
    Meeting meeting(band("sweden", {squad("regular_cavalry", 1, 0, "pistols"), squad("regular", 4, 2),
                                    squad("regular", 4, 2, "bow")}),
                    band("poland", {squad("militia", 9)}));
    meeting.until(shooting);
    meeting.order("warband.shoot", 1, {"3", "2", "/3", "/2"});
    CHECK(standingIn(meeting.party(5)) == 8);
    meeting.order("warband.shoot", 2, {"3", "8", "0"});
    meeting.order("warband.pass", 2);
    CHECK(loadText(meeting.party(2)) == "loaded · 2 turns");
    meeting.order("warband.shoot", 3, {"3", "6", "0"});
    CHECK_THROWS_AS(meeting.order("warband.pass", 3, {"1"}), Refusal);
    for (const char* loads : {"1 turn · 1 turn", "loaded · 1 turn", "loaded · loaded"}) {
        meeting.until(movement);
        CHECK(loadText(meeting.party(1)) == loads);
    }
}

TEST_CASE("Warbands 2 and 3: Cossacks strike twice a battle, and Husaria charge far and knock back") {
    Meeting meeting(band("poland", {squad("husaria")}), band("cossacks", {squad("cossack_regular", 2)}));
    CHECK(meeting.view().moveOf(meeting.party(1), false).total() == 8);
    meeting.order("warband.charge", 1, {"3", "10"});
    meeting.until(melee);
    meeting.due({"2", "2", "3", "3", "3", "/4"});
    CHECK_SAYS(meeting.log(), "knocked back 2″");
    CHECK(meeting.view().strikesLeft(meeting.party(3)) == 1);
    CHECK(meeting.party(1).test == "fighting outnumbered");
    meeting.until(melee);
    meeting.due({"2", "1", "6", "/1"});
    CHECK(meeting.party(1).dead == 1);
    CHECK(meeting.view().strikesLeft(meeting.party(3)) == 0);
}

TEST_CASE("Two parties that charge one are counted together, and so are not outnumbered by it") {
    Meeting meeting(band("russia", {squad("regular", 6), squad("regular", 5)}),
                    band("poland", {squad("regular", 9)}));
    meeting.order("warband.charge", 1, {"3", "4"});
    meeting.order("warband.charge", 2, {"3", "4"});
    meeting.until(melee);
    meeting.due({"666666", "111111", "/666666"});
    CHECK(meeting.party(1).test != "fighting outnumbered");
    CHECK(meeting.party(4).test == "fighting outnumbered");
}

TEST_CASE("A party moves once a turn and in its phase, and does nothing else in a melee") {
    Meeting meeting(band("sweden", {squad("regular", 4, 2), squad("regular", 4)}),
                    band("poland", {squad("militia", 9)}));
    meeting.order("warband.move", 2);
    CHECK(meeting.refusal(meeting.of(2, "warband.charge")) == "They have moved this turn.");
    meeting.until(shooting);
    CHECK(meeting.refusal(meeting.of(2, "warband.move")) == "This is the shooting phase.");
    CHECK(meeting.refusal(meeting.of(2, "warband.detach")) == "This is the shooting phase.");
    meeting.order("warband.shoot", 1, {"3", "8", "0"});
    meeting.until(movement);
    meeting.order("warband.charge", 1, {"3", "4"});
    CHECK_SAYS(meeting.refusal(meeting.of(1, "warband.pass")), "in a melee");
    meeting.order("warband.disengage", 1);
    CHECK_SAYS(meeting.log(), "break off the melee");
    CHECK(meeting.refusal(meeting.of(1, "warband.charge")) == "They have moved this turn.");
}

TEST_CASE("Warbands 5: Swedish infantry reroll one morale test") {
    Meeting meeting(band("sweden", {squad("regular", 4), squad("militia", 4)}), band("poland", {}));
    CHECK(meeting.view().rerollsLeft(meeting.party(2)) == 0);
    meeting.order("warband.test", 1, {"3", "2", "4"});
    CHECK_FALSE(meeting.party(1).routed);
    meeting.order("warband.test", 1, {"3", "1"});
    CHECK(meeting.party(1).routed);
}

TEST_CASE("Warbands 6 and 7: Janissaries hold their auxiliaries until they break, and Tatars shoot keenly") {
    Meeting meeting(band("ottomans", {squad("janissary", 4), squad("militia", 4), squad("tatar_cavalry", 2)}),
                    band("poland", {squad("militia", 9)}));
    meeting.until(shooting);
    meeting.order("warband.shoot", 3, {"3", "6", "2", "3 2", "/1"});
    CHECK(meeting.party(5).dead == 1);
    CHECK(meeting.party(5).test == "a near miss");
    CHECK(meeting.view().keenShotsLeft(meeting.party(3)) == 1);
    meeting.order("warband.test", 2, {"1", "2"});
    CHECK_FALSE(meeting.party(2).routed);
    meeting.order("warband.test", 1, {"1", "2", "1", "3", "1"});
    CHECK(meeting.party(2).routed);
    CHECK(meeting.party(3).test == "a rout nearby");
}

TEST_CASE("Inter Arma's main rules: initiative, volleys, losses, a fallen commander and fatigue") {
    Meeting meeting(band("sweden", {squad("regular", 4, 1), squad("musician")}),
                    band("poland", {squad("militia", 4, 1), squad("husaria")}));
    CHECK_SAYS(meeting.refusal({Game::Warbands, "warband.next_phase"}), "Roll for the initiative");
    meeting.due({"3", "3", "2", "5"});
    CHECK(meeting.view().encounter.first == 1);
    CHECK(saveOf(meeting.view(), meeting.party(5), false).total() == 3);
    CHECK(moraleOf(meeting.view(), meeting.party(1), true).total() == 3);
    meeting.until(shooting);
    meeting.order("warband.shoot", 1, {"3", "8", "2", "4 5"});
    CHECK(meeting.party(4).wounded == 1);
    CHECK(meeting.party(4).test == "heavy losses");
    meeting.make(meeting.of(0, "warband.losses"), {}, {0, 1});
    CHECK_SAYS(meeting.party(1).test, "a commander killed");
    meeting.until(morale);
    meeting.until(morale);
    meeting.due({"1"});
    meeting.until(movement);
    CHECK(meeting.view().moveOf(meeting.party(5), false).total() == 4);
}

} // namespace

} // namespace hmr
