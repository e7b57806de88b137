#pragma once

#include "ui/pages/company/company_panel.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"

#include <QMenu>
#include <QPushButton>

#include <functional>

namespace hmr::ui {

/// What one side brings to a Company's roll.
class FactionForm : public QWidget {
    Q_OBJECT

public:
    using Which = Faction VenturePlan::*;

    FactionForm(PageContext pageContext, PickedCompany& picked, Which which);

    void refresh();

private:
    void change(const std::function<void(Faction&)>& how);
    void fillMenu(QMenu& menu);

    const Campaign& campaign() const { return pageContext_.session.campaign(); }

    PageContext pageContext_;
    PickedCompany& picked_;
    Which which_;
    Choice* deeds_;
    QPushButton* helps_;
    SpanLabel* sum_ = new SpanLabel(2);
};

} // namespace hmr::ui
