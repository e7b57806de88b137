#include "ui/models/dice_tray.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/dice/notation.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr::ui {

DiceTray::DiceTray(Session& session) : session_(session), attempt_(session.document().attempt({})) {
    connect(&session, &Session::opened, this, [this] {
        plan_ = {};
        cancel();
    });
    connect(&session, &Session::changed, this, &DiceTray::follow);
    restart();
}

void DiceTray::follow() {
    if (running_ || (carried_ && carried_->sameAs(session_.document().snapshot()))) {
        return;
    }
    // Dice already called survive an edit to a sheet, so long as the roll still means the same.
    if (underWay() && !amending_ && !carrying() && driver() == nullptr &&
        tidied(session_.campaign().roster, plan_, session_.rules()) == plan_) {
        emit changed();
    } else {
        mentionUnfinished();
        restart();
    }
}

void DiceTray::setDriver(TrayDriver* driver) {
    if (std::exchange(driver_, driver) != driver && !carrying()) {
        mentionUnfinished();
        cancel();
    }
}

TrayDriver* DiceTray::driver() const {
    return purpose_ || amending_ || carrying() || driver_ == nullptr || !driver_->active() ? nullptr
                                                                                           : driver_;
}

void DiceTray::cancel() {
    purpose_.reset();
    restart();
}

void DiceTray::mentionUnfinished() {
    if ((carrying() || (purpose_ && underWay())) && !amending_) {
        emit session_.noticed(tr("Left unfinished, and not entered: %1.").arg(qt(attempt_.command.label)));
    }
}

void DiceTray::start(Command command) {
    mentionUnfinished();
    purpose_.reset();
    amending_ = false;
    attempt_ = session_.document().attempt(std::move(command));
    carried_ = session_.document().snapshot();
    advance();
    if (carrying()) {
        emit loaded();
    }
}

void DiceTray::throwTheRest() {
    if (dialogue().throwWanted()) {
        attempt_.dialogue.throwTheRest();
        advance();
    }
}

void DiceTray::rethrow(const AnswerKey& key) {
    if (result() == nullptr) {
        return;
    }
    attempt_ = *session_.document().last();
    attempt_.dialogue.reopen(key);
    carried_ = session_.document().snapshot();
    amending_ = true;
    advance();
}

void DiceTray::load(RollPlan plan, std::optional<Purpose> purpose) {
    // The dice that are in have a consequence, which another roll must not wipe out unseen.
    if (const auto& choice = dialogue().choiceWanted(); choice && purpose_ && underWay()) {
        emit loaded();
        emit complained(tr("%1. Choose first, or Esc forgets the roll.").arg(qt(choice->question)));
        return;
    }
    mentionUnfinished();
    purpose_ = std::move(purpose);
    // Only the GM turns Secret off.
    plan.secret = plan.secret || plan_.secret;
    change([&](RollPlan& old) { old = std::move(plan); });
    emit loaded();
}

void DiceTray::change(const std::function<void(RollPlan&)>& how) {
    how(plan_);
    resultOf_.reset();
    restart();
}

RollPlan DiceTray::planInHand() const {
    const std::vector<RollPlan> plans = plansOf(session_.campaign().roster, plan_, session_.rules());
    const auto found = std::ranges::find_if(plans, [&](const RollPlan& plan) {
        return prompt() != nullptr && plan.roller.who == prompt()->key.who;
    });
    return found == plans.end() ? plans.front() : *found;
}

void DiceTray::changeInHand(const Roller& roller) {
    if (!plan_.wholeParty || !roller.who || amending_) {
        return change([&](RollPlan& plan) { plan.roller = roller; });
    }
    plan_.members[*roller.who] = roller;
    plan_ = tidied(session_.campaign().roster, plan_, session_.rules());
    attempt_.command = rollDice(plan_, attempt_.command.label);
    advance();
}

void DiceTray::restart() {
    const Roster& roster = session_.campaign().roster;
    plan_ = tidied(roster, plan_, session_.rules());
    const Side side = setUp(roster, plan_, session_.rules()).side;
    const QString label = plan_.wholeParty   ? tr("the party’s roll")
                          : plan_.roller.who ? tr("%1’s roll").arg(qt(side.prompt.name))
                                             : tr("the roll");
    amending_ = false;
    turn_.reset();
    carried_.reset();
    const auto command = driver() != nullptr ? driver()->command()
                         : purpose_          ? purpose_->command(plan_)
                                             : rollDice(plan_, utf8(label));
    attempt_ = session_.document().attempt(command.value_or(Command{}));
    if (command) {
        advance();
    } else {
        emit changed();
    }
}

void DiceTray::advance() {
    TrayDriver* const driven = driver();
    const auto progress = [&] {
        const QScopedValueRollback guard(running_, true);
        return amending_ ? session_.amend(attempt_) : session_.run(attempt_);
    }();
    if (carried_ && (!progress || *progress == app::Progress::Done)) {
        if (!carried_->sameAs(session_.document().snapshot())) {
            resultOf_ = session_.document().snapshot();
        }
        restart();
        if (!progress) {
            emit complained(qt(progress.error().text()));
        }
        return;
    }
    // What the roll was for has been undone, or settled some other way.
    if (!progress && purpose_) {
        return cancel();
    }
    if (!progress) {
        emit session_.noticed(qt(progress.error().text()));
    }
    if (!progress || *progress == app::Progress::Waiting) {
        emit changed();
        return;
    }
    purpose_.reset();
    if (driven != nullptr) {
        driven->rolled();
    }
    if (driven == nullptr || driven->keepsResult()) {
        resultOf_ = session_.document().snapshot();
    }
    // A Reputation is put at risk for one roll, and never again by oversight.
    for (Roller* roller : {&plan_.roller, plan_.rival ? &*plan_.rival : &plan_.roller}) {
        roller->stake.reset();
        roller->hindrance.reset();
    }
    plan_.members.clear();
    if (plan_.repair) {
        plan_.difficulty.reset();
    }
    restart();
}

const RollPrompt* DiceTray::prompt() const {
    const auto& wanted = dialogue().rollsWanted();
    if (wanted.empty()) {
        return nullptr;
    }
    const auto chosen =
        std::ranges::find_if(wanted, [&](const RollPrompt& prompt) { return prompt.key == turn_; });
    const auto typed = std::ranges::find(wanted, false, &RollPrompt::byApp);
    return chosen != wanted.end() ? &*chosen : typed != wanted.end() ? &*typed : &wanted.front();
}

const Dialogue* DiceTray::result() const {
    const app::Attempt* last = session_.document().last();
    const bool fresh = resultOf_ && resultOf_->sameAs(session_.document().snapshot());
    return fresh && last != nullptr && !underWay() ? &last->dialogue : nullptr;
}

Status DiceTray::enter(const QString& text) {
    if (const auto& asked = dialogue().choiceWanted();
        asked && asked->measured && !text.trimmed().isEmpty()) {
        static const QRegularExpression distance("^[0-9]{1,3}([.][0-9]*)?$");
        const QString inches = text.trimmed().replace(',', '.').remove('"');
        if (!distance.match(inches).hasMatch()) {
            return Error{"", utf8(tr("Type the distance in inches, such as 12 or 12.5."))};
        }
        attempt_.dialogue.answer(asked->key, qCeil(inches.toDouble() * 10 - 1e-6));
    } else if (const auto& choice = dialogue().choiceWanted()) {
        const auto typed = text.trimmed().isEmpty() ? choice->preset : wholeNumber(utf8(text.trimmed()));
        const int face = typed == 0 && !carrying() ? dieFaces : typed.value_or(0);
        if (!typed || std::ranges::count(choice->options, face, &Option::value) == 0) {
            return Error{"", utf8(countOf(choice->options) == dieFaces && !carrying()
                                      ? tr("Type one face, 1 to 9, or 0 for 10.")
                                      : tr("Type the number of one of the choices."))};
        }
        attempt_.dialogue.answer(choice->key, face);
    } else if (const auto& wanted = dialogue().throwWanted()) {
        const auto thrown = parseThrow(utf8(text), wanted->dice);
        if (!thrown) {
            return thrown.error();
        }
        attempt_.dialogue.answer(*wanted, *thrown);
    } else if (prompt() != nullptr) {
        const auto roll = parseRoll(utf8(text));
        if (!roll) {
            return roll.error();
        }
        attempt_.dialogue.answer(prompt()->key, *roll);
    } else {
        return Error{"",
                     utf8(driver() != nullptr && driver()->scope() == Scope::Governing
                              ? tr("No dice are wanted yet.")
                              : tr("This row has nothing to roll, or its roll has already taken effect."))};
    }
    advance();
    return ok();
}

void DiceTray::rollByApp() {
    if (const auto& choice = dialogue().choiceWanted()) {
        attempt_.dialogue.answer(choice->key, choice->preset);
    } else if (const auto& wanted = dialogue().throwWanted()) {
        attempt_.dialogue.rollFor(*wanted);
    } else if (prompt() != nullptr) {
        attempt_.dialogue.rollFor(*prompt());
    } else {
        return;
    }
    advance();
}

void DiceTray::turnTo(const AnswerKey& key) {
    turn_ = key;
    emit changed();
}

void DiceTray::turnBy(int step) {
    if (driver() != nullptr) {
        return driver()->turnBy(step);
    }
    const auto& wanted = dialogue().rollsWanted();
    if (prompt() != nullptr) {
        turnTo(wanted.at((prompt() - wanted.data() + step + countOf(wanted)) % countOf(wanted)).key);
    }
}

void DiceTray::revise(const AnswerKey& key, int value) {
    if (result() == nullptr) {
        return;
    }
    attempt_ = *session_.document().last();
    attempt_.dialogue.answer(key, value);
    amending_ = true;
    advance();
}

} // namespace hmr::ui
