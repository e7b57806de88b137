#pragma once

#include "core/lookup.h"
#include "ui/models/cell.h"
#include "ui/models/words.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/parts.h"

#include <QMenu>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hmr::ui {

/// A cell of an `ActionTable`, and what it does on a click or Enter.
struct ActionCell {
    Cell cell;
    std::function<void()> pressed;
    std::function<void(QMenu&)> menu;
    /// Receives the edited text. Returns an error message, or an empty string if the text is accepted.
    std::function<QString(const QString&)> edited;
    /// Receives the rating that a click on the pips, a digit, Left or Right asks for.
    std::function<void(int)> rated;

    bool acts() const { return pressed || menu || edited; }

    ActionCell aside(const Words& words) &&;
    ActionCell below(const Words& words) &&;
    ActionCell tip(const Words& words) &&;
    /// Lets text that is too long for its column take more lines.
    ActionCell wrapped() &&;
    ActionCell badge(const Words& words, Tone tone) &&;
    /// Sets the tooltip to the terms of the sum.
    ActionCell explained(const Explained& sum) &&;
    /// If there are objections, adds `word` as a warning badge, with the objections as the tooltip.
    ActionCell objecting(const std::vector<std::string>& objections, const QString& word) &&;
    ActionCell track(Track boxes) &&;
    ActionCell onPress(std::function<void()> act) &&;
    /// Makes a click or Enter open a menu under the cell.
    ActionCell onPick(std::function<void(QMenu&)> fill) &&;
    /// Calls `typed` at every keystroke, or at the end if the cell is `whole`. It must have an `editHint`.
    ActionCell onType(std::function<void(std::string)> typed) &&;
    /// Lets the cell's pips be set.
    ActionCell onRate(std::function<void(int)> set) &&;
};

ActionCell cellOf(Cell cell);
ActionCell words(const Words& text, Cell::Style style = Cell::Style::Plain);
ActionCell bold(const Words& text);
ActionCell faint(const Words& text);
ActionCell link(const Words& text, std::function<void()> pressed);
ActionCell pick(const Words& text, std::function<void(QMenu&)> fill);
/// Makes a text cell that calls `typed` at every keystroke.
ActionCell written(const Words& text, const QString& hint, std::function<void(std::string)> typed,
                   Cell::Style style = Cell::Style::Strong);
/// Makes a cell for a whole number, which calls `set` when editing is finished.
ActionCell figure(int value, int least, int most, std::function<void(int)> set);
/// Makes a text cell that calls `edited` when editing is finished.
ActionCell parsed(const Words& text, std::function<QString(const QString&)> edited);
ActionCell tick(bool on, std::function<void(bool)> set);
ActionCell rating(Pips pips, std::function<void(int)> set);

/// Makes a cell with a menu of the values, each labelled by `nameOf`.
template <class Value, class Values>
ActionCell oneOf(Value now, const Values& values,
                 const std::function<void(std::type_identity_t<Value>)>& set) {
    return pick(nameOf(now), [=](QMenu& menu) {
        for (const Value value : values) {
            addItem(menu, qt(nameOf(value)), [set, value] { set(value); }, value == now);
        }
    });
}

/// Makes a cell with a menu of a rules table's rows on offer. If `none` is given, it labels an empty choice.
template <class Row, class RowId = decltype(Row::id)>
ActionCell rowOf(const std::vector<Row>& rows, const std::optional<std::type_identity_t<RowId>>& now,
                 const std::function<void(std::optional<std::type_identity_t<RowId>>)>& set,
                 const QString& none = {}) {
    return pick(now ? qt(byId(rows, *now).name) : none, [&rows, now, set, none](QMenu& menu) {
        for (const Row& each : onOffer(rows)) {
            addItem(menu, qt(each.name), [set, id = each.id] { set(id); }, each.id == now);
        }
        if (!none.isEmpty()) {
            addItem(menu, none, [set] { set(std::nullopt); }, !now);
        }
    });
}

} // namespace hmr::ui
