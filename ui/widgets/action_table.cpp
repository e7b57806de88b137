#include "ui/widgets/action_table.h"

#include "ui/models/editable_model.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/theme.h"

#include <QItemSelectionModel>
#include <QScopedValueRollback>
#include <QSet>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <iterator>

namespace hmr::ui {

namespace {

QStringList filled(QStringList titles, std::size_t columns) {
    titles.resize(static_cast<qsizetype>(columns));
    return titles;
}

} // namespace

ActionCell ActionCell::aside(const Words& words) && {
    cell.aside = words.text;
    return std::move(*this);
}

ActionCell ActionCell::below(const Words& words) && {
    cell.below = words.text;
    return std::move(*this);
}

ActionCell ActionCell::tip(const Words& words) && {
    cell.tip = words.text;
    return std::move(*this);
}

ActionCell ActionCell::badge(const Words& words, Tone tone) && {
    cell.badge = {words.text, tone};
    return std::move(*this);
}

ActionCell ActionCell::explained(const Explained& sum) && {
    return std::move(*this).tip(sum.reasons());
}

ActionCell ActionCell::objecting(const std::vector<std::string>& objections, const QString& word) && {
    if (!objections.empty()) {
        cell.badge = {word, Tone::Warning};
        cell.tip = qt(fmt::format("{}", fmt::join(objections, "\n")));
    }
    return std::move(*this);
}

ActionCell ActionCell::track(Track boxes) && {
    cell.track = boxes;
    return std::move(*this);
}

ActionCell words(const Words& text, Cell::Style style) {
    return {{.text = text.text, .style = style}};
}

ActionCell bold(const Words& text) {
    return words(text, Cell::Style::Strong);
}

ActionCell faint(const Words& text) {
    return words(text, Cell::Style::Quiet);
}

ActionCell link(const Words& text, std::function<void()> pressed) {
    return {.cell = {.text = text.text, .style = Cell::Style::Link}, .pressed = std::move(pressed)};
}

ActionCell pick(const Words& text, std::function<void(QMenu&)> fill) {
    return {.cell = {.text = text.text, .style = Cell::Style::Link}, .menu = std::move(fill)};
}

ActionCell written(const Words& text, const QString& hint, std::function<void(std::string)> typed) {
    return {.cell = {.text = text.text, .style = Cell::Style::Strong, .editHint = hint},
            .edited = [typed = std::move(typed)](const QString& now) {
                typed(utf8(now));
                return QString();
            }};
}

ActionCell parsed(const Words& text, std::function<QString(const QString&)> edited) {
    return {.cell = {.text = text.text, .style = Cell::Style::Link, .editHint = "…", .whole = true},
            .edited = std::move(edited)};
}

ActionCell figure(int value, int least, int most, std::function<void(int)> set) {
    return parsed(value, [=, set = std::move(set)](const QString& text) {
        const auto number = numberIn(text, least, most);
        if (!number) {
            return qt(number.error().text());
        }
        set(*number);
        return QString();
    });
}

ActionCell tick(bool on, std::function<void(bool)> set) {
    return link(on ? ActionTable::tr("Yes") : ActionTable::tr("No"),
                [on, set = std::move(set)] { set(!on); });
}

ActionTable::Line section(const Words& title) {
    return {"section " + title.text, {words(title, Cell::Style::Section)}};
}

ActionTable::Line field(const QString& name, ActionCell value) {
    return {name, {faint(name), std::move(value)}};
}

ActionTable::ActionTable(const QString& name, const QStringList& titles, const std::vector<int>& weights)
    : CellView(new EditableModel<QString>(
                   filled(titles, weights.size()),
                   [this](const QString& key, int column, const QVariant& value) {
                       const ActionCell entry = cellAt(rows().indexOf(key, column));
                       const QString text = value.toString();
                       const QString problem =
                           entry.edited && text != entry.cell.text ? entry.edited(text) : QString();
                       if (!problem.isEmpty()) {
                           emit complained(tr("“%1” was not taken: %2.").arg(text.left(30), problem));
                       }
                       return problem.isEmpty();
                   }),
               name, weights) {
    if (!titles.isEmpty()) {
        showHeader();
    }
    setLeastRowHeight(px(24));
    connect(this, &CellView::chosen, this, &ActionTable::work);
    connect(this, &CellView::menuWanted, this, [this](const QModelIndex& index, const QPoint& place) {
        if (const auto fill = lines_.at(index.row()).menu) {
            popUp(this, place, fill);
        }
    });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (!displaying_ && index.isValid() && lines_.at(index.row()).chosen) {
                    std::function(lines_[index.row()].chosen)();
                }
            });
}

void ActionTable::display(std::vector<Line> lines) {
    const QScopedValueRollback guard(displaying_, true);
    std::vector<KeyedModel<QString>::Row> shown;
    QSet<QString> keys;
    for (Line& line : lines) {
        while (keys.contains(line.key)) {
            line.key += '+';
        }
        keys << line.key;
        line.entries.resize(model()->columnCount());
        std::ranges::transform(
            line.entries,
            std::back_inserter(shown.emplace_back(KeyedModel<QString>::Row{line.key, {}}).cells),
            &ActionCell::cell);
    }
    lines_ = std::move(lines);
    rows().sync(std::move(shown));
}

void ActionTable::turnTo(const Words& key) {
    const QScopedValueRollback guard(displaying_, true);
    if (const QModelIndex index = rows().indexOf(key.text);
        index.row() != currentIndex().row() || !selectionModel()->hasSelection()) {
        setCurrentIndex(index);
    }
}

void ActionTable::editAt(const Words& key, int column) {
    setCurrentIndex(rows().indexOf(key.text, column));
    work(currentIndex());
}

/// A copy, since whatever it does will display the ledger afresh.
ActionCell ActionTable::cellAt(const QModelIndex& index) const {
    const auto line =
        index.isValid() ? std::ranges::find(lines_, rows().keyAt(index), &Line::key) : lines_.end();
    return line == lines_.end() ? ActionCell{} : line->entries.at(index.column());
}

void ActionTable::work(const QModelIndex& index) {
    const ActionCell entry = cellAt(index);
    if (entry.edited) {
        edit(index);
    } else if (entry.menu) {
        popUp(this, viewport()->mapToGlobal(visualRect(index).bottomLeft()), entry.menu);
    } else if (entry.pressed) {
        entry.pressed();
    }
}

void ActionTable::mouseReleaseEvent(QMouseEvent* event) {
    const bool acts = cellAt(indexAt(event->pos())).acts();
    CellView::mouseReleaseEvent(event);
    clickedToEdit_ = state() == EditingState;
    if (acts && !clickedToEdit_ && window()->focusWidget() == this) {
        emit done();
    }
}

void ActionTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    CellView::closeEditor(editor, hint);
    if (std::exchange(clickedToEdit_, false) && hint == QAbstractItemDelegate::SubmitModelCache) {
        emit done();
    }
}

void ActionTable::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool working = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (state() == EditingState || !currentIndex().isValid() ||
        (!working && key != Qt::Key_Left && key != Qt::Key_Right)) {
        return CellView::keyPressEvent(event);
    }
    const int step = key == Qt::Key_Left ? -1 : 1;
    const int columns = model()->columnCount();
    for (int moved = working ? 0 : 1; moved < columns; ++moved) {
        const QModelIndex index =
            currentIndex().siblingAtColumn((currentIndex().column() + step * moved + columns) % columns);
        if (cellAt(index).acts()) {
            setCurrentIndex(index);
            return working ? work(index) : void();
        }
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit passed();
    }
}

} // namespace hmr::ui
