#pragma once

#include "rules/character/advancement.h"
#include "rules/character/roll_preview.h"
#include "ui/models/session.h"
#include "ui/models/tray_driver.h"

#include <QObject>
#include <QString>

#include <functional>
#include <optional>

namespace hmr::ui {

/// The state behind the dice bar: the planned roll, the dice still needed, and the last result.
class DiceTray : public QObject {
    Q_OBJECT
public:
    /// What a planned roll is for, when something follows from it: a Collapse roll, a day's Healing.
    struct Purpose {
        QString title;
        QString risk;
        std::function<Command(const RollPlan&)> command;
    };

    explicit DiceTray(Session& session);

    /// Sets the page that controls the tray while it is active. A roll with a purpose takes precedence.
    void setDriver(TrayDriver* driver);

    void releaseFrom(const TrayDriver* driver) { setDriver(driver_ == driver ? nullptr : driver_); }

    void dropDriver(const TrayDriver* driver) { driver_ = driver_ == driver ? nullptr : driver_; }

    TrayDriver* driver() const;

    /// Starts a companion game's command. The tray holds ("carries") the command until it has all its dice
    /// and rulings, or is cancelled.
    void start(Command command);

    bool carrying() const { return carried_.has_value(); }

    /// Has the app roll all the remaining dice of the carried command.
    void throwTheRest();
    /// Asks again for one of the last step's rolls.
    void rethrow(const AnswerKey& key);

    const std::optional<Purpose>& purpose() const { return purpose_; }

    const RollPlan& plan() const { return plan_; }

    void load(RollPlan plan, std::optional<Purpose> purpose = {});
    void change(const std::function<void(RollPlan&)>& how);

    /// These get and set the roller whose dice are next. In a party's roll, changing him keeps the dice that
    /// the others have already given.
    RollPlan planInHand() const;
    void changeInHand(const Roller& roller);

    /// Returns the roll that typed dice will answer, or null if there is none, as when a choice is pending.
    const RollPrompt* prompt() const;

    const Dialogue& dialogue() const { return attempt_.dialogue; }

    /// Returns whether the prompted pool is too small to make a set.
    bool hopeless() const { return prompt() != nullptr && prompt()->pool.dice < 2; }

    /// Returns whether a roll or command has been started and is not yet complete.
    bool underWay() const { return amending_ || carrying() || !dialogue().rolls().empty(); }

    /// Returns the last step's dialogue if it came from this tray and can still be changed, or else null.
    const Dialogue* result() const;

    /// Answers with typed dice, or a typed Master Die. Bad text changes nothing.
    Status enter(const QString& text);

    /// Has the app roll the prompted dice, or take the best face for a Master Die.
    void rollByApp();
    void turnTo(const AnswerKey& key);
    void turnBy(int step);

    /// Changes a choice in the last roll, which keeps its dice.
    void revise(const AnswerKey& key, int value);

    /// Forgets the dice given so far.
    void restart();

    /// Forgets the dice given so far, and drops any purpose.
    void cancel();

signals:
    void changed();
    /// A roll has been loaded from a page, and the dice are next.
    void loaded();
    /// Emitted when an action fails, with a reason to show beside the dice.
    void complained(const QString& message);

private:
    void advance();
    void follow();
    void mentionUnfinished();

    Session& session_;
    RollPlan plan_;
    std::optional<Purpose> purpose_;
    TrayDriver* driver_ = nullptr;
    app::Attempt attempt_;
    std::optional<AnswerKey> turn_;
    std::optional<Shared<Campaign>> resultOf_;
    /// The campaign as it was when the carried command began.
    std::optional<Shared<Campaign>> carried_;
    bool amending_ = false;
    bool running_ = false;
};

} // namespace hmr::ui
