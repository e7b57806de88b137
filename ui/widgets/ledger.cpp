#include "ui/widgets/ledger.h"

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

Entry Entry::aside(const Words& words) && {
    cell.aside = words.text;
    return std::move(*this);
}

Entry Entry::below(const Words& words) && {
    cell.below = words.text;
    return std::move(*this);
}

Entry Entry::tip(const Words& words) && {
    cell.tip = words.text;
    return std::move(*this);
}

Entry Entry::badge(const Words& words, Tone tone) && {
    cell.badge = {words.text, tone};
    return std::move(*this);
}

Entry Entry::explained(const Explained& sum) && {
    return std::move(*this).tip(sum.reasons());
}

Entry Entry::objecting(const std::vector<std::string>& objections, const QString& word) && {
    if (!objections.empty()) {
        cell.badge = {word, Tone::Warning};
        cell.tip = qt(fmt::format("{}", fmt::join(objections, "\n")));
    }
    return std::move(*this);
}

Entry Entry::track(Track boxes) && {
    cell.track = boxes;
    return std::move(*this);
}

Entry words(const Words& text, Cell::Style style) {
    return {{.text = text.text, .style = style}};
}

Entry bold(const Words& text) {
    return words(text, Cell::Style::Strong);
}

Entry faint(const Words& text) {
    return words(text, Cell::Style::Quiet);
}

Entry link(const Words& text, std::function<void()> pressed) {
    return {.cell = {.text = text.text, .style = Cell::Style::Link}, .pressed = std::move(pressed)};
}

Entry pick(const Words& text, std::function<void(QMenu&)> fill) {
    return {.cell = {.text = text.text, .style = Cell::Style::Link}, .menu = std::move(fill)};
}

Entry written(const Words& text, const QString& hint, std::function<void(std::string)> typed) {
    return {.cell = {.text = text.text, .style = Cell::Style::Strong, .editHint = hint},
            .edited = [typed = std::move(typed)](const QString& now) {
                typed(utf8(now));
                return QString();
            }};
}

Entry parsed(const Words& text, std::function<QString(const QString&)> edited) {
    return {.cell = {.text = text.text, .style = Cell::Style::Link, .editHint = "…", .whole = true},
            .edited = std::move(edited)};
}

Entry figure(int value, int least, int most, std::function<void(int)> set) {
    return parsed(value, [=, set = std::move(set)](const QString& text) {
        const auto number = numberIn(text, least, most);
        if (!number) {
            return qt(number.error().text());
        }
        set(*number);
        return QString();
    });
}

Entry tick(bool on, std::function<void(bool)> set) {
    return link(on ? Ledger::tr("Yes") : Ledger::tr("No"), [on, set = std::move(set)] { set(!on); });
}

Ledger::Line section(const Words& title) {
    return {"section " + title.text, {words(title, Cell::Style::Section)}};
}

Ledger::Line field(const QString& name, Entry value) {
    return {name, {faint(name), std::move(value)}};
}

Ledger::Ledger(const QString& name, const QStringList& titles, const std::vector<int>& weights)
    : CellView(new EditableModel<QString>(
                   filled(titles, weights.size()),
                   [this](const QString& key, int column, const QVariant& value) {
                       const Entry entry = entryAt(rows().indexOf(key, column));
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
    connect(this, &CellView::chosen, this, &Ledger::work);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (!displaying_ && index.isValid() && lines_.at(index.row()).chosen) {
                    std::function(lines_[index.row()].chosen)();
                }
            });
}

void Ledger::display(std::vector<Line> lines) {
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
            &Entry::cell);
    }
    lines_ = std::move(lines);
    rows().sync(std::move(shown));
}

void Ledger::turnTo(const Words& key) {
    const QScopedValueRollback guard(displaying_, true);
    if (const QModelIndex index = rows().indexOf(key.text);
        index.row() != currentIndex().row() || !selectionModel()->hasSelection()) {
        setCurrentIndex(index);
    }
}

void Ledger::editAt(const Words& key, int column) {
    setCurrentIndex(rows().indexOf(key.text, column));
    work(currentIndex());
}

/// A copy, since whatever it does will display the ledger afresh.
Entry Ledger::entryAt(const QModelIndex& index) const {
    const auto line =
        index.isValid() ? std::ranges::find(lines_, rows().keyAt(index), &Line::key) : lines_.end();
    return line == lines_.end() ? Entry{} : line->entries.at(index.column());
}

void Ledger::work(const QModelIndex& index) {
    const Entry entry = entryAt(index);
    if (entry.edited) {
        edit(index);
    } else if (entry.menu) {
        popUp(this, viewport()->mapToGlobal(visualRect(index).bottomLeft()), entry.menu);
    } else if (entry.pressed) {
        entry.pressed();
    }
}

void Ledger::mouseReleaseEvent(QMouseEvent* event) {
    const bool acts = entryAt(indexAt(event->pos())).acts();
    CellView::mouseReleaseEvent(event);
    clickedToEdit_ = state() == EditingState;
    if (acts && !clickedToEdit_ && window()->focusWidget() == this) {
        emit done();
    }
}

void Ledger::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    CellView::closeEditor(editor, hint);
    if (std::exchange(clickedToEdit_, false) && hint == QAbstractItemDelegate::SubmitModelCache) {
        emit done();
    }
}

void Ledger::keyPressEvent(QKeyEvent* event) {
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
        if (entryAt(index).acts()) {
            setCurrentIndex(index);
            return working ? work(index) : void();
        }
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit passed();
    }
}

} // namespace hmr::ui
