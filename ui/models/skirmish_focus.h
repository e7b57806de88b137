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

/// The skirmish on the table as the GM works it: whose row is in hand, and what the dice bar does for him.
class SkirmishFocus : public TrayDriver {
    Q_OBJECT

public:
    using TrayDriver::TrayDriver;

    std::optional<SkirmishView> view() const { return skirmishOf(session().campaign()); }

    /// Whoever is next, unless the GM has picked another row since the last roll.
    const Skirmisher* selected();
    void select(CharacterId id);

    /// The roll that his pool and his chips are for: the one that he owes, or else his action.
    Duty dutyInHand();

    /// The next dice typed are those of the enemy who faces him, or his own again.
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

    /// Where the skirmish stood when the row was picked.
    std::tuple<SkirmishId, Skirmish::Stage, int, int> stage_;
};

} // namespace hmr::ui
