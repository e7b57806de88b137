#include "ui/pages/rules/tables_tab.h"

#include "app/importing.h"
#include "storage/tables/table_editor.h"
#include "ui/widgets/theme.h"

#include <QFrame>
#include <QItemSelectionModel>
#include <QMenu>
#include <QScopedValueRollback>
#include <fmt/format.h>

#include <optional>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

using Field = storage::TableEditor::Field;
using State = storage::TableEditor::Row::State;
using Style = Cell::Style;

std::vector<Cell> cellsOf(const Field& field) {
    const Badge badge{field.changed ? TablesTab::tr("Changed") : "", Tone::Warning};
    const Cell label{.text = qt(field.label), .style = Style::Quiet, .tip = qt(field.hint)};
    switch (field.kind) {
    case Field::Kind::Group:
        return {{.text = qt(field.label), .style = Style::Strong},
                {.text = TablesTab::tr("Remove"), .style = Style::Link}};
    case Field::Kind::Add: return {{.text = qt(field.label), .style = Style::Link}, {}};
    case Field::Kind::Flag:
    case Field::Kind::Choice:
    case Field::Kind::Choices:
        return {label,
                {.text = qt(field.value.empty() ? field.hint : field.value),
                 .style = Style::Link,
                 .badge = badge,
                 .tip = qt(field.hint)}};
    default:
        return {label,
                {.text = qt(field.value),
                 .badge = badge,
                 .tip = qt(field.hint),
                 .editHint = field.hint.empty() ? "…" : qt(field.hint),
                 .whole = true}};
    }
}

} // namespace

TablesTab::TablesTab(Session& open)
    : Panel(open), table_(Editor::tables().front().id),
      tables_(new Choice([this](int index) { turnTo(Editor::tables().at(index).id); })),
      list_(new CellView(rows_, tr("Rows"))),
      fields_(new EditableModel<std::string>(
          {tr("Field"), tr("Value")},
          [this](const std::string& field, int /*column*/, const QVariant& value) {
              return set(field, utf8(value.toString()));
          })),
      form_(new CellView(fields_, tr("Fields"), {35, 65})),
      hide_(button({}, [this] { apply(editor().toggleRetired(row_), tr("hide or show a row")); })),
      restore_(button({}, [this] { apply(editor().restore(row_), restore_->text().toLower()); })) {
    for (CellView* view : {list_, form_}) {
        view->setScrolling();
        view->setLeastRowHeight(px(24));
    }
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (!refreshing_ && index.isValid()) {
                    form_->reset();
                    row_ = rows_->keyAt(index);
                    problem_->clear();
                    refresh();
                }
            });
    connect(form_, &CellView::chosen, this, &TablesTab::choose);
    name_->setFont(headingFont(1.7));
    problem_->setProperty("problem", true);
    adders_ = widgetOf(
        row({button(tr("Add"), [this] { add(false); }), button(tr("Copy"), [this] { add(true); }), {}}, 4));
    QFrame* side = card(column({labelled(tr("Table"), tables_), {list_, 1}, adders_}, 4));
    side->layout()->setContentsMargins(px(6), px(8), px(6), px(6));
    side->setFixedWidth(px(236));
    setLayout(
        row({side,
             {card(column({row({{name_, 1}, hide_, restore_}),
                           {form_, 1},
                           problem_,
                           note(tr("Changes are kept in this campaign, and marked as the GM’s. A hidden row "
                                   "is no longer offered, but stays with those who have it."))},
                          4)),
              1}},
            10));
}

void TablesTab::turnTo(const std::string& table) {
    form_->reset();
    table_ = table;
    problem_->clear();
    refresh();
}

bool TablesTab::apply(const Result<TableEdits>& edits, const QString& label) {
    HouseRules house = session().campaign().rules.house();
    house.tables = edits ? *edits : house.tables;
    const QString cause = edits ? causeOf(session().tryTo(app::adoptRules(std::move(house), utf8(label))))
                                : qt(edits.error().text());
    problem_->setText(cause.isEmpty()
                          ? QString()
                          : tr("The rules are unchanged: %1.")
                                .arg(QString(cause).remove(qt("tables." + table_ + "." + row_ + "."))));
    return cause.isEmpty();
}

bool TablesTab::set(const std::string& field, const std::string& typed) {
    const std::vector<Field> fields = editor().fieldsOf(row_);
    const Field* found = findById(fields, field);
    if (found == nullptr) {
        return false;
    }
    return apply(editor().set(row_, *found, typed), tr("change %1").arg(name_->text()));
}

void TablesTab::add(bool copy) {
    const std::string id = storage::newRowId();
    if (apply(editor().add(id, copy ? std::optional(row_) : std::nullopt), tr("add to the rules"))) {
        row_ = id;
        refresh();
        form_->setCurrentIndex(fields_->index(0, 1));
        form_->edit(form_->currentIndex());
    }
}

void TablesTab::choose(const QModelIndex& index) {
    const std::vector<Field> fields = editor().fieldsOf(row_);
    const auto chosen = fields_->keyAt(index);
    const Field& field = byId(fields, chosen);
    if (fields_->cell(index.siblingAtColumn(1)).editHint) {
        return form_->edit(index.siblingAtColumn(1));
    }
    if (field.options.empty()) {
        if (field.kind != Field::Kind::Group || index.column() == 1) {
            set(field.id, {});
        }
        return;
    }
    popUp(this, form_->viewport()->mapToGlobal(form_->visualRect(index).bottomLeft()), [&](QMenu& menu) {
        for (const Editor::Named& option : field.options) {
            addItem(
                menu, qt(option.name), [this, id = field.id, value = option.id] { set(id, value); },
                field.kind == Field::Kind::Add ? std::nullopt
                                               : std::optional(contains(field.chosen, option.id)));
        }
    });
}

void TablesTab::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    QStringList titles;
    int current = 0;
    for (const Editor::Named& table : Editor::tables()) {
        current = table.id == table_ ? countOf(titles) : current;
        titles << qt(table.name);
    }
    tables_->display(titles, current);
    const std::vector<Editor::Row> all = editor().rows();
    std::vector<KeyedModel<std::string>::Row> rows;
    for (const Editor::Row& each : all) {
        rows.push_back({each.id,
                        {{.text = qt(each.name),
                          .style = each.retired ? Style::Quiet : Style::Plain,
                          .badge = each.retired ? Badge{tr("Hidden")}
                                                : Badge{each.state == State::Own       ? tr("Yours")
                                                        : each.state == State::Changed ? tr("Changed")
                                                                                       : "",
                                                        Tone::Warning}}}});
    }
    row_ = findById(all, row_) == nullptr ? all.front().id : row_;
    rows_->sync(std::move(rows));
    list_->setCurrentIndex(rows_->indexOf(row_));
    showFields(byId(all, row_));
}

void TablesTab::showFields(const Editor::Row& row) {
    name_->setText(qt(row.name));
    adders_->setVisible(editor().hasRows());
    hide_->setVisible(editor().hasRows());
    hide_->setText(row.retired ? tr("Show it") : tr("Hide it"));
    restore_->setText(row.state == State::Own ? tr("Delete it") : tr("Restore the default"));
    restore_->setEnabled(row.state != State::Printed || row.retired);
    std::vector<KeyedModel<std::string>::Row> rows;
    for (const Field& field : editor().fieldsOf(row.id)) {
        rows.push_back({field.id, cellsOf(field)});
    }
    fields_->sync(std::move(rows));
}

} // namespace hmr::ui
