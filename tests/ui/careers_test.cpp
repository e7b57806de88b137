#include "rules/commands/careers.h"
#include "rules/papers/papers.h"
#include "support/catch.h"
#include "ui/print/printing.h"
#include "ui/user.h"

#include <QPageSize>

namespace hmr::ui {

namespace {

using U = User;

TEST_CASE("A volunteer buys a commission, campaigns, is captured and escapes") {
    const Scratch home;
    User user(home);
    user.openSample();
    user.select("Mr Fane");
    const auto service = [&] { return *serviceOf(user.current()); };
    U::press("Ctrl+8");
    CHECK_SAYS(U::sees(), "has no career yet");
    U::click("See which regiments");
    U::clickCell("Regiments", "Coldstream");
    U::click("Apply");
    CHECK_SAYS(U::sees(), "takes nobody below social level 7");
    U::press("Return");
    CHECK_FALSE(user.current().service);

    U::clickCell("Regiments", "Black Watch");
    U::click("Apply");
    CHECK_SAYS(U::sees(), "83% for 2 or more");
    U::enter("9");
    CHECK_SAYS(U::sees(), "Type the die, 1 to 6");
    for (const char* typed : {"2", "2", "1"}) {
        U::enter(typed);
    }
    CHECK(user.current().rank == RankId{"ensign"});
    U::click("His career");
    U::answering([] { U::clickCell("Career", "Purse", 1); }, {[] { U::enter("100 crowns"); }});
    U::clickCell("Promotion", "By purchase");
    CHECK(user.current().rank == RankId{"lieutenant"});
    CHECK(crownsOf(user.current()) == 20);

    U::click("Summer campaign");
    U::click("Take the field");
    for (const char* typed : {"3", "6", "1"}) {
        U::enter(typed);
    }
    for (int formation = 0; formation < 4; ++formation) {
        U::press("Return");
        U::enter("1");
    }
    CHECK_SAYS(U::sees(), "7+, 50%");
    U::clickCell("Men", "Lt Fane", 1);
    U::pick({"Bravery 1: dies 65%"});
    U::clickCell("Men", "Lt Fane", 6);
    for (const char* typed : {"2 4", "5", "1", "3", "2"}) {
        U::enter(typed);
    }
    CHECK_FALSE(service().captivity);
    U::press("C");
    U::pick({"Type over Lt Fane, Dicing with Death"});
    U::enter("5");
    REQUIRE(service().captivity);
    U::press("Return");
    CHECK_SAYS(user.campaign().journal->notes.back()->body.text, "taken prisoner");

    for (const char* page : {"Ctrl+1", "Ctrl+2"}) {
        U::press(page);
        CHECK_SAYS(U::sees(), "Prisoner");
    }
    U::press("Ctrl+8");
    U::click("Captivity");
    U::click("Let the month pass");
    U::enter("2");
    CHECK_SAYS(U::sees(), "28% free");
    U::clickCell("Attempts", "Escape");
    U::enter("5");
    CHECK_FALSE(service().captivity);
    REQUIRE(writePdf(partySheets(user.campaign()), QPageSize::A4, textOf(home / "sheets.pdf")));
    for (const char* line : {"Lieutenant, by purchase, for 80 crowns", "Taken prisoner", "Escaped"}) {
        CHECK_SAYS(textOfPdf(home / "sheets.pdf"), line);
    }
    U::press("Ctrl+Z");
    CHECK(service().captivity);
}

TEST_CASE("Shift+Space at a question leaves the later dice to be typed") {
    const Scratch home;
    User user(home);
    user.openSample();
    user.select("Mr Fane");
    U::press("Ctrl+8");
    U::click("See which regiments");
    U::clickCell("Regiments", "Coldstream");
    U::click("Apply");
    U::press("Shift+Space");
    U::enter("2");
    CHECK_SAYS(U::sees(), "Roll the rest");
    CHECK_FALSE(user.current().service);
}

TEST_CASE("A ledger is worked by its keys, and names a bad value") {
    const Scratch home;
    User user(home);
    user.openSample();
    U::press("Ctrl+8");
    U::clickCell("Career", "Social level");
    U::press("Return");
    U::enter("lots");
    CHECK_SAYS(U::sees(), "“lots” was not taken: expected a whole number from 1 to 99");
    U::press("Return");
    U::enter("12");
    CHECK(serviceOf(user.current())->level == 12);
    U::press("Ctrl+Z");
    CHECK(serviceOf(user.current())->level == 5);

    U::click("Army List");
    U::click("Add or change a regiment");
    U::click("Add");
    U::enter("95th Rifles");
    U::press("Ctrl+8");
    U::clickCell("Regiments", "95th Rifles");
    U::click("Place him");
    U::press("Return");
    CHECK(user.current().regiment == "95th Rifles");
}

} // namespace

} // namespace hmr::ui
