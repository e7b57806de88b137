#include "support/catch.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/cell_delegate.h"

#include <QTest>

#include <string>

namespace hmr::ui {

namespace {

TEST_CASE("The keys reach a row's own action, its cells and its removal") {
    std::string done;
    ActionTable table("Arms", {}, {1, 1, 1});
    ActionTable::Line line(1, {words(1), words(2), link(3, [&] { done += "cell "; })});
    line.pressed = [&] { done += "row "; };
    line.removed = [&] { done += "gone"; };
    table.display({line});
    table.turnTo(1, 1);
    for (const Qt::Key key :
         {Qt::Key_Return, Qt::Key_Right, Qt::Key_Return, Qt::Key_Left, Qt::Key_Space, Qt::Key_Delete}) {
        QTest::keyClick(&table, key);
    }
    CHECK(done == "row cell row gone");
}

TEST_CASE("In a row with a rating, the keys set it and never reach a link by accident") {
    std::string done;
    ActionTable table("Reputations", {}, {1, 1, 1});
    table.display({{1,
                    {written(1, "…", [](const std::string&) {}),
                     rating({.filled = 2, .room = 5}, [&](int to) { done += std::to_string(to); }),
                     link(3, [&] { done += "link"; })}}});
    table.turnTo(1, 1);
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left, Qt::Key_5, Qt::Key_Space, Qt::Key_Return}) {
        QTest::keyClick(&table, key);
    }
    CHECK(done == "315");
    CHECK(table.currentIndex().column() == 0);
}

TEST_CASE("A column that would cut its words borrows what another can spare, and then holds still") {
    ActionTable table("Orders", {"Man", "Order", "Note"}, {1, 1, 1});
    table.resize(600, 200);
    table.show();
    const ActionCell lengthy = words(QString("Hold the bridge until the guns are over"));
    table.display({{1, {words(QString("Pike")), words(QString("Wait")), words(QString("—"))}}});
    REQUIRE(table.columnWidth(1) < CellDelegate::widthOf(lengthy.cell));
    table.display({{1, {words(QString("Pike")), lengthy, words(QString("—"))}}});
    const int widened = table.columnWidth(1);
    CHECK(widened == CellDelegate::widthOf(lengthy.cell));
    CHECK(table.columnWidth(0) + widened + table.columnWidth(2) <= table.viewport()->width());
    table.display({{1, {words(QString("Pike")), words(QString("Wait")), words(QString("—"))}}});
    CHECK(table.columnWidth(1) == widened);
}

TEST_CASE("A cell that wraps makes its row taller only while its column is too narrow") {
    ActionTable table("States");
    table.resize(120, 200);
    table.show();
    const QString states(GENERATE("in melee, must test, to recall, out of command",
                                  "FeatherstonehaughCholmondeleyWriothesley"));
    table.display({{1, {words(states).wrapped()}}, {2, {words(states)}}});
    CHECK(table.rowHeight(0) > table.rowHeight(1) + table.fontMetrics().height());
    table.resize(600, 200);
    CHECK(table.rowHeight(0) == table.rowHeight(1));
}

} // namespace

} // namespace hmr::ui
