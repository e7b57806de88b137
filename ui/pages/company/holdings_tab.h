#pragma once

#include "ui/models/company_focus.h"
#include "ui/models/editable_model.h"
#include "ui/pages/company/company_panel.h"
#include "ui/pages/journal/mentions.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/parts.h"

#include <vector>

namespace hmr::ui {

/// A Company's Assets, goals and Reputations.
class HoldingsTab : public CompanyPanel {
    Q_OBJECT

public:
    HoldingsTab(Session& open, CompanyFocus& focus);

protected:
    void display(const Company& company) override;

private:
    QWidget* assetsCard();
    QWidget* goalsCard();
    QWidget* reputationsCard();
    bool submitReputation(ReputationId id, int column, const QVariant& value);
    void listReputations(const Company& company);

    /// Makes a card for one of the Company's lists. A button adds a row, and the last column removes one.
    template <class Row>
    QWidget* listCard(const QString& title, const QString& add, std::vector<Row> Company::* rows,
                      const Row& blank, KeyedModel<decltype(Row::id)>* model, CellView* view);

    EditableModel<AssetId>* assets_ = nullptr;
    EditableModel<GoalId>* goals_ = nullptr;
    EditableModel<ReputationId>* reputations_ = nullptr;
    SpanLabel* opinions_ = new SpanLabel;
    Mentions* mentions_;
};

} // namespace hmr::ui
