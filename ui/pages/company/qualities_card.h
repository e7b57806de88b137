#pragma once

#include "ui/models/company_focus.h"
#include "ui/models/editable_model.h"
#include "ui/pages/company/company_panel.h"
#include "ui/widgets/parts.h"

#include <QMenu>

namespace hmr::ui {

/// A Company's five Qualities, and what this month has done to them.
class QualitiesCard : public CompanyPanel {
    Q_OBJECT

public:
    QualitiesCard(Session& open, CompanyFocus& focus);

protected:
    void display(const Company& company) override;

private:
    void fillMenu(QMenu& menu, Quality quality);

    EditableModel<Quality>* model_;
    SpanLabel* state_ = new SpanLabel;
};

} // namespace hmr::ui
