#pragma once

#include "storage/tables/table_editor.h"
#include "ui/models/editable_model.h"
#include "ui/widgets/cell_view.h"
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
    bool set(const std::string& field, const std::string& typed);
    void add(bool copy);
    void choose(const QModelIndex& index);
    void showFields(const Editor::Row& row);

    std::string table_;
    std::string row_;
    Choice* tables_;
    KeyedModel<std::string>* rows_ = new KeyedModel<std::string>({tr("Row")});
    CellView* list_;
    EditableModel<std::string>* fields_;
    CellView* form_;
    QWidget* adders_ = nullptr;
    ElidedLabel* name_ = new ElidedLabel;
    QPushButton* hide_;
    QPushButton* restore_;
    QLabel* problem_ = paragraph();
    bool refreshing_ = false;
};

} // namespace hmr::ui
