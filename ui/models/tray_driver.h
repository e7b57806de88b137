#pragma once

#include "rules/campaign/command.h"
#include "ui/models/session.h"

#include <optional>
#include <string_view>

namespace hmr::ui {

class DiceTray;

/// The context in which a shortcut key works. Letters mean one thing while the dice bar holds an ordinary
/// roll, and another on each page that drives the bar. `Driven` covers fights, skirmishes and cards.
enum class Scope { Always, Rolling, Driven, Fighting, Skirmishing, Gambling, Governing };

/// With Alt, these keys select the party's rows and then the others. Letters that open menus are left out.
inline constexpr std::string_view rowKeys = "1234567890abdgijklmnopqrstuwxyz";
inline constexpr std::string_view partyKeys = rowKeys.substr(0, 10);
inline constexpr std::string_view enemyKeys = rowKeys.substr(10);

/// Controls the dice bar for a page that decides whose dice are needed next, as a fight does.
class TrayDriver : public QObject {
    Q_OBJECT

public:
    TrayDriver(Session& session, DiceTray& tray) : session_(session), tray_(tray) {}

    ~TrayDriver() override;

    virtual Scope scope() const = 0;

    /// Returns whether the driver has anything in play. If not, the dice bar is free for any roll.
    virtual bool active() const = 0;

    /// Returns the command that typed dice would answer, if any. The command must ask for its dice before it
    /// does anything else.
    virtual std::optional<Command> command() = 0;

    /// Returns the text that the bar shows while no dice are needed.
    virtual QString headline() const { return tr("No dice are needed from this row."); }

    /// Returns a description of what Enter does in the empty dice field.
    virtual QString advice() = 0;
    virtual void proceed() = 0;

    /// Returns whether the bar should show a button that calls `proceed`.
    virtual bool leads() const { return false; }

    /// Called after the driver's command has received its dice.
    virtual void rolled() = 0;
    virtual void turnBy(int step) = 0;

    /// Returns whether the bar keeps showing the last roll, and offers to change it.
    virtual bool keepsResult() const { return false; }

    /// Runs a command. A refusal is shown in the dice bar, and changes nothing.
    bool perform(Command command);

signals:
    /// The selection has moved to another row.
    void moved();

protected:
    Session& session() const { return session_; }

    DiceTray& tray() const { return tray_; }

private:
    Session& session_;
    DiceTray& tray_;
};

} // namespace hmr::ui
