#include "support/catch.h"
#include "ui/handset.h"
#include "ui/phones/addresses.h"
#include "ui/user.h"

#include <QLineEdit>
#include <QUrl>

#include <memory>
#include <vector>

namespace hmr::ui {

namespace {

using U = User;

struct OpenTable {
    explicit OpenTable(const serving::Limits& limits = {}) {
        REQUIRE(table().open(QHostAddress::LocalHost, 0, limits));
    }

    PhoneTable& table() const { return user.window->table(); }

    CharacterId man(int place) const { return user.campaign().roster.party().at(place)->id; }

    Handset phone(int place) const {
        Handset made(table().linkOf(man(place)));
        waitFor([&] { return table().pageContext().tray.phones().contains(man(place)); });
        return made;
    }

    Scratch home;
    User user{home, sampleWithSeed()};
};

TEST_CASE("The GM is asked first for the men without phones, and half-typed dice never land on another man") {
    const OpenTable open;
    Handset ashworth = open.phone(0);
    U::press("Ctrl+3");
    U::press("F4");
    waitFor([&] { return ashworth.view().at("turn").at("declaring") == true; });
    CHECK_SAYS(U::sees(), "Waiting for Lt Ashworth.");
    U::press("Return");
    for (const char* dice : {"22", "23", "24"}) {
        U::enter(dice);
    }
    const auto rollOf = [&](int place) {
        return combatOf(open.user.campaign())->fighter(open.man(place)).turn.roll;
    };
    CHECK(setsText(rollOf(1).value()) == "2×2");
    CHECK_FALSE(rollOf(0));

    U::press("Alt+1");
    U::type("3");
    waitFor([&] { return !ashworth.view().at("turn").at("ask").is_null(); });
    CHECK_SAYS(ashworth.post({{"do", "answer"}, {"text", "29"}}), "200 OK");
    CHECK(U::find<QLineEdit>("Dice")->text().isEmpty());
    CHECK(setsText(rollOf(0).value()) == "2×9");
    U::press("Ctrl+Z");
    waitFor([&] { return !ashworth.view().at("turn").at("ask").is_null(); });
}

TEST_CASE("A skill that the GM clicks goes to its player, who can roll while a dialog is open") {
    OpenTable open;
    Handset dobbs = open.phone(3);
    U::press("Ctrl+2");
    open.user.select("Dobbs");
    U::clickCell("Charm", "Lie");
    waitFor([&] { return !dobbs.view().at("turn").at("ask").is_null(); });
    U::answering([] { U::press("F2"); }, {[&] {
                     CHECK_SAYS(dobbs.post({{"do", "answer"}, {"text", "28"}}), "200 OK");
                     U::enter("The mule believed him");
                 }});
    const Log& log = open.user.campaign().log;
    CHECK(log.at(log.size() - 2)->byPlayer);
    CHECK(log.at(log.size() - 1)->kind.text() == "story.jotted");
}

TEST_CASE("A seat and its port survive a restart, until the GM unseats it") {
    const Scratch home;
    const QString file = textOf(home.write("war.hmr", bytesOf(sampleWithSeed())));
    QString link;
    {
        const User user(home, file);
        REQUIRE(user.window->table().open(QHostAddress::LocalHost, 0));
        link = user.window->table().linkOf(user.campaign().roster.party().at(3)->id);
    }
    const User user(home, file);
    CHECK_FALSE(user.window->table().isOpen());
    REQUIRE(user.window->table().open(QHostAddress::LocalHost));
    Handset dobbs(link);
    CHECK(dobbs.view().at("sheet").at("name") == "Private Abel Dobbs");
    U::answering([] { U::press("Ctrl+Shift+L"); }, {[] {
                     U::clickCell("Seats", "Dobbs", 4);
                     U::click("Done");
                 }});
    waitFor([&] { return !dobbs.connected(); });
    CHECK_SAYS(dobbs.post({{"do", "list"}, {"menu", "care"}}), "403");
}

TEST_CASE("The GM is told what a player has begun on his phone") {
    const OpenTable open;
    Handset dobbs = open.phone(3);
    dobbs.post({{"do", "skill"}, {"skill", "dodge:"}});
    waitFor([] { return U::sees().find("Waiting for Dobbs") != std::string::npos; });
    CHECK_SAYS(U::sees(), "Waiting for Dobbs (");
}

TEST_CASE("Past each of its limits the table refuses, and goes on serving the others") {
    const OpenTable open(
        {.connectionsFromOne = 6, .timeToAsk = std::chrono::milliseconds(500), .ofOneKey = {5, 0}});
    Handset dobbs = open.phone(3);
    Handset pike = open.phone(2);
    CHECK_SAYS(answerOn(*dobbs.dial("POST /act HTTP/1.1\r\nContent-Length: 1000000\r\n\r\n")), "413");
    CHECK_SAYS(answerOn(*dobbs.dial("hello\r\n\r\n")), "400");
    std::vector<std::unique_ptr<QTcpSocket>> idle(8);
    std::ranges::generate(idle, [&] { return dobbs.dial(""); });
    CHECK_SAYS(answerOn(*idle.back()), "503");
    for (const auto& each : idle) {
        answerOn(*each);
    }
    const serving::Json list{{"do", "list"}, {"menu", "care"}};
    for (int post = 0; post < 4; ++post) {
        CHECK_SAYS(dobbs.post(list), "200 OK");
    }
    CHECK_SAYS(dobbs.post(list), "429");
    CHECK_SAYS(pike.post(list), "Content-Security-Policy: default-src 'none'");
    CHECK((pike.connected() && dobbs.connected()));
}

TEST_CASE("The room's Wi-Fi is offered before a VPN, a virtual machine or loopback") {
    const auto rank = [](const char* name, bool wireless, const char* address) {
        return rankOfAdapter(name, wireless, QHostAddress(address));
    };
    CHECK(rank("wlan0", true, "192.168.1.20") < rank("eth0", false, "10.0.0.4"));
    CHECK(rank("eth0", false, "10.0.0.4") < rank("docker0", false, "172.17.0.1"));
    CHECK(rank("eth0", false, "10.0.0.4") < rank("Ethernet 2", false, "192.168.56.1"));
    CHECK(rank("tun0", false, "10.8.0.2") < rank("lo", false, "127.0.0.1"));
}

TEST_CASE("The address that was used last time is offered again, unless it is gone or is loopback") {
    const std::vector<LocalAddress> addresses{
        {QHostAddress("192.168.1.20")}, {QHostAddress("10.0.0.4")}, {QHostAddress::LocalHost}};
    CHECK(firstChoice(addresses, QHostAddress("10.0.0.4")) == 1);
    CHECK(firstChoice(addresses, QHostAddress("10.0.0.5")) == 0);
    const OpenTable open;
    CHECK(open.table().lastAddress() == QHostAddress::LocalHost);
    CHECK(firstChoice(addresses, open.table().lastAddress()) == 0);
}

} // namespace

} // namespace hmr::ui
