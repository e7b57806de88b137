#pragma once

#include "ui/models/company_focus.h"
#include "ui/models/keyed_model.h"
#include "ui/pages/company/company_panel.h"
#include "ui/pages/company/faction_form.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/fields.h"

#include <QLayout>

#include <vector>

namespace hmr::ui {

/// A Company's actions with their odds, and the terms of the selected action.
class ActionsTab : public CompanyPanel {
    Q_OBJECT

public:
    ActionsTab(PageContext pageContext, CompanyFocus& focus);

protected:
    void display(const Company& company) override;

private:
    QLayout* terms();
    void listActions(const CompanyFocus::Plan& plan);
    void displayOpponents(const Company& company, const CompanyFocus::Plan& plan, bool opposed);
    void pick(const CompanyActionId& action);

    KeyedModel<CompanyActionId>* actions_ =
        new KeyedModel<CompanyActionId>({tr("Action"), tr("Pool"), tr("Chance")});
    CellView* list_;
    Choice* way_ = nullptr;
    Choice* opponent_ = nullptr;
    Choice* difficulty_ = nullptr;
    Choice* repair_ = nullptr;
    QWidget* opponentBox_ = nullptr;
    QWidget* repairBox_ = nullptr;
    std::vector<Faction> opponents_;
    std::vector<ReputationId> damaged_;
    FactionForm* ours_;
    FactionForm* theirs_;
    SpanLabel* prize_ = new SpanLabel(2);
};

} // namespace hmr::ui
