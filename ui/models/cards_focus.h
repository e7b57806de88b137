#pragma once

#include "rules/campaign/table_commands.h"
#include "ui/models/text.h"
#include "ui/models/tray_driver.h"

#include <functional>
#include <optional>
#include <utility>

namespace hmr::ui {

/// Tracks the selected seat at the card table, and drives the dice bar for that player.
class CardsFocus : public TrayDriver {
    Q_OBJECT

public:
    using TrayDriver::TrayDriver;

    CardView view() const { return cardsOf(session().campaign()); }

    /// Returns the next player, unless the GM has picked another seat since the last roll.
    const Gambler* selected() const;
    void select(CharacterId id);

    bool run(const QString& label, std::function<void(const GamblingDraft&)> rule) {
        return perform(atCards(utf8(label), std::move(rule)));
    }

    Scope scope() const override { return Scope::Gambling; }

    bool active() const override { return !view().table.seats.empty(); }

    std::optional<Command> command() override;
    QString advice() override;
    void proceed() override;
    void rolled() override;
    void turnBy(int step) override;

private:
    std::optional<CharacterId> picked_;
};

} // namespace hmr::ui
