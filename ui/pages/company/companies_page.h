#pragma once

#include "ui/models/company_focus.h"
#include "ui/models/keyed_model.h"
#include "ui/pages/page_context.h"
#include "ui/pages/table_page.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QMenu>

#include <string>

namespace hmr::ui {

/// The list of Companies, beside the selected Company.
class CompaniesPage : public TablePage {
    Q_OBJECT

public:
    CompaniesPage(PageContext pageContext, CompanyFocus& focus);

    void add();

protected:
    void refresh() override;

private:
    QWidget* buildCompany();
    void fillMenu(QMenu& menu);
    void setFate(Company::Fate fate);

    CompanyFocus& focus_;
    KeyedModel<CompanyId>* companies_ = new KeyedModel<CompanyId>({tr("Company")});
    CellView* list_;
    LiveLine* name_ = nullptr;
    /// The Company's name before the current edit began.
    std::string settledName_;
    QCheckBox* shown_ = new QCheckBox(tr("Shown"));
    QCheckBox* players_ = new QCheckBox(tr("The players’"));
    BadgeLabel* rules_ = new BadgeLabel;
    QWidget* empty_ = nullptr;
    QWidget* full_ = nullptr;
    bool refreshing_ = false;
};

} // namespace hmr::ui
