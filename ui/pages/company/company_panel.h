#pragma once

#include "ui/models/company_focus.h"
#include "ui/widgets/panel.h"

#include <functional>
#include <optional>
#include <string_view>

namespace hmr::ui {

/// A panel about the selected Company.
class CompanyPanel : public Panel {
    Q_OBJECT

public:
    CompanyPanel(Session& open, CompanyFocus& focus);

protected:
    virtual void display(const Company& company) = 0;
    void refresh() final;

    bool edit(const QString& label, std::function<void(Company&)> change, std::string_view field = {});

    CompanyFocus& focus() const { return focus_; }

    const CompanyRules& companyRules() const { return session().campaign().rules->company; }

private:
    CompanyFocus& focus_;
    std::optional<CompanyId> shown_;
};

} // namespace hmr::ui
