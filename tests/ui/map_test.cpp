#include "rules/combat/survey.h"
#include "rules/commands/combat.h"
#include "support/catch.h"
#include "ui/user.h"
#include "ui/widgets/fight_map.h"
#include "ui/widgets/map_layout.h"
#include "ui/widgets/pictures.h"

#include <QApplication>
#include <QBuffer>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QScrollBar>
#include <QTest>

#include <algorithm>
#include <cmath>

namespace hmr::ui {

namespace {

/// Five of the party face six Frenchmen, who are fighters 5 to 10, across open ground.
struct OnTheMap {
    Scratch home;
    User user{home, sampleWithSeed()};

    OnTheMap() {
        press("Ctrl+3 Q");
        User::pick({"End this fight"});
        User::click("Start a fight");
        press("N L 6");
    }

    static void press(const QString& sequence) {
        for (const QString& key : sequence.split(' ')) {
            User::press(key);
        }
    }

    static FightMap& map() { return *User::find<FightMap>("Map"); }

    static QPoint pixel(double x, double y) { return map().pixelOf({x, y}).toPoint(); }

    static const TokenItem& token(int index) { return *map().tokens().at(index); }

    static QPoint tokenPixel(int index) { return token(index).pos().toPoint(); }

    static void click(QPoint at, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(map().viewport(), button, keys, at);
        User::settle();
    }

    static void drag(const QList<QPoint>& path, Qt::MouseButton button = Qt::LeftButton) {
        QWidget* viewport = map().viewport();
        QTest::mousePress(viewport, button, {}, path.front());
        for (const QPoint& at : path) {
            QTest::mouseMove(viewport, at);
        }
        QTest::mouseRelease(viewport, button, {}, path.back());
        User::settle();
    }

    static void drop(const app::Path& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(textOf(path))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(map().viewport(), &enter);
        QApplication::sendEvent(map().viewport(), &dropped);
        User::settle();
    }

    static bool marked(const QString& text) {
        return std::ranges::count(map().marks(), text, &MapMark::text) > 0;
    }

    static QByteArray png(int width, int height) {
        QImage image(width, height, QImage::Format_RGB32);
        image.fill(Qt::darkGreen);
        QBuffer bytes;
        image.save(&bytes, "PNG");
        return bytes.data();
    }

    CombatView view() const { return *combatOf(user.campaign()); }

    const Fighter& man(int index) const { return view().fight.fighters.at(index); }

    const Ground& ground() const { return *view().fight.ground; }
};

TEST_CASE_METHOD(OnTheMap, "The map and the rows pick the same man, and show his range and chances") {
    click(tokenPixel(2));
    CHECK(User::find<ActionTable>("Fighters")->currentIndex().row() == 2);
    press("Alt+a");
    CHECK(map().selection() == QStringList{token(5).token().id});
    CHECK(token(0).token().note.endsWith('%'));
    CHECK(token(6).token().note.isEmpty());
    const int most = view().weaponOf(man(5), armInHand(view(), man(5))).yards->most;
    CHECK(marked(QString("long to %1").arg(most)));

    const TokenItem* kept = &token(5);
    const Point before = man(5).position;
    drag({tokenPixel(5), pixel(30, -5)});
    CHECK(man(5).position == Point{30, -5});
    CHECK(&token(5) == kept);
    CHECK_SAYS(User::sees(), std::to_string(rangeOf(view(), man(5))->yards) + " yd, ");
    press("Shift+Left Shift+Up");
    CHECK(man(5).position == Point{25, -10});
    press("Ctrl+Z Ctrl+Z Ctrl+Z");
    CHECK(man(5).position == before);
}

TEST_CASE_METHOD(OnTheMap, "The map fans out men who share a point, and no label covers another") {
    REQUIRE(man(5).position == man(10).position);
    CHECK(token(5).x() == token(10).x());
    drag({tokenPixel(4), pixel(49, 1)});
    int labelled = 0;
    for (int one = 0; one < 11; ++one) {
        labelled += token(one).label().isEmpty() ? 0 : 1;
        for (int other = 0; other < one; ++other) {
            CHECK(QLineF(token(one).pos(), token(other).pos()).length() > 1.8 * token(one).radius());
            CHECK_FALSE(token(one)
                            .label()
                            .translated(token(one).pos())
                            .intersects(token(other).label().translated(token(other).pos())));
        }
    }
    CHECK(labelled > 6);
}

TEST_CASE_METHOD(OnTheMap, "The map selects by band, by Shift and by group, and one order goes to them all") {
    drag({pixel(40, 0) - QPoint(0, 900), pixel(60, 0) + QPoint(0, 900)});
    CHECK_SAYS(User::sees(), "6 selected");
    click(tokenPixel(10), Qt::ShiftModifier);
    press("J");
    CHECK(man(9).actions.front().kind == Action::Kind::TakeCover);
    CHECK(man(10).actions.front().kind != Action::Kind::TakeCover);
    const Point before = man(9).position;
    press("Shift+Right Alt+Down Alt+Down");
    CHECK(man(9).actions.front().to == Point{before.x + 5, before.y + 10});

    press("Shift+A 1 H Return");
    CHECK((charging(man(1)) && charging(man(4))));
    press("Esc Shift+F");
    CHECK(man(0).actions.front().kind == Action::Kind::Flee);
    CHECK(charging(man(1)));
    press("Shift+V");
    click(pixel(10, 5));
    CHECK(destinationOf(view(), man(0)) == Point{10, 5});
    press("Shift+A 2 Y");
    CHECK(man(10).quit == Quit::Surrendered);
}

TEST_CASE_METHOD(OnTheMap, "A charge that will arrive is in reach, and its preview is headed by the blow") {
    drag({tokenPixel(1), pixel(40, 0)});
    press("Alt+2 H Return");
    CHECK(rangeOf(view(), man(1))->band == RangeBand::Reach);
    press("Return");
    for (const char* dice : {"-", "50 29", "-", "-", "-"}) {
        User::enter(dice);
    }
    const std::string title = user.window->findChild<QLabel*>("nextTitle")->text().toStdString();
    CHECK_SAYS(title, "5×10 takes French line");
    CHECK_SAYS(User::sees(), "a move of 9 yards, of a possible");
}

TEST_CASE_METHOD(OnTheMap, "The map draws a wall in one gesture, edits its cover and erases it") {
    press("Shift+D W");
    drag({pixel(48, -15), pixel(48, 0) + QPoint(1, 0), pixel(48, 15)});
    REQUIRE(ground().features.size() == 1);
    CHECK(ground().features[0].points == std::vector<Point>{{48, -15}, {48, 15}});
    CHECK_SAYS(User::sees(), "French line 1, Cover");

    click(pixel(48, -15), {}, Qt::RightButton);
    User::answering([] { User::pick({"Cover and name"}); }, {[] {
                        User::click("torso");
                        User::click("OK");
                    }});
    CHECK(ground().features[0].hides.value().size() == 2);
    press("Shift+D E");
    click(pixel(48, 14));
    CHECK(ground().features.empty());

    press("Shift+D W Esc");
    drag({pixel(20, -10), pixel(20, 10)});
    CHECK(ground().features.empty());
    press("Shift+G");
    User::pick({"Farm"});
    CHECK(ground().features.size() > 5);
}

TEST_CASE_METHOD(OnTheMap, "The map measures, points, pans, paints fog away and locks the players' view") {
    press("Shift+R");
    drag({pixel(10, -5), pixel(34, 2)});
    CHECK(marked("25 yd"));
    QPointF pointed;
    QObject::connect(&user.window->session(), &Session::pointed,
                     [&](const QPointF& place) { pointed = place; });
    press("Shift+P");
    click(pixel(20, 5));
    CHECK(QLineF(pointed, {20, 5}).length() < 1);

    press("Shift+S P");
    drag({pixel(0, 0), pixel(20, 0)});
    CHECK_FALSE(ground().fog.covers({10, 0}));
    CHECK(ground().fog.covers({50, 0}));
    CHECK(token(5).token().hidden);

    press("Shift+S D");
    drag({pixel(30, 8), pixel(-5, -8)});
    CHECK(ground().outlook == Outlook{{-5, -8}, {30, 8}});
    press("Shift+S L");
    CHECK(marked("players’ view, locked"));

    const QRectF fitted = map().visibleArea();
    press("PgUp");
    CHECK(map().visibleArea().width() < fitted.width());
    const QPoint origin = pixel(0, 0);
    drag({{100, 50}, {140, 60}}, Qt::RightButton);
    CHECK(pixel(0, 0) == origin + QPoint(40, 10));
    press("Home");
    CHECK(map().visibleArea() == fitted);
}

TEST_CASE_METHOD(OnTheMap,
                 "The map takes a dropped picture at full sharpness, and scales it by a known length") {
    drop(home.write("field.png", png(3000, 1000).toStdString()));
    const Backdrop laid = ground().backdrop.value();
    CHECK(decodePicture(*user.campaign().pictures.at(laid.picture)).width() == 3000);
    const QPoint from = pixel(10, 0);
    const double dragged = map().placeOf(from + QPoint(100, 0)).x() - map().placeOf(from).x();
    User::answering([&] { drag({from, from + QPoint(100, 0)}); }, {[] {
                        User::fill("Its length in yards", "0");
                        User::click("OK");
                        CHECK_SAYS(User::sees(), "Type a number from 0.1");
                        User::fill("Its length in yards", "12.5");
                        User::click("OK");
                    }});
    CHECK(std::abs(ground().backdrop->yardsPerPixel / laid.yardsPerPixel - 12.5 / dragged) < 1e-6);
}

TEST_CASE_METHOD(OnTheMap, "The map takes a Universal VTT file, and says what is wrong with a bad one") {
    const std::string grid = R"("resolution": {"map_size": {"x": 20, "y": 10}, "pixels_per_grid": 40})";
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"{" + grid + "}", "“image” is missing"},
             {"{" + grid + R"(, "image": "***"})", "base64"},
             {"{" + grid + R"(, "image": "AAAA"})", "not a picture"},
             {"{" + grid + R"(, "image": "AA)", "cut off"},
             {R"({"resolution": {"map_size": {"x": 0}}})", "a number from 1"}}) {
        const app::Path bad = home.write("bad.dd2vtt", text);
        User::answering([&] { drop(bad); }, {[expected = cause] {
                            CHECK_SAYS(User::sees(), expected);
                            User::press("Return");
                        }});
    }
    CHECK_FALSE(ground().backdrop);
    const app::Path good = home.write("inn.dd2vtt", "{" + grid + R"(, "image": ")" +
                                                        png(800, 400).toBase64().toStdString() + "\"}");
    press("Shift+G");
    User::answering([] { User::pick({"A picture"}); }, {User::naming(good), [] {
                                                            User::fill("Yards to a cell", "2.5");
                                                            User::click("OK");
                                                        }});
    CHECK(ground().backdrop.value().yardsPerPixel == 2.5 / 40);
}

TEST_CASE_METHOD(OnTheMap, "The map, twelve rows and the next hit fit the small screen", "[small screen]") {
    press("N L 1");
    CHECK(User::find<ActionTable>("Fighters")->verticalScrollBar()->maximum() == 0);
    press("Return");
    for (const char* dice : {"-", "20", "-", "-", "-"}) {
        User::enter(dice);
    }
    CHECK_SAYS(User::sees(), "Next to resolve");
    CHECK(user.window->size() == QSize(1366, 700));
    CHECK(User::find<ActionTable>("Fighters")->verticalScrollBar()->maximum() == 0);
    const int height = map().height();
    CHECK(height > 170);
    press("Shift+M");
    CHECK(map().height() > 2 * height);
    CHECK_SAYS(User::sees(), "Next to resolve");
}

TEST_CASE_METHOD(OnTheMap, "Thirty-five tokens are all on the small map, and each has a mark",
                 "[small screen]") {
    press("N L 8 N L 8 N L 8");
    REQUIRE(map().tokens().size() == 35);
    for (const TokenItem* each : map().tokens()) {
        INFO(each->token().name.toStdString());
        CHECK(
            QRectF(map().viewport()->rect()).contains(each->shape().boundingRect().translated(each->pos())));
        CHECK_FALSE(each->token().key.isEmpty());
    }
    CHECK(token(34).token().key == "30");
}

TEST_CASE("Tokens that are fanned out keep their order") {
    const int pitch = GENERATE(1, 2, 5, 9);
    QPolygonF file;
    for (int man = 0; man < 8; ++man) {
        file << QPointF(0, man * pitch);
    }
    const QPolygonF fanned = fannedOut(file, 20);
    for (int man = 1; man < 8; ++man) {
        CHECK(fanned[man].y() - fanned[man - 1].y() > 18);
    }
}

} // namespace

} // namespace hmr::ui
