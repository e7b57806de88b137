#include "support/catch.h"
#include "ui/user.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemModel>
#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QChar>
#include <QFont>
#include <QKeySequence>
#include <QList>
#include <QMenuBar>
#include <QPersistentModelIndex>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QSize>
#include <QString>
#include <QWidget>
#include <fmt/format.h>

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

using U = User;

void tourCompanions(const std::function<void(const std::string&)>& look) {
    U::press("Ctrl+8");
    U::click("Army List");
    U::clickCell("Regiments", "Black Watch");
    U::click("Place him");
    look("a question in the dice bar");
    U::press("Return");
    look("the Army List");
    U::click("His career");
    look("a career");
    U::click("Summer campaign");
    look("no summer campaign");
    U::click("Take the field");
    look("a throw in the dice bar");
    for (const char* typed : {"3", "3", "1"}) {
        U::enter(typed);
    }
    look("a summer campaign");
    U::click("Captivity");
    U::click("Take a prisoner");
    U::pick({"Sergeant"});
    look("captivity");
    U::press("Ctrl+B");
    look("a battle's turn");
    U::click("Order of battle");
    look("an order of battle");
    U::press("Ctrl+Shift+B");
    look("a warband's list");
    U::click("The encounter");
    look("no encounter");
    U::click("Begin the encounter");
    look("an encounter");
    U::press("Ctrl+M");
    for (const char* tab :
         {"The week", "Map", "Realm", "Forces", "Ships", "Marriages", "Sieges", "Battlefield"}) {
        U::click(tab);
        look(tab);
    }
}

/// Visits every screen of the window.
void tour(User& user, const std::function<void(const std::string&)>& look) {
    look("welcome");
    U::click("Start a campaign");
    look("empty roster");
    U::press("Ctrl+3");
    look("no fight");
    for (const char* page : {"Ctrl+1", "Ctrl+4", "Ctrl+6", "Ctrl+7", "Ctrl+8", "Ctrl+R"}) {
        U::press(page);
        look(fmt::format("an empty page at {}", page));
    }
    user.openSample();
    for (const char* tab : {"Advantages", "Reputations", "Particulars", "XP", "Magic", "Sheet"}) {
        U::click(tab);
        look(tab);
    }
    U::press("Ctrl+L");
    U::click("Condition");
    CHECK_SAYS(U::sees(), "Sound fellow");
    look("beside the log");
    U::press("Ctrl+L");
    U::press("Ctrl+0");
    look("odds");
    U::press("Ctrl+3");
    look("a fight");
    U::press("Ctrl+4");

    look("setting up a skirmish");
    U::press("Ctrl+Return");
    look("a skirmish");
    U::press("Ctrl+5");
    look("no cards");
    U::click("Seat the party");
    look("cards");
    U::press("Ctrl+1");
    look("the campaign");
    U::click("Magic");
    look("magic");
    U::press("Ctrl+9");
    for (const char* tab : {"Reference", "Tables", "Switches"}) {
        U::click(tab);
        look(tab);
    }
    U::press("Ctrl+6");
    look("a note");
    U::press("Ctrl+E");
    look("writing a note");
    U::press("Ctrl+7");
    for (const char* tab : {"Actions", "Assets, goals, Reputations", "Muster roll"}) {
        U::click(tab);
        look(tab);
    }
    U::press("Ctrl+R");
    look("the web");
    tourCompanions(look);
    U::press("Ctrl+Shift+N");
    U::clickCell("Templates", "Officer");
    for (int step = 1; step <= 7; ++step) {
        look(fmt::format("builder step {}", step));
        U::click(step < 7 ? "Next" : "Finish");
    }
}

bool isControl(const QWidget* widget) {
    return widget->isVisible() && widget->isEnabled() && widget->focusProxy() == nullptr &&
           (widget->focusPolicy() & Qt::TabFocus) != 0;
}

TEST_CASE("No two actions share a key, and no key shadows the dice") {
    for (const Scope scope :
         {Scope::Rolling, Scope::Fighting, Scope::Skirmishing, Scope::Gambling, Scope::Governing}) {
        QList<QKeySequence> taken;
        for (const QChar key : qt(rowKeys)) {
            taken << QKeySequence(QString("Alt+") + key);
        }
        const Scratch home;
        const User user(home);
        QList<QKeySequence> keys;
        for (const QAction* menu : user.window->menuBar()->actions()) {
            keys << QKeySequence::mnemonic(menu->text());
        }
        for (const Binding& binding : keyMap()) {
            if (binding.liveIn(scope)) {
                keys << binding.keys;
            }
        }
        for (const QKeySequence& key : keys) {
            INFO(key.toString().toStdString());
            CHECK_FALSE(taken.contains(key));
            CHECK_FALSE(QRegularExpression("^([-/0-9]|Space|Return|Enter|Esc|Up|Down)$")
                            .match(key.toString())
                            .hasMatch());
            taken << key;
        }
    }
}

TEST_CASE("Every control has a name and is reached by Tab") {
    const Scratch home;
    User user(home);
    tour(user, [&](const std::string& screen) {
        // A control may appear by itself while the keys go round, as a forecast's does.
        QList<QWidget*> controls = user.window->centralWidget()->findChildren<QWidget*>();
        controls.removeIf([](QWidget* widget) { return !isControl(widget); });
        std::set<const QWidget*> reached;
        do {
            U::press("Tab");
        } while (reached.insert(user.window->focusWidget()).second);
        for (QWidget* widget : controls) {
            const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name) +
                                 widget->accessibleName();
            INFO(screen << ": " << widget->metaObject()->className() << " " << name.toStdString());
            CHECK_FALSE(name.isEmpty());
            CHECK(reached.contains(widget));
        }
    });
}

TEST_CASE("Every screen fits 1366 by 700, with the usual font and a large one", "[small screen]") {
    const QFont usual = QApplication::font();
    for (const double scale : {1.0, 1.3}) {
        QApplication::setFont(textFont(scale));
        const Scratch home;
        User user(home);
        tour(user, [&](const std::string& screen) {
            INFO(screen << " at font scale " << scale);
            CHECK(user.window->size() == QSize(1366, 700));
            for (const QWidget* widget : user.window->centralWidget()->findChildren<QWidget*>()) {
                if (!isControl(widget)) {
                    continue;
                }
                INFO(widget->metaObject()->className() << " " << widget->accessibleName().toStdString());
                CHECK(widget->parentWidget()->rect().contains(widget->geometry()));
                if (widget->inherits("QAbstractButton")) {
                    CHECK(widget->width() >= widget->sizeHint().width());
                }
            }
            for (const auto* area : user.window->findChildren<QScrollArea*>()) {
                if (area->isVisible() && scale == 1.0) {
                    CHECK(area->horizontalScrollBar()->maximum() == 0);
                }
            }
        });
        QApplication::setFont(usual);
    }
}

/// Returns the words of every cell and one-line label in sight that has too little room for them.
QStringList cutWords(const QWidget& window) {
    QStringList cut;
    for (const auto* table : window.findChildren<ActionTable*>()) {
        for (int row = 0; table->isVisible() && row < table->model()->rowCount(); ++row) {
            for (int column = 0; column < table->model()->columnCount(); ++column) {
                const QModelIndex index = table->model()->index(row, column);
                const Cell& cell = cellAt(index);
                if (!cell.wraps && !cell.heat && !cell.chances &&
                    CellDelegate::widthOf(cell) - px(2) > table->visualRect(index).width()) {
                    cut << table->accessibleName() + ": " + cell.text + " | " + cell.aside + " | " +
                               cell.below;
                }
            }
        }
    }
    for (const auto* label : window.findChildren<ElidedLabel*>()) {
        if (label->isVisible() && label->fontMetrics().horizontalAdvance(label->text()) > label->width()) {
            cut << label->text();
        }
    }
    return cut;
}

TEST_CASE("No word of the sample is cut short on the small screen") {
    const Scratch home;
    User user(home);
    tour(user, [&](const std::string& screen) {
        INFO(screen);
        const std::string cut = cutWords(*user.window).join('\n').toStdString();
        INFO(cut);
        CHECK(cut.empty());
    });
}

TEST_CASE("The party's sheets need no scrolling on the small screen") {
    const Scratch home;
    User user(home);
    user.openSample();
    for (int member = 0; member < 5; ++member) {
        INFO(user.current().name);
        for (const auto* area : user.window->findChildren<QScrollArea*>()) {
            if (area->isVisible()) {
                CHECK(area->verticalScrollBar()->maximum() == 0);
            }
        }
        U::press("Ctrl+PgDown");
    }
}

TEST_CASE("The theme and the window's place are remembered") {
    const Scratch home;
    {
        const User user(home);
        U::press("Ctrl+Shift+T");
        user.window->resize(780, 560);
        U::settle();
        REQUIRE(user.window->close());
    }
    applyTheme(Theme::Light);
    QSettings settings(textOf(home / "settings.ini"), QSettings::IniFormat);
    const MainWindow again(settings, home / "state");
    CHECK(colours().window.lightness() < 60);
    CHECK(again.height() == 560);
    applyTheme(Theme::Light);
}

TEST_CASE("A table announces only the rows that changed") {
    ActionTable table("Names");
    QAbstractItemModel* model = table.model();
    const QAbstractItemModelTester tester(model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    const auto line = [](int key, const QString& text) { return ActionTable::Line(key, {words(text)}); };
    table.display({line(1, "a"), line(2, "b"), line(3, "c")});
    const QPersistentModelIndex held(model->index(2, 0));
    const QSignalSpy changes(model, &QAbstractItemModel::dataChanged);
    table.display({line(3, "c"), line(4, "d"), line(1, "A")});
    CHECK(held.row() == 0);
    CHECK(changes.count() == 1);
    CHECK(model->index(2, 0).data().toString() == "A");
}

} // namespace

} // namespace hmr::ui
