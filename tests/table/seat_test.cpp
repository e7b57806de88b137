#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/commands/characters.h"
#include "rules/commands/combat.h"
#include "rules/commands/sessions.h"
#include "rules/commands/skirmishes.h"
#include "storage/campaign/campaign_file.h"
#include "support/catch.h"
#include "support/phones.h"

#include <string>

namespace hmr::serving {

namespace {

constexpr int ashworth = 0;
constexpr int maguire = 1;
constexpr int dobbs = 3;

Campaign sample() {
    Campaign campaign = storage::sampleCampaign();
    campaign.diceSeed = 7;
    return campaign;
}

struct InTheFight : Phones {
    InTheFight() : Phones(sample()) { host.setShowing({.revealed = campaign().combat->current}); }

    const Fighter& fighter(int place) const { return combatOf(campaign())->fighter(man(place)); }
};

const Event& lastEvent(const Campaign& campaign) {
    return *campaign.log.at(campaign.log.size() - 1);
}

TEST_CASE("A visitor learns only the names, and only with the invitation, until the GM seats him") {
    Phones table(sample());
    const auto status = [&](const std::string& key, const char* path, const Json& body = nullptr) {
        return table.host.respond(Phones::request(key, path, body)).status;
    };
    CHECK(status("", "/") == HttpStatus::Ok);
    for (const char* path : {"/events", "/picture/ground"}) {
        CHECK(status("guess", path) == HttpStatus::Forbidden);
    }
    CHECK(status("", "/join", {{"key", ""}}) == HttpStatus::Forbidden);
    CHECK(status("", "/act", {{"do", "list"}, {"menu", "care"}}) == HttpStatus::Forbidden);
    CHECK(status("", "/../data/samples/peninsula-1809.hmr") == HttpStatus::NotFound);

    const Response joined =
        table.host.respond(Phones::request("", "/join", {{"key", table.host.seats().invitation()}}));
    CHECK_SAYS(joined.cookie, "HttpOnly; SameSite=Strict");
    const std::string key = table.host.seats().visitors().back().key;
    const Parts lobby = table.host.partsFor(key).value();
    REQUIRE(lobby.size() == 1);
    CHECK(Json::parse(*lobby.at("lobby")).at("men").size() == 5);
    CHECK(status(key, "/act", {{"who", toHex(table.man(dobbs).bits)}}) == HttpStatus::Ok);
    CHECK(status(key, "/picture/abeb18dc66a3") == HttpStatus::Forbidden);
    CHECK_FALSE(table.host.partsFor(key)->contains("sheet"));

    table.host.seats().seat(key);
    CHECK_SAYS(*table.host.partsFor(key)->at("sheet"), "Abel Dobbs");
    CHECK(status(key, "/picture/abeb18dc66a3") == HttpStatus::Ok);
    const std::string link = table.keyOf(dobbs);
    table.host.seats().unseat(table.man(dobbs));
    CHECK_FALSE(table.host.partsFor(key));
    CHECK(status(link, "/events") == HttpStatus::Forbidden);
}

TEST_CASE("Another site's page cannot use a player's seat") {
    Phones table(sample());
    const Request good = Phones::request(table.keyOf(dobbs), "/act", {{"do", "list"}, {"menu", "care"}});
    CHECK(table.host.respond(good).status == HttpStatus::Ok);
    for (const auto header : {&Request::host, &Request::origin, &Request::contentType}) {
        Request forged = good;
        forged.*header = "elsewhere";
        CHECK(table.host.respond(forged).status == HttpStatus::Forbidden);
    }
}

TEST_CASE("Players declare and roll in any order, and the log says who entered what") {
    InTheFight table;
    CHECK(table.host.awaits(table.man(dobbs)));
    CHECK(table.menu(dobbs, "fight.fire").dump().find("Lefèvre") == std::string::npos);
    CHECK(table.menu(dobbs, "fight.fire").dump().find("Loft") == std::string::npos);
    CHECK(table.choose(dobbs, "fight.fire", "A stranger, 50 yards").status == HttpStatus::Ok);
    CHECK(lastEvent(table.campaign()).byPlayer);
    CHECK_FALSE(table.host.awaits(table.man(dobbs)));
    CHECK(table.post(maguire, {{"do", "answer"}, {"text", "27"}}).status == HttpStatus::Conflict);

    table.proceed(Game::Fight);
    CHECK(table.menu(dobbs, "fight.fire").empty());
    CHECK_SAYS(table.post(dobbs, {{"do", "answer"}, {"text", "banana"}}).body, "error");
    CHECK(table.post(dobbs, {{"do", "answer"}, {"text", "2×7 3×10"}}).status == HttpStatus::Ok);
    CHECK(table.post(ashworth, {{"do", "roll"}}).status == HttpStatus::Ok);
    CHECK(setsText(*table.fighter(dobbs).turn.roll) == "3×10, 2×7");
    CHECK(table.fighter(ashworth).turn.roll);
    CHECK_FALSE(table.fighter(maguire).turn.roll);
    CHECK(table.post(dobbs, {{"do", "answer"}, {"text", "50"}}).status == HttpStatus::Conflict);
}

TEST_CASE("A post that is repeated acts once, and one that is late answers nothing") {
    Phones table(sample());
    const auto rollDodge = [&] { table.post(dobbs, {{"do", "skill"}, {"skill", "dodge:"}}); };
    rollDodge();
    const Json first{{"do", "roll"}, {"id", "same"}, {"turn", table.part(dobbs, "turn").at("id")}};
    CHECK(table.post(dobbs, first).status == HttpStatus::Ok);
    const int logged = table.campaign().log.size();
    rollDodge();
    CHECK(table.post(dobbs, first).status == HttpStatus::Ok);
    CHECK(table.post(dobbs, {{"do", "roll"}, {"turn", first.at("turn")}}).status == HttpStatus::Conflict);
    CHECK(table.campaign().log.size() == logged);
}

TEST_CASE("A player stakes a Reputation on the roll that the GM calls for, but is not told of a secret one") {
    Phones table(sample());
    RollPlan plan{.roller = rollerFor(table.man(ashworth), {{"influence"}, {}}, rules()),
                  .difficulty = 5,
                  .secret = true};
    const MoveId roll({Game::Table, table.man(ashworth)}, "table.roll");
    REQUIRE(table.play.start(Viewer::gm(), roll, {plan}));
    CHECK(table.part(ashworth, "turn").at("ask").is_null());
    plan.secret = false;
    REQUIRE(table.play.start(Viewer::gm(), roll, {plan}));
    CHECK(table.part(dobbs, "turn").at("ask").is_null());
    const Json before = table.part(ashworth, "turn");
    CHECK(before.at("pool").at("terms") == "Difficulty 5");
    table.post(ashworth, {{"do", "bring"}, {"extra", before.at("extras").back().at("label")}});
    CHECK(table.play.pending(Viewer::gm())->arguments.get<RollPlan>().roller.stake);
    CHECK_SAYS(table.part(ashworth, "turn").at("pool").at("risk"), "Failure damages");
    table.post(ashworth, {{"do", "answer"}, {"text", "-"}});
    CHECK(table.campaign().roster.party()[ashworth]->reputations.back().damaged == 2);
    CHECK_SAYS(table.part(ashworth, "turn").at("news").dump(), "You damage 2 dice");
}

TEST_CASE("A player is told what he has gained, but not the GM's reason, until he next rolls") {
    Phones table(sample());
    const auto news = [&](int who) { return table.part(who, "turn").at("news"); };
    REQUIRE(table.document.perform(awardXp(table.man(dobbs), 3, "the mule")));
    CHECK(news(dobbs) == Json::array({"You gain 3 XP."}));
    REQUIRE(table.document.perform(awardXp(table.man(dobbs), 2, "the goat")));
    CHECK(news(dobbs) == Json::array({"You gain 5 XP."}));
    CHECK(news(ashworth).empty());
    for (const int who : {ashworth, dobbs}) {
        CHECK(news(dobbs).size() == 1);
        table.post(who, {{"do", "skill"}, {"skill", "dodge:"}});
        table.post(who, {{"do", "answer"}, {"text", "27"}});
    }
    CHECK(news(dobbs).empty());
}

TEST_CASE("A man whose death is confirmed can roll nothing, and one whose death is not gives no sign") {
    Phones table(sample());
    const auto roll = [&] { return table.post(dobbs, {{"do", "skill"}, {"skill", "dodge:"}}).status; };
    REQUIRE(table.document.perform(markWound(table.man(dobbs), {"head"}, {0, 4})));
    CHECK(table.part(dobbs, "sheet").at("playing") == true);
    CHECK(roll() == HttpStatus::Ok);
    table.play.cancel(Viewer::playerOf(table.man(dobbs)));
    const auto due = dueMoves(table.campaign(), Viewer::gm(), Game::Table);
    REQUIRE(table.play.start(Viewer::gm(), due.back().id));
    CHECK(table.part(dobbs, "sheet").at("playing") == false);
    CHECK(roll() != HttpStatus::Ok);
    CHECK(table.menu(dobbs, "person.buy").empty());
    CHECK_FALSE(table.menu(dobbs, "person.notes").empty());
}

TEST_CASE("A player sets his own Master Die, and cannot escape dice that he has seen") {
    Campaign campaign = sample();
    const SkillRef dodge{{"dodge"}, {}};
    campaign.roster.edit(campaign.roster.party()[dobbs]->id, [&](Character& man) {
        train(man, {.ref = dodge, .level = 3, .master = true}, rules());
    });
    Phones table(campaign);
    table.post(dobbs, {{"do", "skill"}, {"skill", "dodge:"}});
    table.post(dobbs, {{"do", "roll"}});
    const Json ask = table.part(dobbs, "turn").at("ask");
    REQUIRE(ask.at("options").size() == 10);
    for (const Json& escape :
         {Json{{"do", "cancel"}}, Json{{"do", "roll"}}, Json{{"do", "skill"}, {"skill", "dodge:"}}}) {
        CHECK(table.post(dobbs, escape).status == HttpStatus::Conflict);
    }
    SECTION("He sets it") {
        table.post(dobbs, {{"do", "answer"}, {"text", "1"}});
    }
    SECTION("The GM answers for him") {
        REQUIRE(table.play.takeOver(table.man(dobbs)));
        REQUIRE(
            table.play.answer(Viewer::gm(), answerKeyOf(table.play.promptsFor(Viewer::gm()).front()), "1"));
    }
    std::vector<int> faces = ask.at("faces");
    faces.insert(faces.begin(), 1);
    CHECK(lastEvent(table.campaign()).roll.value().roll.faces() == faces);
}

TEST_CASE("What the rules forbid a player waits for the GM's ruling") {
    Campaign campaign = sample();
    campaign.roster.edit(campaign.roster.party()[dobbs]->id,
                         [](Character& man) { man.condition.collapse = Collapse::Unconscious; });
    Phones table(campaign);
    table.post(dobbs, {{"do", "skill"}, {"skill", "dodge:"}});
    table.post(dobbs, {{"do", "answer"}, {"text", "27"}});
    CHECK(table.part(dobbs, "turn").at("waiting") == true);
    CHECK(table.post(dobbs, {{"do", "answer"}, {"text", "2"}}).status == HttpStatus::Conflict);
    CHECK(table.campaign().log.size() == campaign.log.size());
}

TEST_CASE("A cheat's dice show on his own phone and on no other") {
    Phones table(sample());
    REQUIRE(table.play.start(Viewer::gm(), {{Game::Cards, "newcomers"}, "cards.party"}));
    table.host.setShowing({Showing::Scene::Cards});
    const std::string others = table.everythingFor(maguire);
    const Json fair = table.part(dobbs, "turn").at("pool").at("dice");
    table.choose(dobbs, "cards.cheat", "Cheat");
    CHECK(table.part(dobbs, "turn").at("pool").at("dice") != fair);
    CHECK(table.everythingFor(maguire) == others);
}

TEST_CASE("Between fights a player spends what XP he has, writes his notes, and sees what is shown to him") {
    InTheFight table;
    const auto xp = [&] { return experience(*table.campaign().roster.party()[dobbs]).total(); };
    const int had = xp();
    CHECK(table.menu(dobbs, "person.buy").dump().find("Body") == std::string::npos);
    table.choose(dobbs, "person.buy", "Climb 1");
    CHECK(xp() == had - 1);
    table.choose(dobbs, "person.notes", "Write", {"<b>Owes</b> Pike 2s"});
    CHECK(table.part(dobbs, "sheet").at("notes") == "<b>Owes</b> Pike 2s");
    table.host.handOut(
        {.text = "You know that face.", .picture = std::string("bytes"), .to = table.man(dobbs)});
    const std::string address = table.part(dobbs, "shown").at(0).at("picture");
    CHECK(table.host.respond(Phones::request(table.keyOf(dobbs), address)).body == "bytes");
    CHECK(table.host.respond(Phones::request(table.keyOf(maguire), address)).status == HttpStatus::NotFound);
    CHECK(table.part(maguire, "shown").empty());
    table.proceed(Game::Fight);
    CHECK(table.menu(dobbs, "person.buy").empty());
}

TEST_CASE("A request is read a byte at a time, and one that is too long is refused before it ends") {
    const std::string whole =
        "POST /act?x=1 HTTP/1.1\r\nHOST: a:1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n";
    RequestReader slow;
    for (std::size_t at = 0; at + 1 < whole.size(); ++at) {
        REQUIRE_FALSE(slow.read(whole.substr(at, 1)));
    }
    REQUIRE(slow.read("\n") == HttpStatus::Ok);
    CHECK(slow.request().path + slow.request().host + slow.request().body == "/acta:1{}");
    CHECK(RequestReader().read("POST / HTTP/1.1\r\nContent-Length: 99999\r\n\r\n") == HttpStatus::TooLarge);
    CHECK(RequestReader().read("GET / HTTP/1.1\r\nA: " + std::string(9000, 'a')) == HttpStatus::TooLarge);
    CHECK(RequestReader().read("\x16\x03\x01 hello\r\n\r\n") == HttpStatus::BadRequest);
}

} // namespace

} // namespace hmr::serving
