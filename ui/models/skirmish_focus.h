#pragma once

#include "rules/campaign/table_commands.h"
#include "rules/skirmish/duties.h"
#include "ui/models/text.h"
#include "ui/models/tray_driver.h"

#include <functional>
#include <optional>
#include <tuple>
#include <utility>

namespace hmr::ui {

/// Tracks the selected man in the current skirmish, and drives the dice bar for him.
class SkirmishFocus : public TrayDriver {
    Q_OBJECT

public:
    using TrayDriver::TrayDriver;

    std::optional<SkirmishView> view() const { return skirmishOf(session().campaign()); }

    /// Returns the next man to roll, unless the GM has picked another row since the last roll.
    const Skirmisher* selected();
    void select(CharacterId id);

    /// Returns the roll that the selected man owes, or else his action or finale roll.
    Duty dutyInHand();

    /// Switches the next typed dice between the selected man and the enemy who faces him.
    void toggleEnemy();

    bool run(const QString& label, std::function<void(const SkirmishDraft&)> rule) {
        return perform(inSkirmish(utf8(label), std::move(rule)));
    }

    Scope scope() const override { return Scope::Skirmishing; }

    bool active() const override;
    std::optional<Command> command() override;
    QString advice() override;
    void proceed() override;
    void rolled() override;
    void turnBy(int step) override;

private:
    std::optional<CharacterId> picked_;
    bool enemy_ = false;

    /// The stage of the skirmish when the row was picked.
    std::tuple<SkirmishId, Skirmish::Stage, int, int> stage_;
};

} // namespace hmr::ui
