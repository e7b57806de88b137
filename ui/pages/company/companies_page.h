#pragma once

#include "ui/pages/board.h"
#include "ui/pages/company/company_panel.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QMenu>
#include <QTabBar>

#include <string>

namespace hmr::ui {

/// The list of Companies, beside the picked Company.
class CompaniesPage : public Board {
    Q_OBJECT

public:
    explicit CompaniesPage(PageContext pageContext);

    void add();

    void select(CompanyId id) { picked_.turnTo(id); }

protected:
    void display() override;

private:
    QWidget* buildCompany();
    void fillMenu(QMenu& menu);
    void offerAction();
    void turnAction(int step);

    /// True while the Actions tab of a Company is in front.
    bool acting() const { return picked_.company() != nullptr && tabs_->currentIndex() == 0; }

    PickedCompany picked_{session()};
    ActionTable* list_ = new ActionTable(tr("Companies"));
    QTabBar* tabs_ = tabBar(tr("Parts of the Company"),
                            {tr("Actions"), tr("Assets, goals, Reputations"), tr("Muster roll")});
    LiveLine* name_ = nullptr;
    /// The Company's name before the current edit began.
    std::string settledName_;
    QCheckBox* shown_ = new QCheckBox(tr("Shown"));
    QCheckBox* players_ = new QCheckBox(tr("The players’ own"));
    BadgeLabel* rules_ = new BadgeLabel;
};

} // namespace hmr::ui
