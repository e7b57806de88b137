#pragma once

#include "support/table.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/action_table.h"

#include <QSettings>
#include <QString>
#include <QStringList>
#include <QWidget>

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace hmr::ui {

/// A simulated user who works the real window by keys and mouse. The test fails if a control is not found.
class User {
public:
    /// Settings, backups and recovery live in `home`, so a second `User` there acts as a restart.
    explicit User(const Scratch& home, const QString& file = {}, const std::function<void()>& atStart = {});
    /// Opens the campaign through a file, keeping the state of its dice generator.
    User(const Scratch& home, const Campaign& campaign);
    User(const User&) = delete;
    User& operator=(const User&) = delete;
    ~User();

    /// Returns the frontmost dialog or menu, or else the main window.
    static QWidget* front();
    static void settle();

    /// Sends a key or chord, such as "Ctrl+S", to the widget that has the focus.
    static void press(const QString& keys);
    static void type(const QString& text);
    static void enter(const QString& text);

    /// Clicks the button, chip or tab whose name starts with `name`.
    static void click(const QString& name);

    /// Picks from the open menu, going down through submenus.
    static void pick(const QStringList& path);
    void menu(const QStringList& path);
    static void choose(const QString& field, const QString& option);
    static void fill(const QString& field, const QString& text);
    static void clickCell(const QString& view, const QString& row, int column = 0);
    static void clickPip(const QString& view, const QString& row, int pip, int column = 0);

    /// Calls `cause`, then runs each of `answers` in turn as the next dialog opens.
    static void answering(const std::function<void()>& cause,
                          const std::vector<std::function<void()>>& answers);

    /// Returns a step for `answering` that types a path into a file dialog.
    static std::function<void()> naming(const app::Path& path);
    static std::function<void()> pressing(const QString& button);

    /// Returns all the text that a screen reader would find in the frontmost window.
    static std::string sees();

    template <class Widget>
    static Widget* find(const QString& name) {
        for (Widget* widget : front()->findChildren<Widget*>()) {
            if (widget->isVisible() && (widget->objectName() == name || widget->accessibleName() == name)) {
                return widget;
            }
        }
        throw std::runtime_error("nothing in sight is called " + name.toStdString());
    }

    void openSample();

    void select(const QString& name) { clickCell("Roster", name); }

    const Campaign& campaign() const { return window->session().campaign(); }

    const Character& current() const { return *window->session().current(); }

    QSettings settings;
    std::unique_ptr<MainWindow> window;
};

/// Returns the sample, with dice that are always the same.
Campaign sampleWithSeed();

/// The exit code and output of a program that has finished.
struct Finished {
    int code = 0;
    std::string out;
    std::string err;
};

Finished runProgram(const QString& program, const QStringList& arguments);
std::string textOfPdf(const app::Path& path);

} // namespace hmr::ui
