#include "ui/widgets/action_table.h"
#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/painting.h"

#include <QDialog>

#include <algorithm>

namespace hmr::ui {

namespace {

/// Returns the column of the line's first cell with this kind of action, or -1. The current column comes
/// first.
template <class Action>
int columnWith(const ActionTable::Line& line, int current, Action ActionCell::* action) {
    if (line.entries.at(current).*action) {
        return current;
    }
    const auto found =
        std::ranges::find_if(line.entries, [&](const ActionCell& entry) { return entry.*action != nullptr; });
    return found == line.entries.end() ? -1 : static_cast<int>(found - line.entries.begin());
}

bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

void ActionTable::work(const QModelIndex& index) {
    if (!index.isValid()) {
        return;
    }
    const Line line = lineAt(index);
    const ActionCell& entry = line.entries.at(index.column());
    if (entry.edited) {
        edit(index);
    } else if (entry.menu) {
        popUp(this, viewport()->mapToGlobal(visualRect(index).bottomLeft()), entry.menu);
    } else if (entry.pressed) {
        entry.pressed();
    } else if (line.pressed) {
        line.pressed();
    }
}

void ActionTable::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    secondClick_ = true;
}

void ActionTable::mouseReleaseEvent(QMouseEvent* event) {
    QTableView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    // A double click would set a pip and clear it, or remove two rows.
    if (std::exchange(secondClick_, false) || event->button() != Qt::LeftButton ||
        !index.flags().testFlag(Qt::ItemIsEnabled)) {
        return;
    }
    const Line line = lineAt(index);
    const ActionCell& entry = line.entries.at(index.column());
    if (const QRect pips = CellDelegate::pipsRect(entry.cell, visualRect(index));
        entry.rated && pips.contains(event->pos())) {
        const int pip = (event->pos().x() - pips.left()) / pipPitch() + 1;
        return entry.rated(pip == entry.cell.pips->filled ? pip - 1 : pip);
    }
    work(index);
    clickedToEdit_ = state() == EditingState;
    if ((entry.acts() || line.pressed) && !clickedToEdit_ && window()->focusWidget() == this) {
        emit done();
    }
}

void ActionTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, hint);
    if (std::exchange(clickedToEdit_, false) && hint == QAbstractItemDelegate::SubmitModelCache) {
        emit done();
    }
}

void ActionTable::keyPressEvent(QKeyEvent* event) {
    if (state() == EditingState) {
        return;
    }
    if (!currentIndex().isValid()) {
        return QTableView::keyPressEvent(event);
    }
    const int key = event->key();
    const Line line = lineAt(currentIndex());
    const bool rated = columnWith(line, 0, &ActionCell::rated) >= 0;
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (rated && (sideways || (key >= Qt::Key_0 && key <= Qt::Key_9))) {
        rateByKey(line, key);
    } else if (rated && isEnter(key) && qobject_cast<QDialog*>(window()) != nullptr) {
        // Enter is left for the dialog's default button.
        event->ignore();
    } else if (sideways || isEnter(key) || key == Qt::Key_Space) {
        stepOrWork(line, key);
    } else if (key != Qt::Key_Delete) {
        QTableView::keyPressEvent(event);
    } else if (line.removed) {
        line.removed();
    }
}

void ActionTable::rateByKey(const Line& line, int key) {
    const QModelIndex index =
        currentIndex().siblingAtColumn(columnWith(line, currentIndex().column(), &ActionCell::rated));
    const ActionCell& entry = line.entries.at(index.column());
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        return entry.rated(entry.cell.pips->filled + (key == Qt::Key_Right ? 1 : -1));
    }
    entry.rated(key - Qt::Key_0);
    for (int row = index.row() + 1; typingDown_ && row < countOf(lines_); ++row) {
        if (lines_[row].entries.at(index.column()).rated) {
            return setCurrentIndex(index.siblingAtRow(row));
        }
    }
}

void ActionTable::stepOrWork(const Line& line, int key) {
    const bool working = key != Qt::Key_Left && key != Qt::Key_Right;
    int from = currentIndex().column();
    // Left and Right cannot leave a rating, so Enter goes to the row's text, and Space stays put.
    if (!line.entries.at(from).acts() && columnWith(line, from, &ActionCell::rated) >= 0) {
        if (const int text = columnWith(line, from, &ActionCell::edited); text >= 0 && isEnter(key)) {
            from = text;
        } else if (!isEnter(key)) {
            return work(currentIndex());
        }
    }
    const int step = key == Qt::Key_Left ? -1 : 1;
    const int columns = countOf(weights_);
    for (int moved = working ? 0 : 1; moved < columns; ++moved) {
        const int column = (from + step * moved + columns) % columns;
        if (line.entries.at(column).acts() || (line.pressed && (working || column == 0))) {
            setCurrentIndex(currentIndex().siblingAtColumn(column));
            return working ? work(currentIndex()) : void();
        }
    }
    if (isEnter(key)) {
        emit passed();
    }
}

void ActionTable::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QModelIndex index = byMouse ? indexAt(event->pos()) : currentIndex();
    if (const auto fill = lineAt(index).menu) {
        setCurrentIndex(index);
        popUp(this, byMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(index).center()), fill);
    }
}

void ActionTable::focusOutEvent(QFocusEvent* event) {
    QTableView::focusOutEvent(event);
    // A sheet has many small tables, and a highlight left in each would mean nothing.
    if (!scrolling_ && event->reason() != Qt::PopupFocusReason && state() != EditingState) {
        clearSelection();
    }
}

} // namespace hmr::ui
