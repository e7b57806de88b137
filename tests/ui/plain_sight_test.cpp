#include "rules/character/points.h"
#include "rules/character/wounds.h"
#include "rules/commands/characters.h"
#include "support/catch.h"
#include "ui/models/condition_cell.h"
#include "ui/user.h"
#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/figure_painting.h"
#include "ui/widgets/theme.h"

#include <QFontMetrics>
#include <QImage>
#include <QLineEdit>
#include <QPainter>

namespace hmr::ui {

namespace {

TEST_CASE("A filter undoes its own typing, and then passes Undo and Redo on to the campaign") {
    const Scratch home;
    User user(home, sampleWithSeed());
    User::press("Ctrl+2");
    const int before = experience(user.current()).total();
    const auto gained = [&] { return experience(user.current()).total() - before; };
    user.window->session().perform(awardXp(user.current().id, 3, "valour"));
    User::press("Ctrl+U");
    auto* filter = User::find<QLineEdit>("Filter the advances");
    REQUIRE(filter->hasFocus());
    User::type("Dodge");
    User::press("Ctrl+Z");
    CHECK(filter->text().isEmpty());
    CHECK(gained() == 3);
    User::press("Ctrl+Z");
    CHECK(gained() == 0);
    User::press("Ctrl+Shift+Z");
    CHECK(gained() == 3);
    CHECK(filter->text().isEmpty());
}

TEST_CASE("A name that is cut short keeps its number") {
    const QFontMetrics metrics(textFont());
    const int room = metrics.horizontalAdvance("French line 13");
    CHECK(elided("French line 13", metrics, room + 2) == "French line 13");
    const QString cut = elided("French voltigeur 13", metrics, room);
    CHECK(cut.startsWith("French"));
    CHECK(cut.endsWith("… 13"));
    CHECK(metrics.horizontalAdvance(cut) <= room + 1);
}

TEST_CASE("A maimed limb that has healed is still full, in a row and on the figure") {
    Character man = soldier("private", "Dobbs");
    man.condition.maimed[{"left_leg"}] = {};
    CHECK(conditionCell(man, rules()).track == Track{5, 5, 0, Track::Kind::Wounds});

    const Figure figure = figureOf(man, rules());
    QImage image(200, 300, QImage::Format_RGB32);
    const FigureLayout layout(figure, image.rect());
    QPainter painter(&image);
    layout.paint(painter, {textFont(), Qt::black, Qt::white, Qt::white, Qt::white, Qt::red, Qt::black});
    painter.end();
    CHECK(image.pixelColor(layout.box(0, 0).center().toPoint()) == QColor(Qt::red));
    CHECK(image.pixelColor(layout.box(1, 0).center().toPoint()) == QColor(Qt::white));

    man.wounds = {{{"left_leg"}, {0, 5}}, {{"torso"}, {8, 0}}};
    CHECK(conditionCell(man, rules()).text == "torso");
    CHECK(conditionCell(man, rules()).aside == "+ more");
}

} // namespace

} // namespace hmr::ui
