#include "rules/commands/skirmishes.h"
#include "support/catch.h"
#include "support/table.h"
#include "ui/user.h"

#include <string>

namespace hmr::ui {

namespace {

using U = User;

TEST_CASE("A hand of cards is staked, played, shared and undone from the window") {
    const Scratch home;
    User user(home);
    user.openSample();
    U::press("Ctrl+5");
    U::click("Seat someone");
    U::pick({"Sergeant Thomas Maguire"});
    U::press("N");
    U::pick({"A stranger"});
    const auto purse = [&] { return user.campaign().roster.all().at(1)->purse.pence; };
    const int before = purse();
    U::answering([] { U::press("S"); }, {[&] {
                     U::enter("4 dollars");
                     CHECK_SAYS(U::sees(), "dollars");
                     CHECK(cardsOf(user.campaign()).stake() == Money{12});
                     U::enter("2 crowns");
                 }});
    CHECK_SAYS(U::sees(), "a pot of £1");
    U::press("X");
    CHECK_SAYS(U::sees(), "cheating 1");
    U::press("Alt+2");
    U::enter("22");
    U::enter("37");
    CHECK_SAYS(U::sees(), "£1 × 3/5");
    U::press("Return");
    CHECK(purse() == before + 24);
    CHECK_SAYS(U::sees(), "+2s");
    U::press("Ctrl+Z");
    CHECK(purse() == before);
    U::answering([] { U::clickCell("Players", "Sgt Maguire", 4); }, {[] { U::enter("4/6"); }});
    U::press("Return");
    CHECK(purse() == before - 66);
    U::press("Q");
    U::pick({"End the night"});
    CHECK_SAYS(U::sees(), "Sgt Maguire down 5s 6d");
}

TEST_CASE("With no set at the table, the bar asks for each top die and shows no pool") {
    const Scratch home;
    User user(home, Table({soldier("sergeant", "Tom Maguire"), soldier("private", "Abel Dobbs")}).campaign());
    U::press("Ctrl+5");
    U::click("Seat the party");
    U::enter("-");
    U::enter("-");
    CHECK_SAYS(U::sees(), "top die");
    CHECK(U::sees().find("30d") == std::string::npos);
}

} // namespace

} // namespace hmr::ui
