#pragma once

#include "rules/commands/companies.h"
#include "rules/company/venture_plan.h"
#include "ui/pages/move_menu.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace hmr::ui {

/// Holds which Company is picked, and the values in the form for its next roll.
class PickedCompany {
public:
    explicit PickedCompany(Session& session) : session_(session) {}

    /// Returns the picked Company, or null if there are none. The pointer lasts until the next change.
    const Company* company() const;
    void turnTo(CompanyId id);

    VenturePlan plan() const { return planFor(companiesOf(session_.campaign()), *company(), plan_); }

    void change(const std::function<void(VenturePlan&)>& how);

private:
    Session& session_;
    std::optional<CompanyId> id_;
    std::optional<VenturePlan> plan_;
};

/// A panel about the picked Company.
class CompanyPanel : public Panel {
    Q_OBJECT

public:
    CompanyPanel(PageContext pageContext, PickedCompany& picked)
        : Panel(pageContext.session), pageContext_(pageContext), picked_(picked) {}

protected:
    virtual void display(const Company& company) = 0;
    void refresh() final;

    bool edit(const QString& label, std::function<void(Company&)> change, std::string_view field = {});

    /// Returns a callback that sets one member of a row in one of the Company's lists.
    template <class Row, class Value>
    std::function<void(Value)> setting(std::vector<Row> Company::* rows, decltype(Row::id) id,
                                       Value Row::* member, const QString& label) {
        return [=, this](const Value& value) {
            edit(
                label, [=](Company& company) { byId(company.*rows, id).*member = value; },
                std::is_same_v<Value, std::string> ? toHex(id.bits) + utf8(label) : "");
        };
    }

    /// Returns a line for a row in one of the Company's lists. Its last cell and the Delete key remove the
    /// row.
    template <class Row>
    ActionTable::Line removable(std::vector<Row> Company::* rows, decltype(Row::id) id,
                                std::vector<ActionCell> cells) {
        ActionTable::Line line(toHex(id.bits), std::move(cells));
        line.removed = [this, rows, id] {
            edit(tr("remove a row"), [rows, id](Company& company) { eraseById(company.*rows, id); });
        };
        line.entries.push_back(link(tr("Remove"), line.removed));
        return line;
    }

    /// Returns a function that fills a menu with the moves about a part of the picked Company.
    template <class Part>
    std::function<void(QMenu&)> movesAbout(Part part, std::string_view name = {}) const {
        return [this, part, name](QMenu& menu) {
            addMoves(menu, pageContext_, {Game::Company, picked_.company()->id, part}, name);
        };
    }

    PageContext pageContext() const { return pageContext_; }

    PickedCompany& picked() const { return picked_; }

    const CompanyRules& companyRules() const { return session().campaign().rules->company; }

private:
    PageContext pageContext_;
    PickedCompany& picked_;
};

QWidget* qualitiesCard(PageContext pageContext, PickedCompany& picked);
QWidget* actionsTab(PageContext pageContext, PickedCompany& picked);
QWidget* holdingsTab(PageContext pageContext, PickedCompany& picked);
QWidget* musterTab(PageContext pageContext, PickedCompany& picked);

} // namespace hmr::ui
