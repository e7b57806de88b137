#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/panel.h"

#include <QCoreApplication>
#include <QHideEvent>
#include <QLayout>
#include <QPushButton>
#include <QShowEvent>
#include <QTabBar>

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

/// One tab of a companion game. Its commands get their dice from the dice bar, where Enter goes on to
/// whatever is due.
class Board : public Panel {
    Q_OBJECT

public:
    explicit Board(PageContext pageContext);

protected:
    virtual void display() = 0;
    void refresh() final;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    /// Says what Enter will do, until the next display. With no `go` it is only a hint.
    void suggest(const QString& what, std::function<void()> go = {});

    /// Hands it to the dice bar, which asks for any dice or ruling that it needs.
    void start(Command command) const { pageContext_.tray.start(std::move(command)); }

    /// A ledger that takes the height it is given, unless it is `fixed` to that of its rows.
    ActionTable* ledger(const QString& name, const QStringList& titles, const std::vector<int>& weights,
                        bool fixed = false) const;
    /// The button that ends a step, which N presses too.
    QPushButton* onward(const QString& text, const std::function<void()>& go);
    /// Performs a command that deletes something large, and says so.
    void discard(Command command, const std::string& name) const;
    /// Lays out what is shown while there is nothing yet, and what is shown otherwise.
    void setViews(QLayout* empty, QLayout* full);
    /// Returns `empty`.
    bool showEmpty(bool empty);

    const Campaign& campaign() const { return session().campaign(); }

    PageContext pageContext() const { return pageContext_; }

private:
    class Usher;

    PageContext pageContext_;
    Usher* usher_;
    QWidget* empty_ = nullptr;
    QWidget* full_ = nullptr;
};

/// A companion game's page: its title, its tabs, and a way to its figures.
class GamePage : public QWidget {
    Q_OBJECT

public:
    /// `table` is where its editable figures are, and `paper` is what it prints. `chooser` may be null.
    GamePage(const QString& title, std::string table, std::string paper, QWidget* chooser);

    /// With no `paper` of its own, the tab prints the page's.
    void addTab(const QString& title, std::function<QWidget*()> build, const std::string& paper = {});

    void turnTo(int tab) { tabs_->setCurrentIndex(tab); }

private:
    std::string paper_;
    std::vector<std::string> papers_;
    QTabBar* tabs_ = new QTabBar;
    LazyStack* stack_ = new LazyStack;
};

/// A drop-down that follows the campaign.
class Chooser : public Panel {
    Q_OBJECT

public:
    struct Options {
        QStringList names;
        int current = 0;
    };

    Chooser(Session& open, const QString& name, std::function<Options()> options,
            const std::function<void(int)>& picked);

protected:
    void refresh() override;

private:
    std::function<Options()> options_;
    Choice* choice_;
};

/// Which row of a list a page is showing. Its tabs share it.
template <class Row>
class Picked {
public:
    using RowId = decltype(Row::id);
    using Rows = std::function<const std::vector<Row>&(const Campaign&)>;

    Picked(Session& session, Rows rows) : session_(&session), rows_(std::move(rows)) {}

    /// The last row, if the one that was picked has gone. Null if there are none.
    const Row* row() const {
        const std::vector<Row>& rows = rows_(session_->campaign());
        const Row* found = findById(rows, *id_);
        return found != nullptr || rows.empty() ? found : &rows.back();
    }

    void turnTo(RowId id) const {
        *id_ = id;
        emit session_->changed();
    }

    Chooser* chooser(const QString& name) const {
        const Picked picked = *this;
        return new Chooser(
            *session_, name,
            [picked] {
                Chooser::Options options;
                for (const Row& each : picked.rows_(picked.session_->campaign())) {
                    options.current = &each == picked.row() ? countOf(options.names) : options.current;
                    options.names << qt(titleOf(each));
                }
                return options;
            },
            [picked](int index) { picked.turnTo(picked.rows_(picked.session_->campaign()).at(index).id); });
    }

private:
    Session* session_;
    Rows rows_;
    std::shared_ptr<RowId> id_ = std::make_shared<RowId>();
};

/// Typing in one field of one thing is one step to undo.
template <class Tag>
std::string typingIn(Id<Tag> id, std::string_view field) {
    return toHex(id.bits) + std::string(field);
}

/// Those of the words that are true, with commas between; or else `otherwise`.
QString wordsThatHold(const std::vector<std::pair<bool, QString>>& words, const QString& otherwise = {});

/// "17% free, 28% foiled".
QString oddsText(const std::vector<Prospect>& odds);

} // namespace hmr::ui
