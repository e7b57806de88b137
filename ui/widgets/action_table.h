#pragma once

#include "core/lookup.h"
#include "ui/models/cell.h"
#include "ui/models/text.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::ui {

/// A text parameter that accepts a Qt string, a standard string or a number.
struct Words {
    Words(QString given) : text(std::move(given)) {}

    Words(const std::string& given) : text(qt(given)) {}

    Words(std::string_view given) : text(qt(given)) {}

    Words(int given) : text(QString::number(given)) {}

    QString text;
};

/// A cell of an `ActionTable`, and what it does on a click or Enter.
struct ActionCell {
    Cell cell;
    std::function<void()> pressed;
    std::function<void(QMenu&)> menu;
    /// Receives the edited text. Returns an error message, or an empty string if the text is accepted.
    std::function<QString(const QString&)> edited;

    bool acts() const { return pressed || menu || edited; }

    ActionCell aside(const Words& words) &&;
    ActionCell below(const Words& words) &&;
    ActionCell tip(const Words& words) &&;
    ActionCell badge(const Words& words, Tone tone) &&;
    /// Sets the tooltip to the terms of the sum.
    ActionCell explained(const Explained& sum) &&;
    /// If there are objections, adds `word` as a warning badge, with the objections as the tooltip.
    ActionCell objecting(const std::vector<std::string>& objections, const QString& word) &&;
    ActionCell track(Track boxes) &&;
};

ActionCell words(const Words& text, Cell::Style style = Cell::Style::Plain);
ActionCell bold(const Words& text);
ActionCell faint(const Words& text);
ActionCell link(const Words& text, std::function<void()> pressed);
ActionCell pick(const Words& text, std::function<void(QMenu&)> fill);
/// Makes a text cell that calls `typed` at every keystroke.
ActionCell written(const Words& text, const QString& hint, std::function<void(std::string)> typed);
/// Makes a cell for a whole number, which calls `set` when editing is finished.
ActionCell figure(int value, int least, int most, std::function<void(int)> set);
/// Makes a text cell that calls `edited` when editing is finished.
ActionCell parsed(const Words& text, std::function<QString(const QString&)> edited);
ActionCell tick(bool on, std::function<void(bool)> set);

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

/// A table whose cells are controls. The arrow keys move among them, and Enter activates the current one.
class ActionTable : public CellView {
    Q_OBJECT

public:
    struct Line {
        Line(const Words& name, std::vector<ActionCell> cells, std::function<void()> onChoosing = {})
            : key(name.text), entries(std::move(cells)), chosen(std::move(onChoosing)) {}

        /// Identifies the row, and must stay the same from one `display` to the next.
        QString key;
        std::vector<ActionCell> entries;
        /// Called when the row becomes the current one.
        std::function<void()> chosen;
        /// Fills the menu that a right click opens.
        std::function<void(QMenu&)> menu;
    };

    /// If `titles` is empty, the table has no header.
    ActionTable(const QString& name, const QStringList& titles, const std::vector<int>& weights);

    void display(std::vector<Line> lines);
    void turnTo(const Words& key);
    /// Opens the editor of the cell in the given row and column.
    void editAt(const Words& key, int column);

signals:
    void complained(const QString& message);
    /// A click has been handled, and the table does not need the keyboard focus.
    void done();
    /// Enter was pressed on a row with nothing to activate.
    void passed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    ActionCell cellAt(const QModelIndex& index) const;
    void work(const QModelIndex& index);

    KeyedModel<QString>& rows() const { return static_cast<KeyedModel<QString>&>(*model()); }

    std::vector<Line> lines_;
    bool displaying_ = false;
    bool clickedToEdit_ = false;
};

using Lines = std::vector<ActionTable::Line>;

/// Makes a heading row.
ActionTable::Line section(const Words& title);
/// Makes a form row, with a name and its value.
ActionTable::Line field(const QString& name, ActionCell value);

} // namespace hmr::ui
