#pragma once

#include "rules/campaign/combat_commands.h"
#include "ui/models/dice_tray.h"

#include <QObject>
#include <QString>

#include <functional>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace hmr::ui {

/// Tracks the selected fighter in the current fight, and drives the dice bar for him.
class FightFocus : public TrayDriver {
    Q_OBJECT
public:
    struct Seat {
        /// With Alt, this key selects the fighter's row. In a menu of targets, the key alone picks him.
        QString key;
        const Fighter* fighter = nullptr;
    };

    using TrayDriver::TrayDriver;

    std::optional<CombatView> view() const { return combatOf(session().campaign()); }

    /// Returns the party's seats, followed by the other side's.
    std::vector<Seat> seats() const;

    /// Returns the selected fighter. The selection advances automatically to whoever is next: the first to
    /// declare, the next to roll, or the owner of the next set.
    const Fighter* selected();
    void select(FighterId id);

    bool run(const QString& label, std::function<void(const CombatDraft&)> rule) {
        return perform(inCombat(utf8(label), std::move(rule)));
    }

    Scope scope() const override { return Scope::Fighting; }

    bool active() const override { return view().has_value(); }

    std::optional<Command> command() override;
    QString advice() override;

    void proceed() override { perform(proceedCommand(session().campaign())); }

    void rolled() override;
    void turnBy(int step) override;

private:
    std::optional<FighterId> selected_;
    /// The stage of the fight when the selection last advanced automatically.
    std::tuple<FightId, int, Phase, int, int> stage_;
};

} // namespace hmr::ui
