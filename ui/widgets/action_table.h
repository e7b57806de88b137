#pragma once

#include "ui/widgets/action_cell.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QTableView>

#include <functional>
#include <utility>
#include <vector>

namespace hmr::ui {

class KeyedModel;

/// A table whose cells are controls. The arrow keys move among them, and Enter activates the current one. In
/// a row with a rating, Left, Right and the digits set it.
class ActionTable : public QTableView {
    Q_OBJECT

public:
    struct Line {
        Line(const Words& name, std::vector<ActionCell> cells, std::function<void()> onChoosing = {})
            : key(name.text), entries(std::move(cells)), chosen(std::move(onChoosing)) {}

        /// Identifies the row, and must stay the same from one `display` to the next.
        QString key;
        std::vector<ActionCell> entries;
        /// Called when the user makes the row the current one.
        std::function<void()> chosen;
        /// Called by a click or Enter on a cell that has no action of its own.
        std::function<void()> pressed;
        /// Called by the Delete key.
        std::function<void()> removed;
        /// Fills the menu that a right click opens.
        std::function<void(QMenu&)> menu;
    };

    /// `weights` share the width among the columns, and one that is too narrow borrows what the others can
    /// spare. If `titles` is empty, the table has no header.
    explicit ActionTable(const QString& name, const QStringList& titles = {},
                         const std::vector<int>& weights = {1});

    /// Hides the header. A screen reader still has the titles.
    void hideHeader();
    /// Has the table select single cells, under centred titles.
    void setGrid();
    /// Makes the table scroll within the height that it is given. By default it is as tall as its rows.
    void setScrolling();

    /// Makes a digit set a row's rating and move to the next row with one, for typing down a column.
    void setTypingDown() { typingDown_ = true; }

    /// With 0, each row is only as tall as its cells need.
    void setLeastRowHeight(int height);

    /// Shows the rows. The selection, the scroll position and an open editor stay with their keys.
    void display(std::vector<Line> lines);

    /// Shows the line that `lineOf` makes for each row.
    void display(const auto& rows, const auto& lineOf) {
        std::vector<Line> lines;
        for (const auto& each : rows) {
            lines.push_back(lineOf(each));
        }
        display(std::move(lines));
    }

    /// Replaces the row that has the same key, if there is one.
    void replace(Line line);
    /// Makes the row the current one, and does not call its `chosen`.
    void turnTo(const Words& key, int column = 0);
    /// Activates the cell in the given row and column, which opens its editor if it has one.
    void editAt(const Words& key, int column);

    /// Returns the height needed to show every row.
    int fullHeight() const;
    QPoint pipCentre(const QModelIndex& index, int pip) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Sent when the rows together have grown or shrunk.
    void heightChanged();
    void complained(const QString& message);
    /// A click has been handled, and the table does not need the keyboard focus.
    void done();
    /// Enter was pressed on a row with nothing to activate.
    void passed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    Line lineAt(const QModelIndex& index) const;
    bool submit(const QModelIndex& index, const QString& text);
    void work(const QModelIndex& index);
    void rateByKey(const Line& line, int key);
    void stepOrWork(const Line& line, int key);
    void fitRows(int first, int last);
    void fitColumns(bool resized);

    KeyedModel* rows_;
    std::vector<Line> lines_;
    std::vector<int> weights_;
    int leastRowHeight_ = 0;
    bool scrolling_ = false;
    bool typingDown_ = false;
    bool displaying_ = false;
    bool secondClick_ = false;
    bool clickedToEdit_ = false;
};

using Lines = std::vector<ActionTable::Line>;

/// Makes a heading row.
ActionTable::Line section(const Words& title);
/// Removes the last line if it is a heading.
void dropEmptySection(Lines& lines);
/// Makes a form row, with a name and its value.
ActionTable::Line field(const QString& name, ActionCell value);

} // namespace hmr::ui
