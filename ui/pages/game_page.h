#pragma once

#include "ui/pages/board.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/panel.h"

#include <QTabBar>

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

/// A companion game's page: its title, its tabs, and a link to its rules table.
class GamePage : public QWidget {
    Q_OBJECT

public:
    /// `table` names the game's editable rules table, and `paper` names its print job. `chooser` may be null.
    GamePage(const QString& title, std::string table, std::string paper, QWidget* chooser);

    /// Adds a tab. If `paper` is empty, the tab uses the page's print job.
    void addTab(const QString& title, std::function<QWidget*()> build, const std::string& paper = {});

    void turnTo(int tab) { tabs_->setCurrentIndex(tab); }

private:
    std::string paper_;
    std::vector<std::string> papers_;
    QTabBar* tabs_;
    LazyStack* stack_ = new LazyStack;
};

struct ChooserOptions {
    QStringList names;
    int current = 0;
};

/// Makes a drop-down that follows the campaign.
QWidget* makeChooser(Session& session, const QString& name, const std::function<ChooserOptions()>& options,
                     const std::function<void(int)>& picked);

/// The selected row of a list. Copies share the selection, so all the tabs of a page agree.
template <class Row>
class Picked {
public:
    using RowId = decltype(Row::id);
    using Rows = std::function<const std::vector<Row>&(const Campaign&)>;

    Picked(Session& session, Rows rows) : session_(&session), rows_(std::move(rows)) {}

    /// Returns the picked row, or the last row if the picked one is gone, or null if there are none.
    const Row* row() const {
        const std::vector<Row>& rows = rows_(session_->campaign());
        const Row* found = findById(rows, *id_);
        return found != nullptr || rows.empty() ? found : &rows.back();
    }

    void turnTo(RowId id) const {
        *id_ = id;
        emit session_->changed();
    }

    QWidget* chooser(const QString& name) const {
        const Picked picked = *this;
        return makeChooser(
            *session_, name,
            [picked] {
                const std::vector<Row>& rows = picked.rows_(picked.session_->campaign());
                return ChooserOptions{textsOf(rows, [](const Row& each) { return titleOf(each); }),
                                      rows.empty() ? 0 : indexIn(rows, picked.row()->id, &Row::id)};
            },
            [picked](int index) { picked.turnTo(picked.rows_(picked.session_->campaign()).at(index).id); });
    }

private:
    Session* session_;
    Rows rows_;
    std::shared_ptr<RowId> id_ = std::make_shared<RowId>();
};

/// Returns a merge key that makes consecutive typing in one field of one row a single undo step.
template <class Tag>
std::string typingIn(Id<Tag> id, std::string_view field) {
    return toHex(id.bits) + std::string(field);
}

/// Joins the words whose flag is true with commas. Returns `otherwise` if no flag is true.
QString wordsThatHold(const std::vector<std::pair<bool, QString>>& words, const QString& otherwise = {});

/// Formats the odds of each outcome, such as "17% free, 28% foiled".
QString oddsText(const std::vector<Prospect>& odds);

/// Shows in the badge which house rules of these topics are on.
void showHouseRules(BadgeLabel& badge, const HouseRules& house, std::initializer_list<Switch::Topic> topics);

} // namespace hmr::ui
