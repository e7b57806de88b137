#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/muster.h"
#include "rules/commands/calendar.h"
#include "rules/commands/characters.h"
#include "rules/dice/throws.h"
#include "rules/regiment/bridge.h"
#include "rules/regiment/captivity.h"
#include "rules/regiment/career.h"
#include "rules/regiment/fate.h"
#include "rules/story/session_end.h"
#include "support/catch.h"
#include "support/mess.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

namespace {

/// Every brigade goes, in two divisions of one army. The Guards assault; the 2nd Brigade besieges.
void takeTheField(Mess& mess, int deployment = 2) {
    mess.order([=](const CareerDraft& draft) { planSummer(draft, 2, deployment); }, {"2", "1"});
}

void rule(Mess& mess, const std::string& formation, int result) {
    mess.order([=](const CareerDraft& draft) { setResult(draft, {formation}, result); });
}

std::string numbersOf(const Mess& mess, int man = 0) {
    const Fortunes f =
        fortunesOf(*stanceOf(mess.view(), byId(mess.view().summer().men, mess[man].id)), mess.view().rules);
    const auto one = [](const std::optional<Explained>& needs) {
        return needs ? std::to_string(needs->total()) : "none";
    };
    return fmt::format("{}/{}/{}/{}", f.death.total(), f.mention.total(), one(f.promotion), one(f.crowns));
}

void declare(Mess& mess, int conduct) {
    mess.order([=](const CareerDraft& draft) { draft.summer().men.front().conduct = conduct; });
}

void roll(Mess& mess, const Mess::Typed& typed) {
    mess.order([id = mess[0].id](const CareerDraft& draft) { meetFate(draft, id); }, typed);
}

/// A Black Watch lieutenant in the field, at result 6: he needs 7, 7 and 5.
Mess inTheRout() {
    Mess mess;
    mess.add("lieutenant", "black_watch");
    takeTheField(mess, 6);
    rule(mess, "regiment:black_watch", 6);
    return mess;
}

TEST_CASE(
    "Each commitment sends the brigades that are marked, and a formation has most of its commands' mission") {
    for (int commitment = 1; commitment <= 6; ++commitment) {
        Mess mess;
        REQUIRE(mess.document.perform(
            inCareers("plan", [=](const CareerDraft& draft) { planSummer(draft, commitment, 3); })));
        const Summer& summer = mess.view().summer();
        CHECK(std::ranges::count(summer.formations, Echelon::Brigade, &SummerFormation::echelon) ==
              std::array{2, 7, 2, 5, 3, 4}.at(commitment - 1));
        CHECK(findById(summer.formations, FormationId{"regiment:frontier_regiment"}) != nullptr);
    }
    Mess mess;
    takeTheField(mess);
    const Summer& summer = mess.view().summer();
    CHECK(missionOf(summer, byId(summer.formations, FormationId{"division:1"})) == Operation::Defence);
    CHECK(missionOf(summer, byId(summer.formations, FormationId{"army:1"})) == Operation::Defence);
}

TEST_CASE("Ability 4 with an adjutant of 6, under results of 2 and 5, is 5, and a 5 then gives result 2") {
    Mess mess;
    const CharacterId id = mess.add("brigadier", "kings_own");
    mess.change(0, [](Service& s) { s.post = PostId{"brigade_commander"}; });
    mess.add("captain", "royal_welsh_fusiliers");
    mess.change(1, [](Service& s) {
        s.post = PostId{"brigade_adjutant"};
        s.abilityQuarters = 24;
    });
    takeTheField(mess);
    rule(mess, "army:1", 2);
    rule(mess, "division:2", 5);
    const auto brigade = [&] {
        return byId(mess.view().summer().formations, FormationId{"brigade:first_foot_brigade"});
    };
    CHECK(effectiveAbility(mess.view(), brigade()).total() == 5);
    mess.order([formation = brigade().id](const CareerDraft& draft) { fightBattle(draft, formation); },
               {"5"});
    CHECK(brigade().result == 2);
    // An assault's 8/7/7/5, the headquarters' +1/0/0/−1, his rank's +3/0/−1/−4, and −1/−1 for beating the
    // division.
    CHECK(numbersOf(mess) == "12/6/5/0");
    mess.order([id](const CareerDraft& draft) { meetFate(draft, id); }, {"2", "2", "2", "6"});
    CHECK_SAYS(mess.log(), "an attempt at a title");
    CHECK(mess.service().abilityQuarters == 20);
    CHECK(crownsOf(mess[0]) == 1600);
}

TEST_CASE("A Coldstream captain in an assault at result 2 needs 12/6/7/4, and 10/4/5/2 with bravery 2") {
    Mess mess;
    mess.add("captain", "coldstream_guards");
    takeTheField(mess);
    rule(mess, "regiment:coldstream_guards", 2);
    CHECK(numbersOf(mess) == "12/6/7/4");
    declare(mess, -2);
    CHECK(numbersOf(mess) == "10/4/5/2");
    mess.change(0, [](Service& s) { s.post = PostId{"surgeon"}; });
    CHECK(numbersOf(mess) == "12/3/none/0");
    mess.play(setRole(mess[0].id, Role::Other));
    CHECK(numbersOf(mess) == "8/4/none/1");
}

TEST_CASE("A Black Watch lieutenant in a rout needs 7/7/5, and only an exact 7 dices with death") {
    Mess mess = inTheRout();
    CHECK(numbersOf(mess) == "7/7/5/none");
    const Fortunes fortunes =
        fortunesOf(*stanceOf(mess.view(), mess.view().summer().men[0]), mess.view().rules);
    CHECK(chanceOfDying(fortunes, false, mess.view().rules) == Approx(7.0 / 12));
    CHECK(chanceOfDying(fortunes, true, mess.view().rules) == Approx(0.5));
    for (const Mess::Typed& typed : {Mess::Typed{"8", "1"}, {"7", "3", "1"}}) {
        roll(mess, typed);
        CHECK(dead(mess[0], rules()));
        mess.document.undo();
    }
    roll(mess, {"8", "2", "2", "2"});
    CHECK_FALSE(dead(mess[0], rules()));
}

TEST_CASE("Dicing with Death reaches the sheet") {
    Mess mess = inTheRout();
    mess.change(0, [](Service& s) { s.horses = 1; });
    const auto after = [&](Mess::Typed typed) {
        typed.insert(typed.begin(), {"7", "4"});
        typed.insert(typed.end(), {"2", "2"});
        roll(mess, typed);
        Character man = mess[0];
        mess.document.undo();
        return man;
    };
    CHECK(serviceOf(after({"1"}))->horses == 0);
    CHECK(woundAt(after({"2"}), {"torso"}).shock == 5);
    CHECK(afflictionsOf(after({"3"}), rules()) == std::vector<std::string>{"infected"});
    CHECK(afflictionsOf(after({"4", "8", "1"}), rules()) == std::vector<std::string>{"left leg maimed"});
    CHECK(serviceOf(after({"6"}))->captivity);
}

TEST_CASE("Poltroonery raises the death number, and when it is seen costs a level and a die of Reputation") {
    Mess mess = inTheRout();
    mess.order([id = mess[0].id](const CareerDraft& draft) { offerReputation(draft, id); }, {"1"});
    declare(mess, 3);
    CHECK(numbersOf(mess) == "10/7/5/none");
    roll(mess, {"9", "3", "1"});
    CHECK(mess.service().level == 8);
    CHECK(regimentalReputation(mess[0], mess.view().rules)->damaged == 1);
    mess.document.undo();
    roll(mess, {"9", "4", "2"});
    CHECK(mess.service().level == 9);
    CHECK_SAYS(mess.log(), "court martial");
}

TEST_CASE("A promotion with no vacancy is a mention, and the dispatch tells it") {
    Mess mess = inTheRout();
    roll(mess, {"2", "2", "5"});
    CHECK(mess[0].rank == RankId{"captain"});
    mess.document.undo();
    for (int captain = 0; captain < 6; ++captain) {
        mess.add("captain", "black_watch");
    }
    roll(mess, {"2", "2", "5", "1", "3", "2"});
    CHECK(mess[0].rank == RankId{"lieutenant"});
    CHECK(mess.service().mentions.size() == 1);
    REQUIRE(mess.document.perform(endSummer(NoteId::random())));
    CHECK_FALSE(mess.campaign().army->summer);
    CHECK_SAYS(mess.campaign().journal->notes.back()->body.text,
               "[[Man0]]: mentioned in place of a promotion");
}

TEST_CASE("A colonel who is routed loses ability and any promotion, and a battalion's leader is judged by "
          "his colonel") {
    Mess mess;
    mess.add("colonel", "black_watch");
    const CharacterId major = mess.add("major", "black_watch");
    takeTheField(mess, 6);
    rule(mess, "brigade:second_foot_brigade", 4);
    rule(mess, "regiment:black_watch", 6);
    CHECK(numbersOf(mess) == "8/8/6/none");
    roll(mess, {"2", "2"});
    CHECK(mess.service().abilityQuarters == 12);
    CHECK_SAYS(mess.log(), "gross incompetence");
    mess.order([major](const CareerDraft& draft) { giveBattalion(draft, major); });
    rule(mess, "battalion:" + toHex(major.bits), 5);
    CHECK(numbersOf(mess, 1) == "10/9/5/10");
    mess.play(removeCharacter(major));
    CHECK(mess.view().summer().men.size() == 1);
}

TEST_CASE("A prisoner may fall ill each month, and after three is released or executed") {
    Mess mess;
    const CharacterId id = mess.add("captain", "kings_own", 5);
    mess.order([id](const CareerDraft& draft) { capture(draft, id, Origin::Gm); });
    mess.play(passMonthInCaptivity(), {"5"});
    mess.play(passMonthInCaptivity(), {"6"});
    CHECK(mess.service().captivity->ill);
    CHECK(crownsOf(mess[0]) == 1000);
    CHECK_SAYS(mess.objection([id](const CareerDraft& draft) { escape(draft, {id}); }),
               "too ill to escape alone");
    mess.order([id](const CareerDraft& draft) { ransom(draft, id, id); }, {"3"});
    CHECK(crownsOf(mess[0]) == 500);
    mess.play(passMonthInCaptivity(), {"3", "1"});
    CHECK(dead(mess[0], rules()));
    CHECK(mess.service().record.back().text == "Executed in captivity");
    CHECK_SAYS(whereTheyLeftOff(mess.campaign()), "was executed in captivity.");
    mess.document.undo();
    mess.play(passMonthInCaptivity(), {"4"});
    CHECK_FALSE(mess.service().captivity);
    CHECK(dateText(mess.campaign().clock.now) == "1 August 1809");
}

TEST_CASE("A prisoner leaves a prepared fight and joins no new one, unless the whole party are prisoners") {
    Mess mess;
    const Men men{mess.add("captain", "kings_own"), mess.add("private", "kings_own")};
    const auto fighters = [&] { return combatOf(mess.campaign())->fight.fighters.size(); };
    const auto newFight = [&] {
        mess.play(inCombat("fight", [](const CombatDraft& draft) { startFight(draft, FightId::random()); }));
        return fighters();
    };
    CHECK(newFight() == 2);
    CHECK(newFight() == 2);
    mess.order([&](const CareerDraft& draft) { capture(draft, men[0], Origin::Gm); });
    CHECK(fighters() == 1);
    CHECK(mess.campaign().combat->fights.front().fighters.size() == 1);
    CHECK(newFight() == 1);
    mess.order([&](const CareerDraft& draft) { capture(draft, men[1], Origin::Gm); });
    CHECK(newFight() == 2);
    mess.play(passInterval({31 * Moment::day}));
    CHECK_SAYS(mess.log(), "has another month of captivity to roll for");
}

TEST_CASE("Months of captivity that are rolled for late keep their own dates") {
    Mess mess;
    const CharacterId id = mess.add("captain", "kings_own", 5);
    mess.order([id](const CareerDraft& draft) { capture(draft, id, Origin::Gm); });
    mess.play(passInterval({125 * Moment::day}));
    mess.play(passMonthInCaptivity(), {"6"});
    CHECK(dateText(mess.service().record.back().on) == "1 June 1809");
}

TEST_CASE("A service record names a helper only if the players know him") {
    Mess mess;
    const CharacterId id = mess.add("captain", "kings_own", 5);
    const CharacterId payer = mess.add("major", "kings_own", 5);
    const bool known = GENERATE(true, false);
    mess.play(setRole(payer, known ? Role::Party : Role::Other));
    mess.order([id](const CareerDraft& draft) { capture(draft, id, Origin::Gm); });
    mess.order([&](const CareerDraft& draft) { ransom(draft, id, payer); }, {"6"});
    CHECK(mess.service().record.back().text ==
          "Ransomed for 500 crowns (£125)" + (known ? ", paid by " + mess.view().nameOf(payer) : ""));
    CHECK_SAYS(mess.log(), mess.view().nameOf(payer) + " pays a ransom");
}

TEST_CASE("A die is logged when its step is given up, though a later change has put it out of reach") {
    Mess mess;
    const CharacterId id = mess.add("private", "kings_own", 1);
    mess.order([id](const CareerDraft& draft) { capture(draft, id, Origin::Gm); });
    app::Play play(mess.document);
    const auto answer = [&](const char* text) {
        return play.answer(Viewer::gm(), answerKeyOf(play.promptsFor(Viewer::gm()).at(0)), text);
    };
    REQUIRE(play.start(Viewer::gm(), {{Game::Careers, "prisoner", id}, "career.treachery"}));
    REQUIRE(answer("6"));
    mess.play(passInterval({40 * Moment::day}));
    play.follow();
    CHECK_FALSE(answer("1"));
    CHECK_SAYS(mess.log(), "Already rolled: ");
}

TEST_CASE("A man who is taken with no career gets a record, and the months leave him alone") {
    Mess mess;
    const CharacterId id = mess.add("captain", "kings_own");
    mess.play(dropCareer(id));
    mess.order([id](const CareerDraft& draft) { capture(draft, id, Origin::Gm); });
    mess.order([id](const CareerDraft& draft) { turnTraitor(draft, id); }, {"1"});
    REQUIRE_FALSE(mess.service().captivity);
    const Character before = mess[0];
    mess.play(passInterval({70 * Moment::day}));
    CHECK(mess[0].purse == before.purse);
    CHECK(mess.service() == *serviceOf(before));
    const Log& log = mess.campaign().log;
    int secret = 0;
    for (int index = 0; index < log.size(); ++index) {
        secret += log.at(index)->visibility == Visibility::GmOnly ? 1 : 0;
    }
    CHECK(secret == 2);
    mess.order([id](const CareerDraft& draft) { beginCareer(draft, id); });
    mess.change(0, [](Service& service) { service.allowance = 0; });
    mess.play(passInterval({31 * Moment::day}));
    CHECK(mess[0].purse != before.purse);
}

TEST_CASE("A poltroon's chance of a mention counts the chance that he is seen") {
    const Mess mess;
    const RegimentRules& tables = mess.view().rules;
    const Explained certain = because("a mention", 2, Origin::Ours);
    CHECK(chanceOfEarning(certain, 0, tables) == 1);
    CHECK(chanceOfEarning(certain, 2, tables) == 1 - chanceOfBeingSeen(2, tables));
    CHECK(chanceOfEarning(certain, 2, tables) < 1);
    CHECK(chanceOfEarning(std::nullopt, 0, tables) == 0);
}

TEST_CASE("Escape, rescue and treachery have every modifier") {
    Mess mess;
    const Men men{mess.add("private", "kings_own", 1), mess.add("colonel", "kings_own"),
                  mess.add("captain", "kings_own", 1)};
    const Men friends{mess.add("ensign", ""), mess.add("ensign", ""), mess.add("ensign", "")};
    mess.order([&](const CareerDraft& draft) {
        std::ranges::for_each(men, [&](CharacterId id) { capture(draft, id, Origin::Gm); });
    });
    CHECK(escapeThrow(mess.view(), {men[0]}).added.total() == -1);
    CHECK(escapeThrow(mess.view(), {men[0], men[2]}).added.total() == -1);
    CHECK(treacheryThrow(mess.view(), men[1]).added.total() == -1);
    CHECK(treacheryThrow(mess.view(), men[2]).added.total() == 0);
    for (int man = 0; man < 6; ++man) {
        mess.play(editCharacter(mess[man].id, "",
                                [](Character& c, const CharacterRules&) { setStat(c, Stat::Body, 4); }));
        mess.change(man, [](Service& s) {
            s.abilityQuarters = 24;
            s.captivity = s.captivity ? std::optional(Captivity{.since = s.captivity->since, .ill = true})
                                      : std::nullopt;
        });
    }
    CHECK(escapeThrow(mess.view(), men).added.sum() ==
          "− escaping together 1 − strong men 2 + a colonel or above 1 + illness 2");
    CHECK(rescueThrow(mess.view(), {men[0]}, friends, true).added.total() == -6);

    mess.order([&](const CareerDraft& draft) { escape(draft, men); }, {"7"});
    CHECK(mess[1].stat(Stat::Body) == 3);
    CHECK_SAYS(mess.objection([&](const CareerDraft& draft) { escape(draft, men); }),
               "tried already this month");
    mess.order([&](const CareerDraft& draft) { rescue(draft, {men[1]}, {friends[0]}, false); }, {"10", "8"});
    CHECK(mess.service(3).captivity);
    mess.order([&](const CareerDraft& draft) { rescue(draft, {men[1]}, {friends[1]}, false); },
               {"2", "3", "11", "11", "6"});
    CHECK_FALSE(mess.service(1).captivity);
    CHECK(mess.service(4).mentions.size() == 1);
    mess.order([&](const CareerDraft& draft) { turnTraitor(draft, men[2]); }, {"1"});
    CHECK_SAYS(mess[2].gmNotes, "A spy");
}

} // namespace

} // namespace hmr
