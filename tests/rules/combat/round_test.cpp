#include "core/lookup.h"
#include "rules/character/advantages.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/declaring.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/to_dos.h"
#include "rules/combat/wounding.h"
#include "rules/commands/sessions.h"
#include "rules/story/session_end.h"
#include "support/arena.h"
#include "support/catch.h"

#include <algorithm>
#include <map>
#include <string>

namespace hmr {

namespace {

Wound woundOf(const Character& character, const std::string& location) {
    return woundAt(character, {location});
}

void addVoltigeurs(Arena& arena, int men) {
    arena.run([men](const CombatDraft& draft) {
        addMob(draft, byId(rules().templates, TemplateId{"voltigeur"}), men);
        for (Fighter& fighter : draft.fight().fighters) {
            fighter.actions.clear();
        }
    });
}

TEST_CASE("A spare set takes the place of one that a hit ruins, once") {
    Arena arena({armedWith("knife", "Ann"), armedWith("knife", "Ben"), armedWith("knife", "Cy")}, 2);
    arena.attack(0, 2, "knife");
    arena.attack(1, 2, "knife");
    arena.attack(2, 0, "knife");
    arena.type(0, {"31"});
    arena.type(1, {"28"});
    arena.type(2, {"29 24"});
    arena.next();
    CHECK(arena.view().fight.queue.back().set == Set{2, 4});
    arena.next();
    CHECK(arena.view().fight.queue.empty());
}

TEST_CASE("A man with a useless arm does not go on to load, and a useless leg is no hindrance") {
    Arena arena({soldier("private", "Dobbs"), armedWith("knife", "Jean")});
    const std::string limb = GENERATE("left_arm", "left_leg");
    arena.play(markWound(arena.id(0), {limb}, {0, 9}));
    arena.attack(0, 1, "musket");
    arena.type(0, {"-"});
    arena.finishRound();
    CHECK(arena.fighter(0).actions.empty() == (limb == "left_arm"));
    const auto why = whyImpossible(arena.view(), arena.fighter(0),
                                   {.kind = Action::Kind::Load, .arm = arena.arm(0, "musket")});
    CHECK(why.has_value() == (limb == "left_arm"));
}

TEST_CASE("Sets resolve widest first then highest, and a hit costs a die and re-sorts the queue") {
    Arena arena({armedWith("knife", "Ann"), armedWith("knife", "Ben"), armedWith("knife", "Cy")}, 2);
    arena.attack(0, 2, "knife");
    arena.attack(1, 2, "knife");
    arena.attack(2, 0, "knife");
    arena.type(1, {"29"});
    arena.type(2, {"31"});
    arena.type(0, {"35"});
    const auto order = [&] {
        std::string text;
        for (const Step& step : arena.view().fight.queue) {
            text += textOf(step.set) + " ";
        }
        return text;
    };
    CHECK(order() == "3×5 3×1 2×9 ");
    arena.next();
    CHECK(order() == "2×9 2×1 ");
    arena.next();
    CHECK(order().empty());
    CHECK(arena[0].wounds.empty());
}

TEST_CASE("A shot that has landed cannot be rolled again, or refunded by a new declaration") {
    Arena arena({armedWith("musket"), armedWith("knife")});
    arena.attack(0, 1, "musket");
    arena.type(0, {"27"});
    arena.next();
    CHECK_THROWS_AS(arena.type(0, {"27"}), Refusal);
    arena.declare(0, Action::Kind::Move);
    arena.finishRound();
    CHECK(arena.fighter(0).loads.size() == 1);
}

TEST_CASE("When his target dies before the dice, he turns to the next") {
    Arena arena({armedWith("musket"), armedWith("knife"), armedWith("knife")});
    arena.attack(0, 1, "musket");
    arena.play(markWound(arena.id(1), {"head"}, {0, 4}));
    CHECK(arena.fighter(0).actions.at(0).target == arena.id(2));
}

TEST_CASE("A called shot with an Advantage takes its own set, and a helmet blunts it") {
    Character zealot = armedWith("musket");
    setAdvantage(zealot, {"agitator"}, 1, rules());
    Arena arena({zealot, soldier("dragoon", "Roche")});
    arena.attack(0, 1, "musket");
    arena.run([&](const CombatDraft& draft) {
        setEdge(draft, zealot.id, {.bonuses = {{zealot.id, {"agitator"}, 0}}, .calledFace = 10});
    });
    CHECK(arena.terms(0) == "Coordination 3 + Weapon: Musket 4 + Agitator 1 − called shot 1");
    arena.type(0, {"31 20"});
    arena.finishRound();
    CHECK(arena[1].wounds == std::map<LocationId, Wound>{{{"head"}, {1, 3}}});
}

TEST_CASE("Healing in a fight removes its width in Shock, and each of two actions takes a set") {
    Character patient = armedWith("knife");
    patient.wounds[{"torso"}] = {5, 0};
    Arena arena({armedWith("knife"), patient}, 2);
    arena.declare(0, Action::Kind::Heal, 1);
    arena.declare(0, Action::Kind::Dodge, {}, {}, true);
    arena.type(0, {"34 29"});
    CHECK(arena.view().fight.guards.at(0).set == Set{2, 9});
    arena.finishRound();
    CHECK(woundOf(arena[1], "torso") == Wound{2, 0});
}

TEST_CASE("Equal sets both land") {
    Arena arena({armedWith("musket", "Ann"), armedWith("musket", "Ben")});
    arena.attack(0, 1, "musket");
    arena.attack(1, 0, "musket");
    arena.type(0, {"20"});
    arena.type(1, {"20"});
    arena.finishRound();
    CHECK((dead(arena[0], rules()) && dead(arena[1], rules())));
}

TEST_CASE("A dodge spreads its gobble dice, and is armour even when it fails") {
    Arena arena({armedWith("knife", "Ann"), armedWith("musket", "Ben"), armedWith("musket", "Cy"),
                 armedWith("musket", "Di")});
    arena.declare(0, Action::Kind::Dodge);
    for (const int shooter : {1, 2, 3}) {
        arena.attack(shooter, 0, "musket");
    }
    arena.type(0, {"28"});
    arena.type(1, {"27"});
    arena.type(2, {"26"});
    arena.type(3, {"21"});
    while (arena.toDos().empty()) {
        arena.next();
    }
    CHECK(arena[0].wounds == std::map<LocationId, Wound>{{{"left_leg"}, {0, 5}}});
    CHECK_SAYS(arena.log(), "4 Killing (width 2 + Brown Bess 3 − defending 1)");
    CHECK(arena[0].condition.maimed.empty());
}

TEST_CASE("A parry stops no bullet, a slow dodge nothing, and nobody defends against a blow from behind") {
    const auto hurtAfter = [](Action::Kind defence, const std::string& weapon, const std::string& attack,
                              bool behind) {
        Arena arena({armedWith("knife"), armedWith(weapon)});
        arena.declare(0, defence);
        arena.attack(1, 0, weapon);
        arena.run([&](const CombatDraft& draft) { setEdge(draft, arena.id(1), {.fromBehind = behind}); });
        arena.type(0, {"29"});
        arena.type(1, {attack});
        arena.finishRound();
        return woundOf(arena[0], "torso").killing;
    };
    CHECK(hurtAfter(Action::Kind::Parry, "dirk", "27", false) == 0);
    CHECK(hurtAfter(Action::Kind::Parry, "musket", "27", false) == 4);
    CHECK(hurtAfter(Action::Kind::Dodge, "dirk", "37", false) == 2);
    CHECK(hurtAfter(Action::Kind::Dodge, "dirk", "27", true) == 2);
}

TEST_CASE("Cold Steel holds back a man with no rank in a blade, except at a turned back") {
    Character timid = armedWith("dirk");
    forget(timid, {{"weapon_bayonet"}, {}});
    for (const bool behind : {false, true}) {
        Arena arena({timid, armedWith("knife")});
        arena.attack(0, 1, "dirk");
        arena.run([&](const CombatDraft& draft) { setEdge(draft, arena.id(0), {.fromBehind = behind}); });
        arena.type(0, {"37"});
        arena.finishRound();
        CHECK(woundOf(arena[1], "torso") == (behind ? Wound{0, 3} : Wound{3, 0}));
    }
}

TEST_CASE("Cover hides its locations, and the shooter uses a set that can land") {
    Arena arena({armedWith("musket"), armedWith("musket")});
    arena.run([&](const CombatDraft& draft) { toggleCover(draft, arena.id(1), {"torso"}); });
    arena.attack(0, 1, "musket");
    arena.type(0, {"38 21"});
    CHECK(arena.view().fight.queue.front().set == Set{2, 1});
    arena.type(0, {"38"});
    arena.finishRound();
    CHECK(arena[1].wounds.empty());
}

TEST_CASE("Declarations carry over: he fires, draws his second pistol, loads, and fires again") {
    Arena arena({soldier("officer", "Ashworth"), armedWith("knife")});
    arena.attack(0, 1, "pistol");
    for (int shot = 0; shot < 2; ++shot) {
        CHECK(arena.fighter(0).actions.at(0).kind == Action::Kind::Attack);
        arena.type(0, {"-"});
        arena.finishRound();
    }
    CHECK(arena.fighter(0).actions.at(0).kind == Action::Kind::Load);
    CHECK_THROWS_AS(arena.attack(0, 1, "pistol"), Refusal);
    arena.run(skipUntilLoaded);
    CHECK(arena.view().fight.round == 10);
    CHECK(arena.fighter(0).loads.size() == 1);
    CHECK(arena.fighter(0).actions.at(0).target == arena.id(1));
}

TEST_CASE("Dodging pauses a load, a failed roll asks for its top die, and a wound offers Discipline") {
    Arena arena({armedWith("musket"), armedWith("knife")});
    const auto left = [&] { return arena.fighter(0).loads.begin()->second.roundsLeft; };
    arena.run([&](const CombatDraft& draft) { setLoad(draft, arena.id(0), arena.arm(0, "musket"), 6); });
    arena.declare(0, Action::Kind::Load, {}, "musket");
    arena.type(0, {"-", "5"});
    arena.finishRound();
    CHECK(left() == 6);
    arena.type(0, {"-", "6"});
    arena.finishRound();
    CHECK(left() == 5);
    CHECK(rollNeed(arena.view(), arena.fighter(0)) == RollNeed::None);
    arena.declare(0, Action::Kind::Dodge);
    arena.type(0, {"-"});
    arena.finishRound();
    CHECK(left() == 5);
    arena.declare(0, Action::Kind::Load, {}, "musket");
    arena.attack(1, 0, "knife");
    arena.type(1, {"27"});
    while (arena.toDos().empty()) {
        arena.next();
    }
    arena.settle({"-"});
    CHECK(left() == 6);
}

TEST_CASE("The three combat switches do what they say") {
    Arena arena({armedWith("musket"), armedWith("musket")});
    arena.play(
        setHouseRules({.armourBeyondCloseRange = true, .reloadRollEveryRound = true, .harderMaiming = true}));
    arena.attack(0, 1, "musket");
    arena.type(0, {"31"});
    arena.next();
    arena.settle({"21"});
    arena.finishRound();
    CHECK_SAYS(arena.log(), "5 Killing (width 3 + Brown Bess 3 − long range 1)");
    CHECK(arena[1].condition.maimed.empty());
    for (int round = 0; round < 2; ++round) {
        arena.type(0, {"29"});
        arena.finishRound();
    }
    CHECK(arena.fighter(0).loads.empty());
}

TEST_CASE("Aiming adds a die a round to two, then he fires") {
    Arena arena({armedWith("musket"), armedWith("knife")});
    arena.declare(0, Action::Kind::Aim, 1, "musket");
    arena.finishRound();
    arena.finishRound();
    CHECK(arena.terms(0) == "Coordination 3 + Weapon: Musket 4 + taking time 2");
}

TEST_CASE("A bayonet takes a round to fix, and a dulled one pays once a session") {
    Arena arena({soldier("rifleman", "Pike"), armedWith("knife")});
    arena.run([&](const CombatDraft& draft) { setPosition(draft, arena.id(1), 1); });
    CHECK_THROWS_AS(arena.attack(0, 1, "sword_bayonet_fixed"), Refusal);
    arena.declare(0, Action::Kind::FixBayonet);
    arena.finishRound();
    CHECK(arena.fighter(0).actions.at(0).arm == arena.arm(0, "sword_bayonet_fixed"));
    const auto dull = [&] { arena.run([&](const CombatDraft& draft) { dullBayonet(draft, arena.id(0)); }); };
    dull();
    CHECK_THROWS_AS(dull(), Refusal);
    arena.type(0, {"27"});
    arena.finishRound();
    CHECK(woundOf(arena[1], "torso") == Wound{4, 0});
    arena.play(endSession({}, NoteId::random()));
    arena.play(startSession());
    dull();
    CHECK(experience(arena[0]).total() == 2);
}

TEST_CASE("Every set of a Spray hits, a lance afoot is a pike, and a smallsword breaks on a low miss") {
    Arena arena(
        {armedWith("blunderbuss"), armedWith("lance_mounted"), armedWith("smallsword"), armedWith("knife")},
        3);
    arena.attack(0, 3, "blunderbuss");
    arena.attack(2, 3, "smallsword");
    arena.type(0, {"21 23"});
    arena.type(2, {"-", "4"});
    arena.finishRound();
    CHECK(arena[3].wounds.size() >= 2);
    CHECK(arena[2].arms.front().broken);
    CHECK(arena.view().weaponOf(arena.fighter(1), arena.arm(1, "lance_mounted")).id.text() ==
          "lance_mounted");
    arena.run([&](const CombatDraft& draft) { toggleFlag(draft, arena.id(1), FighterFlag::Mounted); });
    CHECK(arena.view().weaponOf(arena.fighter(1), arena.arm(1, "lance_mounted")).id.text() == "pike");
}

TEST_CASE(
    "A set that reaches their Threat drops a man, and a Morale Attack that beats it sends some running") {
    Arena arena({armedWith("dirk"), armedWith("dirk"), armedWith("dirk"), armedWith("dirk")}, 4);
    addVoltigeurs(arena, 15);
    arena.attack(0, 4, "dirk");
    arena.declare(1, Action::Kind::DisplayKill, 4, "dirk");
    arena.declare(2, Action::Kind::Threaten, 4);
    arena.declare(3, Action::Kind::Threaten, 4);
    CHECK_SAYS(arena.terms(1), "− Display Kill 1");
    int who = 0;
    for (const char* typed : {"22", "25", "31", "41"}) {
        arena.type(who++, {typed});
    }
    arena.finishRound();
    CHECK(arena.fighter(4).mob->dropped == 1);
    CHECK(arena.fighter(4).mob->fled == 9);
}

TEST_CASE("A mob rolls a die a man and uses every set, and the GM can type over its roll") {
    Arena arena({armedWith("knife"), armedWith("knife")}, 2);
    arena.run([](const CombatDraft& draft) {
        addMob(draft, byId(rules().templates, TemplateId{"voltigeur"}), 20);
    });
    CHECK(poolOf(arena.view(), arena.fighter(2)).dice == 15);
    arena.next();
    CHECK(arena.fighter(2).turn.roll->source() == Roll::Source::App);
    arena.type(2, {"47"});
    CHECK(arena.view().fight.queue.at(0).target == arena.id(0));
    CHECK(arena.view().fight.queue.at(1).target == arena.id(1));
    CHECK_SAYS(arena.log(), "roll is replaced");
}

TEST_CASE("A failed stake and an officer's armour go on the to-do line") {
    Character officer = soldier("officer", "Ashworth");
    officer.armour = {{"breastplate"}};
    Arena arena({officer, armedWith("knife")});
    arena.attack(0, 1, "infantry_saber");
    arena.run([&](const CombatDraft& draft) {
        setEdge(draft, officer.id, {.stake = Stake{officer.reputations[0].id, 2}});
    });
    arena.type(0, {"-"});
    arena.finishRound();
    REQUIRE(arena.toDos().size() == 2);
    CHECK_FALSE(arena.fighter(0).edge.stake);
    while (!arena.toDos().empty()) {
        arena.run([&](const CombatDraft& draft) {
            harmForToDo(draft, arena.toDos().front().id, {officer.reputations[1].id});
        });
    }
    CHECK(arena[0].reputations[0].damaged == 2);
    CHECK(arena[0].reputations[1].damaged == 1);
}

TEST_CASE("What a hidden fighter does is logged in secret") {
    Arena arena({armedWith("knife"), armedWith("musket", "Lurker")});
    arena.run([&](const CombatDraft& draft) { toggleFlag(draft, arena.id(1), FighterFlag::Hidden); });
    arena.attack(1, 0, "musket");
    arena.type(1, {"27"});
    arena.next();
    for (int entry = 0; entry < arena.campaign().log.size(); ++entry) {
        const Event& event = *arena.campaign().log.at(entry);
        CHECK((event.visibility == Visibility::GmOnly) ==
              (std::ranges::count(event.subjects, "Lurker", &Subject::name) > 0));
    }
}

TEST_CASE("Deleting a man in mid-round leaves a fight that opens and goes on, and undo brings him back") {
    Arena arena({armedWith("musket"), armedWith("musket")});
    arena.attack(0, 1, "musket");
    arena.type(0, {"27"});
    const std::string before = bytesOf(arena.campaign());
    arena.play(removeCharacter(arena.id(1)));
    CHECK(storage::readCampaign(bytesOf(arena.campaign())));
    arena.next();
    CHECK_SAYS(arena.log(), "has no target left");
    arena.document.undo();
    arena.document.undo();
    CHECK(bytesOf(arena.campaign()) == before);
}

TEST_CASE("Ten fights leave the roster as it was, and the absent stay out of them") {
    Character away = soldier("private", "Away");
    away.absent = true;
    Table table({soldier("sergeant", "Maguire"), away});
    const Roster before = table.campaign().roster;
    for (int fight = 0; fight < 10; ++fight) {
        table.play(inCombat("start", [](const CombatDraft& draft) {
            startFight(draft, FightId::random());
            addSoldiers(draft, byId(rules().templates, TemplateId{"dragoon"}), 2);
        }));
        CHECK(combatOf(table.campaign())->fight.fighters.size() == 3);
        CHECK(table[3].name == "French dragoon 2");
        CHECK(table[3].wounds.empty());
        table.play(markWound(table[3].id, {"head"}, {1, 1}));
        table.play(inCombat("end", endFight));
    }
    CHECK(table.campaign().roster == before);
}

} // namespace

} // namespace hmr
