#include "rules/commands/realms.h"
#include "rules/papers/papers.h"
#include "rules/realm/marches.h"
#include "support/catch.h"
#include "ui/chart/map_view.h"
#include "ui/models/text.h"
#include "ui/print/printing.h"
#include "ui/user.h"

#include <QColor>
#include <QImage>
#include <QPageSize>
#include <QTabBar>
#include <QTest>
#include <QWidget>

#include <algorithm>

namespace hmr::ui {
namespace {

using U = User;

struct Ruler : User {
    using User::User;

    RealmView view() const { return theatreOf(campaign()); }

    AreaId area(const std::string& name) const {
        const std::vector<Area>& areas = view().atlas().areas;
        return areas.at(std::ranges::find(areas, name, &Area::name) - areas.begin()).id;
    }

    static QWidget* map() { return find<MapView>("Map")->viewport(); }

    QPoint at(const std::string& name) const { return find<MapView>("Map")->pointOf(area(name)); }

    static void tap(QPoint place) {
        QTest::mouseClick(map(), Qt::LeftButton, {}, place);
        settle();
    }

    static void drag(QPoint from, QPoint to) {
        QTest::mousePress(map(), Qt::LeftButton, {}, from);
        QTest::mouseMove(map(), to);
        QTest::mouseRelease(map(), Qt::LeftButton, {}, to);
        settle();
    }

    /// Returns the place of the area's first counter.
    QPoint counterAt(const std::string& name) const {
        const auto* shown = find<MapView>("Map");
        const auto token = std::ranges::find(shown->tokens(), shown->chart().placeOf(area(name)),
                                             [](const TokenItem* item) { return item->token().at; });
        REQUIRE(token != shown->tokens().end());
        return (*token)->pos().toPoint();
    }

    static void endWeek() {
        answering([] { press("N"); }, {pressing("Apply")});
    }

    void march(const std::string& from, const std::string& to) const { drag(counterAt(from), at(to)); }

    std::string provinceOf(const std::string& name) const {
        return view().province(view().area(area(name)).province)->name;
    }

    /// Its name alone would find the page's button.
    static void realmTab() {
        auto* tabs = find<QTabBar>("Parts of Realms");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        settle();
    }

    static void raise(const QString& name, const QString& province) {
        realmTab();
        click("New realm");
        enter(name);
        clickCell("Provinces", "Take a province");
        pick({province});
        click("Forces");
        for (const char* kind : {"Battalion", "Light cavalry"}) {
            clickCell("Points", province, 5);
            pick({kind});
        }
    }

    void form(const QString& realm, const std::string& where) const {
        click("The week");
        tap(at(where));
        click("This area");
        pick({"Form an army of " + realm});
    }
};

TEST_CASE("Two realms are raised and fight for three weeks, with a supply line cut and a siege") {
    const Scratch home;
    Ruler user(home);
    U::click("Start a campaign");
    U::press("Ctrl+M");
    U::click("Use the map of Iberia");
    Ruler::raise("Portugal <b>", "Beira");
    U::clickCell("Units", "Beira battalion", 2);
    U::enter("6");
    CHECK_SAYS(U::sees(), "Only 1 battalion in 3");
    U::enter("2");
    CHECK(user.view().theatre.corps.at(0).guns);
    Ruler::raise("Leon", "Leon");
    Ruler::realmTab();
    U::clickCell("Realm", "Portugal", 1);
    U::pick({"At war"});
    user.form("Portugal", "Almeida");
    user.form("Leon", "Astorga");

    user.march("Almeida", "Ciudad Rodrigo");
    U::clickCell("Armies", "Leon calls out");
    U::enter("2");
    U::enter("1n");
    CHECK_SAYS(U::sees(), "Type the number of one of the choices");
    U::enter("0");
    U::clickCell("Armies", "Portugal <b> may besiege");
    U::click("Sieges");
    U::clickCell("Troops", "Beira battalion", 3);
    U::click("Next day");
    CHECK(user.view().theatre.sieges.at(0).works.at(Earthwork::Trench) == 2);
    U::click("The week");
    user.march("Astorga", "Braganza");
    U::clickCell("Armies", "Portugal <b> calls out");
    U::enter("2");
    U::enter("0");
    U::answering([] { U::clickCell("Armies", "Enter the result of the battle of Braganza"); }, {[] {
                     U::choose("Won by", "Leon");
                     CHECK_SAYS(U::sees(), "came off without loss");
                     U::click("Apply");
                 }});
    U::enter("1");
    CHECK_SAYS(U::sees(), "Leon won the field at Braganza");
    Ruler::endWeek();
    REQUIRE(user.view().theatre.week == 2);
    CHECK(!user.view().theatre.armies.at(0).cutOff);

    user.march("Braganza", "Almeida");
    Ruler::tap(user.at("Almeida"));
    U::click("This area");
    U::pick({"Held by", "Leon"});
    CHECK_SAYS(U::sees(), "Cut off");
    Ruler::endWeek();
    REQUIRE(user.view().theatre.week == 3);
    CHECK(moraleOf(user.view(), user.view().theatre.corps.at(0)).total() == 5);

    U::click("Sieges");
    U::click("Siege ");
    U::pick({"The fortress falls"});
    CHECK(user.view().holderOf(user.view().area(user.area("Ciudad Rodrigo"))) ==
          user.view().theatre.realms.at(0).id);
    U::click("The week");
    Ruler::endWeek();
    CHECK(user.view().theatre.week == 4);
    // A city that is taken feeds nobody until it is ceded.
    CHECK(user.view().theatre.armies.at(0).cutOff);
    REQUIRE(writePdf(realmPapers(user.campaign()), QPageSize::A4, textOf(home / "realms.pdf")));
    CHECK_SAYS(textOfPdf(home / "realms.pdf"), "Portugal <b>");
}

TEST_CASE("A revolt is crushed, engineers dig in, and a river and then an ally feed an army") {
    const Scratch home;
    Ruler user(home);
    user.openSample();
    U::press("Ctrl+M");
    U::click("The week");
    Ruler::tap(user.at("Astorga"));
    CHECK_SAYS(U::sees(), "Astorga, in the province of Leon  ·  Bonapartist Spain");
    U::clickCell("Armies", "Leon may revolt");
    U::enter("6");
    U::enter("3");
    CHECK_SAYS(U::sees(), "Rebels in Leon: 3 battalions");
    CHECK_SAYS(U::sees(), "In revolt");
    U::clickCell("Armies", "Rebels in Leon");
    U::enter("1");
    CHECK(user.view().province(user.view().area(user.area("Astorga")).province)->rebels == 0);

    U::clickCell("Armies", "Army of the Tagus");
    U::pick({"Engineers build works"});
    CHECK_SAYS(U::sees(), "works 6");

    U::clickCell("Armies", "Army of the Tagus");
    U::pick({"By the GM’s ruling, put it in", "Old Castile", "Soria"});
    CHECK_SAYS(U::sees(), "In Soria, under Prince John, fed by river from Oporto");

    Ruler::realmTab();
    U::choose("Which realm", "Portugal");
    U::clickCell("Realm", "Bonapartist Spain", 1);
    U::pick({"Allied"});
    CHECK_SAYS(U::sees(), "The war was won by");
    U::enter("1");
    U::click("The week");
    CHECK_SAYS(U::sees(), "In Soria, under Prince John, fed from Burgos");
}

TEST_CASE("A province is painted by a click, or by a stroke that undoes as one") {
    const Scratch home;
    Ruler user(home);
    user.openSample();
    U::press("Ctrl+M");
    U::click("Map");
    Ruler::tap(user.counterAt("Abrantes"));
    CHECK_SAYS(U::sees(), "Abrantes | Province | Estremadura");

    U::choose("Tool", "Paint a province");
    Ruler::tap(user.at("Badajoz"));
    CHECK(user.provinceOf("Badajoz") == "Estremadura");

    const std::string before = bytesOf(user.campaign());
    Ruler::drag(user.at("Medellin"), user.at("Albacete"));
    for (const char* crossed : {"Medellin", "La Mancha", "Albacete"}) {
        CHECK(user.provinceOf(crossed) == "Estremadura");
    }
    CHECK(user.provinceOf("Madrid") == "New Castile");
    U::press("Ctrl+Z");
    CHECK(bytesOf(user.campaign()) == before);
}

TEST_CASE("A map's picture shows under it, travels in the file, and is undone") {
    const Scratch home;
    QImage picture(800, 600, QImage::Format_RGB32);
    picture.fill(Qt::green);
    REQUIRE(picture.save(textOf(home / "chart.png")));
    Ruler user(home);
    U::click("Start a campaign");
    U::press("Ctrl+M");
    U::click("Draw a map");
    U::enter("West");
    const auto green = [] {
        const QColor middle = Ruler::map()->grab().toImage().pixelColor(Ruler::map()->rect().center());
        return middle.green() > middle.red() + 60;
    };
    CHECK(!green());
    U::click("Picture");
    U::answering([] { U::pick({"Draw over a picture"}); }, {U::naming(home / "chart.png")});
    CHECK(green());
    const auto saved = app::openFile(home.write("map.hmr", bytesOf(user.campaign())));
    REQUIRE(saved);
    CHECK(saved->loaded.campaign.pictures.contains(*user.view().atlas().picture));
    U::press("Ctrl+Z");
    CHECK(!green());
}

TEST_CASE("A map is drawn with the mouse, walked with the keys, and printed as a battlefield") {
    const Scratch home;
    Ruler user(home);
    U::click("Start a campaign");
    U::press("Ctrl+M");
    U::click("Draw a map");
    U::enter("West");
    Ruler::tap(user.at("West") + QPoint(110, 0));
    U::enter("East");
    CHECK(user.view().atlas().ways.size() == 1);
    Ruler::drag(user.at("East"), user.at("East") + QPoint(0, 60));
    CHECK(user.view().area(user.area("East")).y > 50);
    U::choose("Tool", "Link by river");
    Ruler::drag(user.at("East"), user.at("West"));
    CHECK(user.view().atlas().ways.at(0).river);
    U::press("Left");
    U::clickCell("Area", "Terrain", 1);
    U::pick({"Marsh"});
    CHECK(user.view().area(user.area("West")).terrain == Terrain::Marsh);

    U::click("Battlefield");
    U::click("Draw it");
    U::enter("3");
    REQUIRE(writePdf(battlefieldPapers(user.campaign()), QPageSize::A4, textOf(home / "field.pdf")));
    CHECK_SAYS(textOfPdf(home / "field.pdf"), "To East");
    CHECK_SAYS(textOfPdf(home / "field.pdf"), "3 villages");
}

} // namespace

} // namespace hmr::ui
