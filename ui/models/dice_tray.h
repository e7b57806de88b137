#pragma once

#include "rules/character/roll_preview.h"
#include "ui/models/session.h"

#include <QObject>
#include <QString>

#include <functional>
#include <optional>

namespace hmr::ui {

/// The roll in hand: what is planned, which dice are still wanted, and what came of the last throw.
class DiceTray : public QObject {
    Q_OBJECT
public:
    explicit DiceTray(Session& session);

    const RollPlan& plan() const { return plan_; }

    void load(RollPlan plan);
    void change(const std::function<void(RollPlan&)>& how);

    /// The man whose dice are next. In a party's roll, changing him keeps the dice that the others have
    /// called.
    RollPlan planInHand() const;
    void changeInHand(const Roller& roller);

    /// The roll that typed dice will answer; null while a choice is wanted.
    const RollPrompt* prompt() const;

    const Dialogue& dialogue() const { return attempt_.dialogue; }

    /// Some dice have been given, and the roll is not yet complete.
    bool underWay() const { return amending_ || !dialogue().rolls().empty(); }

    /// The last step, while it is a roll from here that can still be changed.
    const Dialogue* result() const;

    /// Answers with typed dice, or a typed Master Die. Bad text changes nothing.
    Status enter(const QString& text);

    /// The app rolls the dice in hand, or takes the best face for a Master Die.
    void rollByApp();
    void turnTo(const AnswerKey& key);
    void turnBy(int step);

    /// Changes a choice in the last roll, which keeps its dice.
    void revise(const AnswerKey& key, int value);

    /// Forgets the dice given so far.
    void restart();

signals:
    void changed();
    /// A roll has been loaded from a page, and the dice are next.
    void loaded();

private:
    void advance();
    void follow();

    Session& session_;
    RollPlan plan_;
    app::Attempt attempt_;
    std::optional<AnswerKey> turn_;
    std::optional<Shared<Campaign>> resultOf_;
    bool amending_ = false;
    bool running_ = false;
};

} // namespace hmr::ui
