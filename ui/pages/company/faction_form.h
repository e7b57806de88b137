#pragma once

#include "ui/models/company_focus.h"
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
    using Which = Faction CompanyFocus::Plan::*;

    FactionForm(Session& session, CompanyFocus& focus, Which which);

    void refresh();

private:
    void change(const std::function<void(Faction&)>& how);
    void fillMenu(QMenu& menu);
    void fillCarried(QMenu& menu, const Company& company);

    Session& session_;
    CompanyFocus& focus_;
    Which which_;
    Choice* deeds_;
    QPushButton* helps_;
    SpanLabel* sum_ = new SpanLabel(2);
};

} // namespace hmr::ui
