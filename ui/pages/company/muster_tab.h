#pragma once

#include "ui/models/company_focus.h"
#include "ui/models/editable_model.h"
#include "ui/pages/company/company_panel.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QMenu>

namespace hmr::ui {

/// A Company's members, by rank.
class MusterTab : public CompanyPanel {
    Q_OBJECT

public:
    MusterTab(Session& open, CompanyFocus& focus);

protected:
    void display(const Company& company) override;

private:
    enum Column { Rank, Name, Remarks, Sheet, Remove };

    void fillAdd(QMenu& menu);
    void fillMuster(QMenu& menu);
    void choose(const QModelIndex& index, const QPoint& place);
    void remove(MemberId id);

    EditableModel<MemberId>* members_;
    CellView* view_;
    QLabel* strength_ = note();
};

} // namespace hmr::ui
