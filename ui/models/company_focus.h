#pragma once

#include "rules/campaign/company_commands.h"
#include "rules/company/venture.h"
#include "ui/models/text.h"
#include "ui/models/tray_driver.h"

#include <functional>
#include <optional>
#include <vector>

namespace hmr::ui {

/// Tracks the selected Company and the roll that it is about to make.
class CompanyFocus : public TrayDriver {
    Q_OBJECT

public:
    /// The roll as this Company sees it, whether it acts or defends.
    struct Plan {
        CompanyActionId action;
        /// An index into `waysTo(action)`.
        int way = 0;
        Faction ours;
        Faction theirs;
        std::optional<int> difficulty;
        std::optional<ReputationId> repair;
    };

    /// A way to roll an action: for one of its own aims, or in defence against an aim of another action.
    struct Way {
        QString name;
        CompanyActionId action;
        AimId aim;
        bool defending = false;
    };

    using TrayDriver::TrayDriver;

    /// Returns the selected Company, or null if there are none. The pointer lasts until the next change.
    const Company* company() const;
    void select(CompanyId id);

    /// Sets whether the Company's actions are visible. The Company drives the dice bar only while they are.
    void setActing(bool acting);

    std::vector<Way> waysTo(const CompanyActionId& action) const;

    /// Returns the current plan, without references to anything that has since left the campaign.
    Plan plan() const;
    void change(const std::function<void(Plan&)>& how);
    Venture ventureOf(const Plan& plan) const;

    /// Returns the setup of the plan's roll, or the reason that it cannot be rolled.
    Result<VentureSetup> setupOf(const Plan& plan) const;

    Scope scope() const override { return Scope::Governing; }

    bool active() const override { return acting_ && company() != nullptr; }

    std::optional<Command> command() override;
    QString advice() override;

    void proceed() override {}

    void rolled() override;
    void turnBy(int step) override;

    bool keepsResult() const override { return true; }

private:
    const CompanyRules& rules() const { return session().campaign().rules->company; }

    std::optional<CompanyId> selected_;
    bool acting_ = true;
    std::optional<Plan> plan_;
};

} // namespace hmr::ui
