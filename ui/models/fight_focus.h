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

/// The fight on the table as the GM works it: whose row is in hand, and what the dice bar does for him.
class FightFocus : public TrayDriver {
    Q_OBJECT
public:
    struct Seat {
        /// With Alt, picks his row; alone, picks him as a target.
        QString key;
        const Fighter* fighter = nullptr;
    };

    using TrayDriver::TrayDriver;

    std::optional<CombatView> view() const { return combatOf(session().campaign()); }

    /// The party's side, then the other.
    std::vector<Seat> seats() const;

    /// It moves by itself to whoever is next: the first to declare, the next to roll, the next set's owner.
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
    /// Where the fight stood when the selection last moved by itself.
    std::tuple<FightId, int, Phase, int, int> stage_;
};

} // namespace hmr::ui
