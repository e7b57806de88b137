#include "ui/pages/rules/tables_tab.h"

#include "app/importing.h"
#include "storage/tables/table_editor.h"

#include <QFrame>
#include <QMenu>

#include <optional>
#include <utility>
#include <vector>

namespace hmr::ui {

using State = storage::TableEditor::Row::State;

TablesTab::TablesTab(Session& open)
    : Panel(open), table_(Editor::tables().front().id),
      tables_(new Choice([this](int index) { turnTo(Editor::tables().at(index).id); })),
      hide_(button({}, [this] { apply(editor().toggleRetired(row_), tr("hide or show a row")); })),
      restore_(button({}, [this] { apply(editor().restore(row_), restore_->text().toLower()); })) {
    list_->setScrolling();
    form_->setScrolling();
    form_->hideHeader();
    problem_->setProperty("problem", true);
    adders_ = widgetOf(
        row({button(tr("Add"), [this] { add(false); }), button(tr("Copy"), [this] { add(true); }), {}}, 4));
    QFrame* side = sideCard({labelled(tr("Table"), tables_), {list_, 1}, adders_}, 236);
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

void TablesTab::set(const Editor::Field& field, const std::string& typed) {
    apply(editor().set(row_, field, typed), tr("change %1").arg(name_->text()));
}

void TablesTab::add(bool copy) {
    const std::string id = storage::newRowId();
    if (apply(editor().add(id, copy ? std::optional(row_) : std::nullopt), tr("add to the rules"))) {
        row_ = id;
        refresh();
        form_->editAt(editor().fieldsOf(id).front().id, 1);
    }
}

ActionTable::Line TablesTab::lineOf(const Editor::Field& field) {
    using Kind = Editor::Field::Kind;
    const auto choosing = [&](const std::string& text) {
        if (field.options.empty()) {
            return link(text, [this, field] { set(field, {}); });
        }
        return pick(text, [this, field](QMenu& menu) {
            for (const Editor::Named& option : field.options) {
                addItem(
                    menu, qt(option.name), [this, field, value = option.id] { set(field, value); },
                    field.kind == Kind::Add ? std::nullopt
                                            : std::optional(contains(field.chosen, option.id)));
            }
        });
    };
    if (field.kind == Kind::Group) {
        return {field.id, {bold(field.label), choosing(utf8(tr("Remove")))}};
    }
    const bool adding = field.kind == Kind::Add;
    ActionTable::Line line(field.id, {adding ? choosing(field.label) : faint(field.label).tip(field.hint)});
    line.pressed = [this, id = field.id, adding] { form_->editAt(id, adding ? 0 : 1); };
    if (adding) {
        return line;
    }
    ActionCell value = choosing(field.value.empty() ? field.hint : field.value);
    if (field.kind != Kind::Flag && field.kind != Kind::Choice && field.kind != Kind::Choices) {
        value = cellOf({.text = qt(field.value),
                        .editHint = field.hint.empty() ? "…" : qt(field.hint),
                        .whole = true})
                    .onType([this, field](const std::string& typed) { set(field, typed); });
    }
    line.entries.push_back(
        std::move(value).badge(field.changed ? tr("Changed") : "", Tone::Warning).tip(field.hint));
    return line;
}

void TablesTab::refresh() {
    const auto& tables = Editor::tables();
    tables_->display(textsOf(tables, &Editor::Named::name), indexIn(tables, table_, &Editor::Named::id));
    const std::vector<Editor::Row> all = editor().rows();
    Lines lines;
    for (const Editor::Row& each : all) {
        const QString mark = each.state == State::Own       ? tr("Yours")
                             : each.state == State::Changed ? tr("Changed")
                                                            : "";
        lines.push_back({each.id,
                         {each.retired ? faint(each.name).badge(tr("Hidden"), Tone::Neutral)
                                       : words(each.name).badge(mark, Tone::Warning)}});
        lines.back().chosen = [this, id = each.id] {
            row_ = id;
            turnTo(table_);
        };
    }
    row_ = findById(all, row_) == nullptr ? all.front().id : row_;
    list_->display(std::move(lines));
    list_->turnTo(row_);
    showFields(byId(all, row_));
}

void TablesTab::showFields(const Editor::Row& row) {
    name_->setText(qt(row.name));
    adders_->setVisible(editor().hasRows());
    hide_->setVisible(editor().hasRows());
    hide_->setText(row.retired ? tr("Show it") : tr("Hide it"));
    restore_->setText(row.state == State::Own ? tr("Delete it") : tr("Restore the default"));
    restore_->setEnabled(row.state != State::Printed || row.retired);
    form_->display(editor().fieldsOf(row.id), [this](const Editor::Field& field) { return lineOf(field); });
}

} // namespace hmr::ui
