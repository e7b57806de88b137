#include "ui/widgets/action_table.h"

#include "ui/models/keyed_model.h"
#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QDialog>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QScopedValueRollback>
#include <QSet>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <numeric>

namespace hmr::ui {

namespace {

QStringList filled(QStringList titles, std::size_t columns) {
    titles.resize(static_cast<qsizetype>(columns));
    return titles;
}

/// Pads the line to this many columns, and returns what the model shows of it.
KeyedModel::Row shownOf(ActionTable::Line& line, int columns) {
    line.entries.resize(columns);
    KeyedModel::Row row{line.key, {}};
    std::ranges::transform(line.entries, std::back_inserter(row.cells), &ActionCell::cell);
    return row;
}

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

ActionTable::Line section(const Words& title) {
    return {"section " + title.text, {words(title, Cell::Style::Section)}};
}

void dropEmptySection(Lines& lines) {
    if (lines.back().entries.front().cell.style == Cell::Style::Section) {
        lines.pop_back();
    }
}

ActionTable::Line field(const QString& name, ActionCell value) {
    return {name, {faint(name), std::move(value)}};
}

ActionTable::ActionTable(const QString& name, const QStringList& titles, const std::vector<int>& weights)
    : rows_(new KeyedModel(filled(titles, weights.size()), std::bind_front(&ActionTable::submit, this))),
      weights_(weights), leastRowHeight_(px(24)) {
    rows_->setParent(this);
    QTableView::setModel(rows_);
    setItemDelegate(new CellDelegate(this));
    setAccessibleName(name);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(EditKeyPressed);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setHidden(titles.isEmpty());
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    if (!titles.isEmpty()) {
        horizontalHeader()->setStyleSheet(
            QString("font-size: %1pt; font-weight: 600;").arg(captionFont().pointSizeF() * 1.08));
        horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        horizontalHeader()->setHighlightSections(false);
        horizontalHeader()->setSectionsClickable(false);
    }
    connect(rows_, &KeyedModel::rowsInserted, this,
            [this](const QModelIndex&, int first, int last) { fitRows(first, last); });
    connect(rows_, &KeyedModel::rowsRemoved, this, &QWidget::updateGeometry);
    connect(rows_, &KeyedModel::rowsMoved, this, [this] { fitRows(0, rows_->rowCount() - 1); });
    connect(rows_, &KeyedModel::dataChanged, this,
            [this](const QModelIndex& first, const QModelIndex& last) { fitRows(first.row(), last.row()); });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (const auto chosen = displaying_ ? nullptr : lineAt(index).chosen) {
                    chosen();
                }
            });
}

void ActionTable::hideHeader() {
    horizontalHeader()->hide();
}

void ActionTable::setGrid() {
    horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    setSelectionBehavior(SelectItems);
}

void ActionTable::setScrolling() {
    scrolling_ = true;
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ActionTable::fitRows(int first, int last) {
    const int before = verticalHeader()->length();
    for (int row = first; row <= last; ++row) {
        int height = leastRowHeight_;
        for (int column = 0; column < model()->columnCount(); ++column) {
            height = std::max(height, CellDelegate::heightOf(cellAt(model()->index(row, column))));
        }
        setRowHeight(row, height);
    }
    if (!scrolling_ || before != verticalHeader()->length()) {
        updateGeometry();
    }
}

void ActionTable::setLeastRowHeight(int height) {
    if (std::exchange(leastRowHeight_, height) != height) {
        fitRows(0, rows_->rowCount() - 1);
    }
}

int ActionTable::fullHeight() const {
    return verticalHeader()->length() +
           (horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height());
}

QSize ActionTable::sizeHint() const {
    return {px(120), scrolling_ ? px(80) : fullHeight()};
}

QSize ActionTable::minimumSizeHint() const {
    return sizeHint();
}

QPoint ActionTable::pipCentre(const QModelIndex& index, int pip) const {
    const QRect pips = CellDelegate::pipsRect(cellAt(index), visualRect(index));
    return {pips.left() + pip * pipPitch() - pipPitch() / 2, pips.center().y()};
}

void ActionTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    const int total = std::accumulate(weights_.begin(), weights_.end(), 0);
    for (int column = 0; column < countOf(weights_); ++column) {
        setColumnWidth(column, viewport()->width() * weights_[column] / total);
    }
}

void ActionTable::display(std::vector<Line> lines) {
    const QScopedValueRollback guard(displaying_, true);
    std::vector<KeyedModel::Row> shown;
    QSet<QString> keys;
    for (Line& line : lines) {
        while (keys.contains(line.key)) {
            line.key += '+';
        }
        keys << line.key;
        shown.push_back(shownOf(line, rows_->columnCount()));
    }
    lines_ = std::move(lines);
    rows_->sync(std::move(shown));
}

void ActionTable::replace(Line line) {
    if (const QModelIndex index = rows_->indexOf(line.key); index.isValid()) {
        rows_->place(index.row(), shownOf(line, rows_->columnCount()));
        lines_.at(index.row()) = std::move(line);
    }
}

void ActionTable::turnTo(const Words& key, int column) {
    const QScopedValueRollback guard(displaying_, true);
    if (const QModelIndex index = rows_->indexOf(key.text, column);
        column > 0 || index.row() != currentIndex().row() || !selectionModel()->hasSelection()) {
        setCurrentIndex(index);
    }
}

void ActionTable::editAt(const Words& key, int column) {
    setCurrentIndex(rows_->indexOf(key.text, column));
    work(currentIndex());
}

/// The line is a copy, since whatever it does may display the table afresh.
ActionTable::Line ActionTable::lineAt(const QModelIndex& index) const {
    const auto line =
        index.isValid() ? std::ranges::find(lines_, rows_->keyAt(index), &Line::key) : lines_.end();
    return line == lines_.end() ? Line(QString(), std::vector<ActionCell>(weights_.size())) : *line;
}

bool ActionTable::submit(const QModelIndex& index, const QString& text) {
    const ActionCell entry = lineAt(index).entries.at(index.column());
    const QString problem = entry.edited && text != entry.cell.text ? entry.edited(text) : QString();
    if (!problem.isEmpty()) {
        emit complained(tr("“%1” was not taken: %2.").arg(text.left(30), problem));
    }
    return problem.isEmpty();
}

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
        // It is for the dialog's own button.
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
    const int columns = rows_->columnCount();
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
