#include "ui/pages/company/company_panel.h"

#include <QTableView>

#include <utility>

namespace hmr::ui {

CompanyPanel::CompanyPanel(Session& open, CompanyFocus& focus) : Panel(open), focus_(focus) {
    connect(&focus, &CompanyFocus::moved, this, &CompanyPanel::refreshWhenSeen);
}

void CompanyPanel::refresh() {
    // Held, in case showing it causes a command that would free it.
    const Shared<Campaign> held = session().document().snapshot();
    const Company* company = focus_.company();
    if (company == nullptr) {
        return;
    }
    // An editor left open would write one Company's words on another's page.
    if (std::exchange(shown_, company->id) != company->id) {
        for (auto* view : findChildren<QTableView*>()) {
            view->reset();
        }
    }
    display(*company);
}

bool CompanyPanel::edit(const QString& label, std::function<void(Company&)> change, std::string_view field) {
    return focus_.company() != nullptr &&
           session().perform(editCompany(focus_.company()->id, utf8(label), std::move(change), field));
}

} // namespace hmr::ui
