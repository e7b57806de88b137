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

/// Text from the window or from the rules.
struct Words {
    Words(QString given) : text(std::move(given)) {}

    Words(const std::string& given) : text(qt(given)) {}

    Words(std::string_view given) : text(qt(given)) {}

    Words(int given) : text(QString::number(given)) {}

    QString text;
};

/// A cell of a ledger, and what it does when it is clicked or entered.
struct ActionCell {
    Cell cell;
    std::function<void()> pressed;
    std::function<void(QMenu&)> menu;
    /// Returns what is wrong with the text, if anything is.
    std::function<QString(const QString&)> edited;

    bool acts() const { return pressed || menu || edited; }

    ActionCell aside(const Words& words) &&;
    ActionCell below(const Words& words) &&;
    ActionCell tip(const Words& words) &&;
    ActionCell badge(const Words& words, Tone tone) &&;
    /// Its terms, as a tip.
    ActionCell explained(const Explained& sum) &&;
    /// A badge with the reasons as its tip, if there are any.
    ActionCell objecting(const std::vector<std::string>& objections, const QString& word) &&;
    ActionCell track(Track boxes) &&;
};

ActionCell words(const Words& text, Cell::Style style = Cell::Style::Plain);
ActionCell bold(const Words& text);
ActionCell faint(const Words& text);
ActionCell link(const Words& text, std::function<void()> pressed);
ActionCell pick(const Words& text, std::function<void(QMenu&)> fill);
/// Each key is an edit.
ActionCell written(const Words& text, const QString& hint, std::function<void(std::string)> typed);
/// A whole number, which is taken once it is finished.
ActionCell figure(int value, int least, int most, std::function<void(int)> set);
/// Any other text that is taken once it is finished.
ActionCell parsed(const Words& text, std::function<QString(const QString&)> edited);
ActionCell tick(bool on, std::function<void(bool)> set);

/// One of a list of values, each with a `nameOf`.
template <class Value, class Values>
ActionCell oneOf(Value now, const Values& values,
                 const std::function<void(std::type_identity_t<Value>)>& set) {
    return pick(nameOf(now), [=](QMenu& menu) {
        for (const Value value : values) {
            addItem(menu, qt(nameOf(value)), [set, value] { set(value); }, value == now);
        }
    });
}

/// One of the rows on offer in one of the rules' tables. With a word for `none`, none may be picked.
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

/// A table whose cells are its controls. The arrows move among them, and Enter works the one in hand.
class ActionTable : public CellView {
    Q_OBJECT

public:
    struct Line {
        Line(const Words& name, std::vector<ActionCell> cells, std::function<void()> onChoosing = {})
            : key(name.text), entries(std::move(cells)), chosen(std::move(onChoosing)) {}

        /// The same from one display to the next.
        QString key;
        std::vector<ActionCell> entries;
        /// Called when the row becomes the current one.
        std::function<void()> chosen;
    };

    /// With no `titles` it has no header.
    ActionTable(const QString& name, const QStringList& titles, const std::vector<int>& weights);

    void display(std::vector<Line> lines);
    void turnTo(const Words& key);
    /// Opens the editor of that cell.
    void editAt(const Words& key, int column);

signals:
    void complained(const QString& message);
    /// A click has done its work, and the keys are not needed here.
    void done();
    /// Enter was pressed on a row with nothing to work.
    void passed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    ActionCell entryAt(const QModelIndex& index) const;
    void work(const QModelIndex& index);

    KeyedModel<QString>& rows() const { return static_cast<KeyedModel<QString>&>(*model()); }

    std::vector<Line> lines_;
    bool displaying_ = false;
    bool clickedToEdit_ = false;
};

using Lines = std::vector<ActionTable::Line>;

/// A line that only heads those under it.
ActionTable::Line section(const Words& title);
/// A line of a form: a name, and its value.
ActionTable::Line field(const QString& name, ActionCell value);

} // namespace hmr::ui
