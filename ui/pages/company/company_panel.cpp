#include "ui/pages/company/company_panel.h"

#include <utility>

namespace hmr::ui {

const Company* PickedCompany::company() const {
    const Companies& companies = *session_.campaign().companies;
    const Company* chosen = id_ ? findById(companies, *id_) : nullptr;
    return chosen != nullptr || companies.empty() ? chosen : &companies.front();
}

void PickedCompany::turnTo(CompanyId id) {
    if (std::exchange(id_, id) != id) {
        plan_.reset();
        emit session_.changed();
    }
}

void PickedCompany::change(const std::function<void(VenturePlan&)>& how) {
    plan_ = plan();
    how(*plan_);
    emit session_.changed();
}

void CompanyPanel::refresh() {
    // The campaign is held, in case showing it causes a command that would free it.
    const Shared<Campaign> held = session().document().snapshot();
    if (const Company* company = picked_.company()) {
        display(*company);
    }
}

bool CompanyPanel::edit(const QString& label, std::function<void(Company&)> change, std::string_view field) {
    return picked_.company() != nullptr &&
           session().perform(editCompany(picked_.company()->id, utf8(label), std::move(change), field));
}

} // namespace hmr::ui
