#include "ui/widgets/action_table.h"

#include "ui/models/keyed_model.h"
#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QItemSelectionModel>
#include <QScopedValueRollback>
#include <QSet>

#include <algorithm>
#include <cstddef>
#include <functional>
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

/// Moves width from the columns with more than they want to those with less, the least needy first.
std::vector<int> lent(std::vector<int> widths, const std::vector<int>& wanted) {
    std::vector<int> spare;
    std::ranges::transform(widths, wanted, std::back_inserter(spare), std::minus());
    std::vector<std::size_t> order(widths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](std::size_t column) { return spare[column]; });
    int offered = 0;
    int taken = 0;
    for (const std::size_t column : order) {
        offered += std::max(0, spare[column]);
        const int loan = std::clamp(-spare[column], 0, offered - taken);
        widths[column] += loan;
        taken += loan;
    }
    for (const std::size_t column : order) {
        if (spare[column] > 0) {
            const int loan = taken * spare[column] / offered;
            widths[column] -= loan;
            taken -= loan;
            offered -= spare[column];
        }
    }
    return widths;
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
        // The header would otherwise be painted again whenever the selection moves.
        horizontalHeader()->setSelectionModel(new QItemSelectionModel(rows_, this));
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
            height = std::max(
                height, CellDelegate::heightOf(cellAt(model()->index(row, column)), columnWidth(column)));
        }
        setRowHeight(row, height);
    }
    if (!scrolling_ || before != verticalHeader()->length()) {
        updateGeometry();
        emit heightChanged();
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
    fitColumns(true);
}

/// The columns move only when something would be cut short, so that they hold still through play.
void ActionTable::fitColumns(bool resized) {
    constexpr int mostRows = 60;
    const int columns = countOf(weights_);
    const int total = std::accumulate(weights_.begin(), weights_.end(), 0);
    std::vector<int> shares;
    std::vector<int> wanted;
    std::vector<int> needed;
    bool cut = false;
    for (int column = 0; column < columns; ++column) {
        const int share = shares.emplace_back(viewport()->width() * weights_[column] / total);
        const QString title = horizontalHeader()->isHidden()
                                  ? ""
                                  : rows_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        int& width = wanted.emplace_back(textWidth(title, textFont(0.87, QFont::DemiBold)) + px(14));
        int longestWord = 0;
        for (int row = 0; columns > 1 && row < std::min(mostRows, countOf(lines_)); ++row) {
            const Cell& cell = lines_[row].entries.at(column).cell;
            width = std::max({width, cell.heat || cell.chances ? share : CellDelegate::widthOf(cell),
                              cell.editHint ? share / 2 : 0});
            longestWord = std::max(longestWord, cell.wraps ? CellDelegate::narrowestOf(cell) : 0);
        }
        needed.push_back(std::max(longestWord, std::min(width, share)));
        cut = cut || width > columnWidth(column);
    }
    if (resized || cut) {
        // Spare room goes first to a column that would otherwise break a word.
        const std::vector<int> widths = lent(lent(shares, needed), wanted);
        bool moved = false;
        for (int column = 0; column < columns; ++column) {
            moved = moved || widths[column] != columnWidth(column);
            setColumnWidth(column, widths[column]);
        }
        const auto wraps = [](const Line& line) {
            return std::ranges::any_of(line.entries, [](const ActionCell& each) { return each.cell.wraps; });
        };
        if (moved && std::ranges::any_of(lines_, wraps)) {
            fitRows(0, rows_->rowCount() - 1);
        }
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
    fitColumns(false);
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

} // namespace hmr::ui
