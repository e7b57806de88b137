#pragma once

#include "ui/pages/dice/dice_bar.h"
#include "ui/pages/journal/pinned_note.h"
#include "ui/phones/phone_table.h"
#include "ui/shell/broadcast.h"
#include "ui/shell/files.h"
#include "ui/shell/toast.h"
#include "ui/shell/transfers.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/log_panel.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QEvent>
#include <QMainWindow>
#include <QObject>
#include <QPointer>
#include <QSettings>
#include <QString>
#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

namespace hmr::ui {

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Backups and recovery live under `stateFolder`.
    MainWindow(QSettings& settings, const app::Path& stateFolder);
    ~MainWindow() override;

    /// Call once the window is shown. `path` may be empty.
    void start(const QString& path);

    Session& session() { return session_; }

    PhoneTable& table() { return table_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    PageContext pageContext() { return {session_, tray_, actions_}; }

    void addPage(Act act, RuleText::Topic topic, std::optional<bool> withLog,
                 std::function<QWidget*()> build);
    QWidget* turnTo(Act page);

    void connectFileActions();
    void connectViewActions();
    void followTheme();
    void followClicks(QObject& watched, const QEvent& event);
    bool takeEnter(QObject& focus);
    void step(bool back);
    void addPages();
    void visit(const Target& target);
    void placeSidePanels();
    void refresh();

    struct Page {
        Act act;
        RuleText::Topic topic;
        /// Whether the log is shown beside the page. It is empty for a page that places the log itself.
        std::optional<bool> withLog;
    };

    QSettings& settings_;
    Session session_;
    DiceTray tray_{session_};
    Actions actions_{*this};
    NoticeBar* notices_ = new NoticeBar;
    Files files_;
    Transfers transfers_{pageContext(), files_, *this};
    std::vector<Page> pages_;
    QActionGroup pageActions_{nullptr};
    LazyStack* stack_ = new LazyStack;
    LogPanel* log_;
    DiceBar* diceBar_;
    PinnedNote* pinned_;
    NoticeBar* messages_ = new NoticeBar;
    Toast* toast_;
    Broadcast broadcast_{pageContext(), *notices_, *this};
    PhoneTable table_{pageContext(), broadcast_, settings_};
    /// The button that has the focus because it was clicked.
    QPointer<QObject> clicked_;
};

} // namespace hmr::ui
