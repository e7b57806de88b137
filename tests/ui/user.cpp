#include "ui/user.h"

#include <QAbstractButton>
#include <QAbstractItemModel>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QChar>
#include <QComboBox>
#include <QDialog>
#include <QEvent>
#include <QGuiApplication>
#include <QKeyCombination>
#include <QKeyEvent>
#include <QKeySequence>
#include <QLabel>
#include <QLineEdit>
#include <QList>
#include <QMenu>
#include <QModelIndex>
#include <QObject>
#include <QPointer>
#include <QProcess>
#include <QProcessEnvironment>
#include <QRect>
#include <QRegularExpression>
#include <QTabBar>
#include <QTest>
#include <QTimer>

#include <algorithm>
#include <cstddef>
#include <exception>

namespace hmr::ui {

namespace {

QModelIndex rowCalled(ActionTable* view, const QString& row, int column) {
    const auto found = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, row, 1,
                                            row.isEmpty() ? Qt::MatchExactly : Qt::MatchStartsWith);
    if (found.isEmpty()) {
        throw std::runtime_error("no row is called " + row.toStdString());
    }
    view->scrollTo(found.front());
    return found.front().siblingAtColumn(column);
}

QWidget* focused() {
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* inFront = User::front()->focusWidget();
    return popup != nullptr ? popup : inFront != nullptr ? inFront : User::front();
}

QString plainName(QString text) {
    return text.remove(QRegularExpression("&(?!&)"));
}

} // namespace

User::User(const Scratch& home, const QString& file, const std::function<void()>& atStart)
    : settings(textOf(home / "settings.ini"), QSettings::IniFormat),
      window(std::make_unique<MainWindow>(settings, home / "state")) {
    window->resize(1366, 700);
    window->show();
    settle();
    if (atStart) {
        answering([&] { window->start(file); }, {atStart});
    } else {
        window->start(file);
    }
    settle();
}

User::User(const Scratch& home, const Campaign& campaign)
    : User(home, textOf(home.write("sample.hmr", bytesOf(campaign)))) {
    window->session().open(app::Document(campaign, window->session().document().origin()));
    settle();
}

User::~User() {
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    window.reset();
}

QWidget* User::front() {
    if (QWidget* modal = QApplication::activeModalWidget()) {
        return modal;
    }
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (widget->isVisible() && widget->inherits("QMainWindow")) {
            return widget;
        }
    }
    throw std::runtime_error("no window is open");
}

void User::settle() {
    for (int round = 0; round < 4; ++round) {
        QApplication::processEvents();
    }
    const bool anyWindow = std::ranges::any_of(QApplication::topLevelWidgets(),
                                               [](QWidget* widget) { return widget->isVisible(); });
    // With no window manager, nothing hands the focus back when a dialog closes.
    if (anyWindow && QApplication::activePopupWidget() == nullptr &&
        QGuiApplication::focusWindow() != front()->windowHandle()) {
        front()->activateWindow();
        QApplication::processEvents();
    }
}

void User::press(const QString& keys) {
    const QKeyCombination chord = QKeySequence(keys)[0];
    const bool letter =
        chord.key() >= Qt::Key_A && chord.key() <= Qt::Key_Z && chord.keyboardModifiers() == Qt::NoModifier;
    const bool capital = chord.key() >= Qt::Key_A && chord.key() <= Qt::Key_Z &&
                         chord.keyboardModifiers() == Qt::ShiftModifier;
    const QString text = letter                         ? keys.toLower()
                         : capital                      ? keys.right(1)
                         : chord.key() == Qt::Key_Space ? " "
                         : keys.size() == 1             ? keys
                                                        : "";
    QWidget* target = focused();
    const QPointer<QWidget> alive(target);
    QTest::simulateEvent(target, true, chord.key(), chord.keyboardModifiers(), text, false);
    if (alive) {
        QTest::simulateEvent(target, false, chord.key(), chord.keyboardModifiers(), text, false);
    }
    settle();
}

void User::type(const QString& text) {
    for (const QChar character : text) {
        if (character.unicode() < 128) {
            QTest::keyClick(focused(), character.toLatin1());
        } else {
            QKeyEvent event(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, QString(character));
            QApplication::sendEvent(focused(), &event);
        }
    }
    settle();
}

void User::enter(const QString& text) {
    type(text);
    press("Return");
}

void User::click(const QString& name) {
    for (auto* button : front()->findChildren<QAbstractButton*>()) {
        if (!button->isVisible() ||
            !(button->accessibleName().startsWith(name) || plainName(button->text()).startsWith(name))) {
            continue;
        }
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        settle();
        return;
    }
    for (auto* bar : front()->findChildren<QTabBar*>()) {
        for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
            if (!bar->isTabVisible(tab) || !bar->tabText(tab).endsWith(name)) {
                continue;
            }
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
            settle();
            return;
        }
    }
    throw std::runtime_error("nothing to click is called " + name.toStdString());
}

void User::pick(const QStringList& path) {
    for (const QString& name : path) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (menu == nullptr) {
            throw std::runtime_error("no menu is open for " + name.toStdString());
        }
        const auto actions = menu->actions();
        const auto found = std::ranges::find_if(actions, [&](QAction* action) {
            return action->isEnabled() && plainName(action->text()).startsWith(name);
        });
        if (found == actions.end()) {
            throw std::runtime_error("the menu has no " + name.toStdString());
        }
        menu->setActiveAction(*found);
        if (QApplication::activePopupWidget() == menu) {
            press("Return");
        }
    }
}

void User::menu(const QStringList& path) {
    press("Alt+" + path.front().left(1));
    pick(path.mid(1));
}

void User::choose(const QString& field, const QString& option) {
    auto* box = find<QComboBox>(field);
    const int wanted = box->findText(option, Qt::MatchStartsWith);
    if (wanted < 0) {
        throw std::runtime_error("no such option: " + option.toStdString());
    }
    box->setFocus();
    for (int step = 0; step < box->count() && box->currentIndex() != wanted; ++step) {
        press(box->currentIndex() < wanted ? "Down" : "Up");
    }
}

void User::fill(const QString& field, const QString& text) {
    find<QWidget>(field)->setFocus();
    press("Ctrl+A");
    type(text);
}

void User::clickCell(const QString& view, const QString& row, int column) {
    auto* table = find<ActionTable>(view);
    const QRect cell = table->visualRect(rowCalled(table, row, column));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
    settle();
}

void User::clickPip(const QString& view, const QString& row, int pip, int column) {
    auto* table = find<ActionTable>(view);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->pipCentre(rowCalled(table, row, column), pip));
    settle();
}

void User::answering(const std::function<void()>& cause, const std::vector<std::function<void()>>& answers) {
    std::size_t next = 0;
    std::string trouble;
    QList<QPointer<QWidget>> answered;
    QObject scope;
    const auto look = [&] {
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || answered.contains(dialog.data())) {
            return;
        }
        answered << dialog.data();
        // An answer may wait on a further dialog, so it runs apart from the timer that looks for them.
        QTimer::singleShot(0, &scope, [&, dialog] {
            try {
                settle();
                if (next == answers.size()) {
                    throw std::runtime_error("an unexpected dialog says: " + sees());
                }
                answers[next++]();
                if (dialog && dialog->isVisible()) {
                    throw std::runtime_error("the dialog stayed open: " + sees());
                }
            } catch (const std::exception& error) {
                trouble += error.what();
                if (dialog) {
                    dialog->reject();
                }
            }
        });
    };
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &scope, look);
    timer.start(2);
    cause();
    if (!trouble.empty() || next != answers.size()) {
        throw std::runtime_error(trouble.empty() ? "a dialog did not come up" : trouble);
    }
}

std::function<void()> User::naming(const app::Path& path) {
    return [path] {
        auto* field = find<QLineEdit>("fileNameEdit");
        field->setText(textOf(path));
        QTest::keyClick(field, Qt::Key_Return);
    };
}

std::function<void()> User::pressing(const QString& button) {
    return [button] { click(button); };
}

std::string User::sees() {
    QStringList text;
    for (const QWidget* widget : front()->findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        text << widget->accessibleName();
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            text << label->text();
        }
        const auto* view = qobject_cast<const QAbstractItemView*>(widget);
        const QAbstractItemModel* model =
            view == nullptr || widget->inherits("QHeaderView") ? nullptr : view->model();
        for (int row = 0; model != nullptr && row < model->rowCount(); ++row) {
            for (int column = 0; column < model->columnCount(); ++column) {
                const QModelIndex index = model->index(row, column);
                text << (index.data(Qt::AccessibleTextRole).isValid() ? index.data(Qt::AccessibleTextRole)
                                                                      : index.data())
                            .toString();
            }
        }
    }
    return utf8(text.filter(QRegularExpression(".")).join(" | "));
}

void User::openSample() {
    menu({"File", "Open the sample"});
    press("Ctrl+2");
}

Campaign sampleWithSeed() {
    Campaign sample = storage::sampleCampaign();
    sample.diceSeed = 1809;
    return sample;
}

Finished runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit) {
        throw std::runtime_error(program.toStdString() + " did not run to its end");
    }
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

std::string textOfPdf(const app::Path& path) {
    return runProgram("pdftotext", {"-enc", "UTF-8", "-layout", textOf(path), "-"}).out;
}

} // namespace hmr::ui
