#pragma once

#include "storage/tables/table_editor.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QPushButton>

#include <string>

namespace hmr::ui {

/// The one editor for every table of the rules.
class TablesTab : public Panel {
    Q_OBJECT

public:
    explicit TablesTab(Session& open);

    void turnTo(const std::string& table);

protected:
    void refresh() override;

private:
    using Editor = storage::TableEditor;

    Editor editor() const { return {table_, session().campaign().rules}; }

    /// Applies the edits. If they are refused, shows the reason under the form and changes nothing.
    bool apply(const Result<TableEdits>& edits, const QString& label);
    void set(const Editor::Field& field, const std::string& typed);
    void add(bool copy);
    ActionTable::Line lineOf(const Editor::Field& field);
    void showFields(const Editor::Row& row);

    std::string table_;
    std::string row_;
    Choice* tables_;
    ActionTable* list_ = new ActionTable(tr("Rows"));
    ActionTable* form_ = new ActionTable(tr("Fields"), {tr("Field"), tr("Value")}, {35, 65});
    QWidget* adders_ = nullptr;
    ElidedLabel* name_ = new ElidedLabel(1.7);
    QPushButton* hide_;
    QPushButton* restore_;
    QLabel* problem_ = paragraph();
};

} // namespace hmr::ui
