#include "app/importing.h"
#include "rules/character/points.h"
#include "rules/commands/calendar.h"
#include "rules/commands/characters.h"
#include "rules/commands/handover.h"
#include "rules/regiment/bridge.h"
#include "rules/regiment/career.h"
#include "rules/regiment/month.h"
#include "storage/tables/table_editor.h"
#include "support/catch.h"
#include "support/mess.h"

#include <string>
#include <utility>

namespace hmr {

namespace {

TEST_CASE("Level 9 needs a 4 for the Coldstream, and level 6 may not apply unless the GM allows it") {
    Mess mess;
    const CharacterId id = mess.add("volunteer", "", 9);
    const auto apply = [id](const CareerDraft& draft) { applyTo(draft, id, {"coldstream_guards"}); };
    mess.order(apply, {"3"});
    CHECK_FALSE(mess.service().regiment);
    mess.change(0, [](Service& s) { s.level = 6; });
    CHECK_SAYS(mess.objection(apply), "takes nobody below social level 7, and his is 6");
    mess.order(apply, {"2", "5", "1", "2"});
    CHECK(mess[0].regiment == "Coldstream Guards");
    CHECK_SAYS(mess.log(), "The GM allows it");
    CHECK(admissionNeeds(byId(mess.view().rules.regiments, RegimentId{"coldstream_guards"}), 19) == -1);
}

TEST_CASE("Entering the 1st Foot Guards as a major costs 510 crowns, and brings pay 22 and status 13") {
    Mess mess;
    const CharacterId id = mess.add("volunteer", "", 10);
    const int spent = pointsSpent(mess[0], rules()).total();
    const auto apply = [id](const CareerDraft& draft) { applyTo(draft, id, {"first_foot_guards"}); };
    CHECK_THROWS_WITH(mess.order(apply, {"4", "5", "1"}), "Its Majors need social level 11, and his is 10.");
    mess.change(0, [](Service& s) { s.level = 11; });
    mess.order(apply, {"4", "5", "1"});
    CHECK(mess[0].rank == RankId{"major"});
    CHECK(crownsOf(mess[0]) == 490);
    CHECK(regimentalReputation(mess[0], mess.view().rules)->rating == 1);
    CHECK(pointsSpent(mess[0], rules()).total() == spent);
    mess.order([id](const CareerDraft& draft) { buyHorses(draft, id, 3); });
    const MonthsAccount account = accountOf(mess.view(), mess[0]);
    CHECK(account.crowns.sum() == "pay 22 − living costs 22 − horses 11");
    CHECK(account.status.total() == 13);
    CHECK(crownsOf(mess[0]) == 190);
}

TEST_CASE("A player who commands the regiment decides who joins it") {
    Mess mess;
    mess.add("colonel", "kings_own");
    const CharacterId id = mess.add("volunteer", "", 1);
    mess.order([id](const CareerDraft& draft) { applyTo(draft, id, {"kings_own"}); }, {"2"});
    CHECK_SAYS(mess.log(), "Refused by the King’s Own");
}

TEST_CASE("A step needs a vacancy, the years, the money, and the seniors' refusal") {
    Mess mess;
    mess.add("lieutenant", "kings_own");
    const CharacterId junior = mess.add("lieutenant", "kings_own");
    const auto by = [](CharacterId id, Rise way) {
        return [=](const CareerDraft& draft) { rise(draft, id, way); };
    };
    CHECK(mess.objection(by(junior, Rise::Purchase)) == "Man0 is senior, and is offered it first.");
    mess.change(0, [](Service& s) { s.declines = true; });
    CHECK_SAYS(mess.objection(by(junior, Rise::Seniority)), "Man0 is senior");
    mess.change(1, [](Service& s) { s.entered = *momentAt(1807, 6, 1); });
    CHECK(mess.objection(by(junior, Rise::Purchase)) == "A Captain needs 2 years’ service, and he has 1.");
    mess.change(1, [](Service& s) { s.entered = *momentAt(1807, 5, 1); });
    mess.order([](const CareerDraft& draft) { fillRegiment(draft, {"kings_own"}); });
    mess.order(by(junior, Rise::Purchase));
    CHECK(mess[1].rank == RankId{"captain"});
    CHECK(crownsOf(mess[1]) == 900);
    CHECK(mess.objection(by(mess[0].id, Rise::Merit)) == "There is no vacancy for a Captain.");
    mess.order([=](const CareerDraft& draft) { draft.credit(junior, -850); });
    CHECK_SAYS(mess.objection(by(junior, Rise::Purchase)),
               "It costs 110 crowns (£27 10s), and Capt. Man1 has £12 10s.");

    const CharacterId ranker = mess.add("sergeant_major", "kings_own");
    CHECK(mess.objection(by(ranker, Rise::Purchase)) == "A man rises from the ranks only for merit.");
    mess.order(by(ranker, Rise::Merit));
    CHECK(mess[2].rank == RankId{"ensign"});
}

TEST_CASE("A sailor rises to post-captain and admiral, and is paid as the army's equals are") {
    Mess mess;
    const CharacterId id = mess.add("captain", "royal_navy");
    mess.order([id](const CareerDraft& draft) { rise(draft, id, Rise::Merit); });
    CHECK(mess[0].rank == RankId{"post_captain"});
    CHECK(accountOf(mess.view(), mess[0]).crowns.terms.front().value == 22);
    mess.order([id](const CareerDraft& draft) { rise(draft, id, Rise::Merit); });
    CHECK(mess[0].rank == RankId{"admiral"});
    CHECK_FALSE(nextRank(mess.view(), mess[0]));
}

TEST_CASE("Level 5 needs 18 status to rise and 5 to hold, and unpaid living costs a level") {
    for (const auto& [status, level] : {std::pair{4, 4}, {5, 5}, {17, 5}, {18, 6}}) {
        Mess mess;
        mess.add("ensign", "black_watch", 5);
        mess.change(0, [standing = status](Service& s) { s.standing = standing; });
        mess.play(passInterval({.minutes = 30 * Moment::day}));
        CHECK(mess.service().level == level);
        CHECK(crownsOf(mess[0]) == 1000 + 4 - 10);
    }
    Mess mess;
    const CharacterId id = mess.add("ensign", "black_watch", 5);
    mess.change(0, [](Service& s) {
        s.standing = 4;
        s.lavish = true;
    });
    CHECK(accountOf(mess.view(), mess[0]).crowns.total() == 4 - 15);
    CHECK(accountOf(mess.view(), mess[0]).level.total() == 5);
    mess.change(0, [](Service& s) { s.standing = 5; });
    mess.order([id](const CareerDraft& draft) { draft.credit(id, -995); });
    CHECK(accountOf(mess.view(), mess[0]).level.sum() == "social level 5 − living costs unpaid 1");
}

TEST_CASE("A mention is worth its die for three months and then 1, and a brigade post its brigade's status") {
    Mess mess;
    const CharacterId id = mess.add("ensign", "black_watch", 1);
    mess.order([id](const CareerDraft& draft) { mention(draft, id, "for luck"); }, {"4", "2"});
    mess.order([id](const CareerDraft& draft) { appoint(draft, id, PostId{"brigade_adjutant"}); });
    for (const int status : {5, 5, 5, 2, 2}) {
        CHECK(accountOf(mess.view(), mess[0]).status.total() == status);
        mess.play(passInterval({.minutes = 31 * Moment::day}));
    }
    const CharacterId rival = mess.add("ensign", "royal_irish");
    CHECK_SAYS(mess.objection(
                   [rival](const CareerDraft& draft) { appoint(draft, rival, PostId{"brigade_adjutant"}); }),
               "Man0 holds that post");
    CHECK_SAYS(mess.objection(
                   [rival](const CareerDraft& draft) { appoint(draft, rival, PostId{"army_commander"}); }),
               "a post for a General");
}

TEST_CASE("A campaign with no careers is never bothered by them") {
    Table table({soldier("officer", "Ashworth")});
    const Character before = table[0];
    table.play(passInterval({.minutes = 400 * Moment::day}));
    CHECK(table[0] == before);
    CHECK(table.campaign().log.size() == 1);
    CHECK(bytesOf(table.campaign()).find("\"army\"") == std::string::npos);
}

TEST_CASE("A regiment of the table's own takes recruits, and a career survives the player's file") {
    Mess mess;
    const CharacterId id = mess.add("volunteer", "");
    const auto editor = [&] { return storage::TableEditor("regiments", mess.campaign().rules); };
    mess.play(app::adoptRules({.tables = editor().add("own_95th", "kings_own")}, "add"));
    const Campaign stale = characterFile(mess.campaign(), id, {"1"});
    mess.order([id](const CareerDraft& draft) { applyTo(draft, id, {"own_95th"}); }, {"3", "2"});
    Conflicts conflicts;
    mess.play(importCharacter(planSheetImport(mess.campaign(), stale, conflicts)));
    CHECK(mess.service().regiment == RegimentId{"own_95th"});
    CHECK(mess[0].rank == RankId{"lieutenant"});
    CHECK(crownsOf(mess[0]) == 910);
    CHECK_SAYS(mess.refusal(app::adoptRules({.tables = editor().restore("own_95th")}, "delete")),
               "Man0 has “King’s Own (copy)”");
}

} // namespace

} // namespace hmr
