#include "ui/models/dice_tray.h"

#include "rules/character/roll_setup.h"
#include "rules/commands/combat.h"
#include "rules/dice/answers.h"
#include "ui/models/text.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

constexpr Viewer gm{Viewer::Kind::Gm};

int stepped(std::ptrdiff_t place, int step, int count) {
    return (static_cast<int>(place) + step + count) % count;
}

} // namespace

DiceTray::DiceTray(Session& session) : session_(session) {
    connect(&session, &Session::opened, this, [this] {
        plan_ = {};
        selection_ = {};
    });
    connect(&session, &Session::changed, this, &DiceTray::follow);
    refresh();
}

/// A pick lasts only while the same move is due, so that after an undo no dice land on the wrong man.
void DiceTray::follow() {
    const auto before = next_;
    refresh();
    if (!running_ && selection_.picked() && before && next_ &&
        (before->label != next_->label || before->row != next_->row)) {
        selection_.unpick();
        refresh();
    }
    emit changed();
}

void DiceTray::refresh() {
    plan_ = tidied(session_.campaign().roster, plan_, session_.rules());
    const std::vector<Move> listed = stage_ && stage_->about ? moves(*stage_->about) : std::vector<Move>();
    auto due = std::ranges::find(listed, Due::Now, &Move::due);
    // Of the dice that are due together, the GM is asked first for those that no phone will send.
    const auto calledOut = std::find_if(due, listed.end(), [&](const Move& move) {
        return move.due == Due::Now && move.id.name == due->id.name &&
               !(move.actor && phones_.contains(*move.actor));
    });
    due = calledOut == listed.end() ? due : calledOut;
    next_ = due == listed.end() ? std::nullopt : std::optional(*due);
    selection_.follow(seatedGame() ? seatsAt(session_.campaign(), *seatedGame()) : std::vector<Seat>(),
                      next());
    offerRoll(listed);
}

/// Dice replace a roll only on a row that the GM has picked, so that a call typed too soon harms nothing.
void DiceTray::offerRoll(const std::vector<Move>& listed) {
    offered_.reset();
    const auto offer = [&](const std::vector<Move>& among, const std::function<bool(const Move&)>& wanted,
                           const Arguments& arguments) {
        if (const auto move = std::ranges::find_if(among, wanted); move != among.end()) {
            if (auto made = session_.play().peek(gm, *move, arguments);
                made && !made->attempt.dialogue.wanted().empty()) {
                offered_ = std::move(*made);
            }
        }
    };
    if (!stage_ || stage_->roll) {
        const auto roll = stage_ ? *stage_->roll : std::pair(plainRoll(plan_), Arguments{plan_});
        offer(moves(roll.first.about), [&](const Move& move) { return move.id == roll.first; }, roll.second);
    } else if (seatedGame()) {
        offer(listed,
              [&](const Move& move) {
                  return move.rolls && move.row == row() && (move.due != Due::No || selection_.picked());
              },
              {});
    } else if (next_ && next_->rolls) {
        offer(listed, [&](const Move& move) { return move.id == next_->id; }, {});
    }
}

void DiceTray::setStage(std::optional<Stage> stage) {
    const bool same = stage && stage_ &&
                      std::tie(stage->page, stage->about, stage->roll, stage->hint) ==
                          std::tie(stage_->page, stage_->about, stage_->roll, stage_->hint);
    const bool neither = !stage && !stage_;
    stage_ = std::move(stage);
    if (same || neither) {
        return;
    }
    const auto before = row();
    refresh();
    emit changed();
    if (row() != before) {
        emit rowChanged();
    }
}

std::optional<Game> DiceTray::seatedGame() const {
    const Game game = stage_ && stage_->about ? stage_->about->game : Game::Table;
    return contains(seatedGames, game) ? std::optional(game) : std::nullopt;
}

bool DiceTray::mustFinish() {
    const bool begun = waiting() && currentAttempt()->begun();
    if (begun) {
        emit loaded();
        emit complained(tr("Finish “%1” first, or give it up with Esc.")
                            .arg(qt(currentAttempt()->attempt.command.label)));
    }
    return begun;
}

void DiceTray::pickGroup(std::vector<CharacterId> men) {
    if (mustFinish()) {
        emit rowChanged();
        return;
    }
    selection_.pick(std::move(men));
    if (waiting()) {
        cancel();
    }
    refresh();
    emit changed();
    emit rowChanged();
}

void DiceTray::turnBy(int step) {
    // A page that sets up its own roll has the arrows until the roll is begun.
    const bool pageHasThem = stage_ && stage_->roll && !waiting();
    if (const Prompt* now = prompt();
        !pageHasThem && now != nullptr && currentAttempt()->attempt.dialogue.wanted().size() > 1) {
        const auto& wanted = currentAttempt()->attempt.dialogue.wanted();
        turnTo(answerKeyOf(wanted.at(stepped(now - wanted.data(), step, countOf(wanted)))));
    } else if (row()) {
        const auto seats = seatsAt(session_.campaign(), *seatedGame());
        pick(seats.at(stepped(findById(seats, *row()) - seats.data(), step, countOf(seats))).id);
    } else {
        emit turned(step);
    }
}

void DiceTray::turnTo(const AnswerKey& key) {
    turn_ = key;
    emit changed();
}

std::vector<Move> DiceTray::moves(const About& about) const {
    return movesFor(session_.campaign(), gm, about);
}

Status DiceTray::run(const std::function<Status(app::Play&)>& step) {
    const QScopedValueRollback guard(running_, true);
    const Shared<Campaign> before = session_.document().snapshot();
    std::optional<MoveId> finished;
    Status done = session_.play([&](app::Play& play) {
        Status taken = step(play);
        if (play.last() != nullptr && !session_.document().snapshot().sameAs(before)) {
            finished = play.last()->move.id;
            resultOn_ = page();
            turn_.reset();
            // A roll that was made in passing, on a page with dice of its own, is not offered again.
            if (finished->name == "table.roll" && !play.last()->viewer.character) {
                plan_ = stage_ ? RollPlan{.secret = plan_.secret} : afterRolling(plan_);
            }
            if (const auto game = seatedGame(); game && play.last()->attempt.entered.empty()) {
                selection_.finish(*play.last(), session_.campaign(), *game);
            } else if (play.last()->move.rolls && play.last()->move.row == row()) {
                // Dice typed on a picked row would replace those that its player has just sent.
                selection_.unpick();
            }
        }
        return taken;
    });
    if (session_.document().snapshot().sameAs(before)) {
        refresh();
        emit changed();
    }
    if (finished) {
        emit played(*finished, *before);
        // A move may lead to another page, and its result follows it there.
        if (std::exchange(resultOn_, page()) != page()) {
            emit changed();
        }
    }
    return done;
}

bool DiceTray::report(const Status& status) {
    if (!status) {
        emit complained(qt(status.error().text()));
    }
    return static_cast<bool>(status);
}

Status DiceTray::tryToStart(const MoveId& id, const Arguments& arguments) {
    Status started = run([&](app::Play& play) { return play.start(gm, id, arguments); });
    if (waiting()) {
        emit loaded();
    }
    return started;
}

bool DiceTray::start(const MoveId& id, const Arguments& arguments) {
    return report(tryToStart(id, arguments)) && (!waiting() || currentAttempt()->move.id != id);
}

void DiceTray::proceed() {
    if (hopeless()) {
        rollByApp();
    } else if (waiting()) {
        emit complained(tr("Type the dice, press Space for the app’s, or Esc to leave it."));
    } else if (next_ && next_->rolls && seatedGame()) {
        selection_.unpick();
        refresh();
        emit changed();
        emit rowChanged();
        emit complained(
            tr("%1 comes first. Type the dice, or press Space for the app’s.").arg(qt(next_->label)));
    } else if (next_ && next_->previewed) {
        emit formWanted(Move(*next_));
    } else if (next_) {
        start(MoveId(next_->id));
    } else if (stage_ && stage_->go) {
        std::function(stage_->go)();
    }
}

const app::Pending* DiceTray::currentAttempt() const {
    const app::Pending* pending = session_.play().pending(gm);
    return pending != nullptr || !offered_ ? pending : &*offered_;
}

const Prompt* DiceTray::prompt() const {
    return currentAttempt() == nullptr ? nullptr : currentAttempt()->nextPrompt(turn_);
}

const app::Pending* DiceTray::result() const {
    return waiting() || resultOn_ != page() ? nullptr : session_.play().last();
}

Status DiceTray::reply(const std::function<Status(app::Play&, const AnswerKey&)>& give) {
    const AnswerKey key = answerKeyOf(*prompt());
    const auto toStart = waiting() ? std::nullopt : offered_;
    return run([&](app::Play& play) {
        const Status started = toStart ? play.start(gm, toStart->move.id, toStart->arguments) : ok();
        return started ? give(play, key) : started;
    });
}

Status DiceTray::enter(const QString& text) {
    // Where the next move begins with dice, typing them starts it.
    if (prompt() == nullptr && next_ && !seatedGame()) {
        const auto made = session_.play().peek(gm, *next_);
        if (made && !made->attempt.dialogue.wanted().empty() &&
            !std::holds_alternative<ChoicePrompt>(made->attempt.dialogue.wanted().front())) {
            start(MoveId(next_->id));
        }
    }
    if (prompt() == nullptr) {
        return Error{"", utf8(row() ? tr("No dice are wanted now. To replace a roll, first click its row, or "
                                         "press Alt and its key.")
                                    : tr("No dice are wanted yet."))};
    }
    if (const auto read = parseAnswer(*prompt(), utf8(text)); !read) {
        return read.error();
    }
    report(reply([&](app::Play& play, const AnswerKey& key) { return play.answer(gm, key, utf8(text)); }));
    return ok();
}

void DiceTray::rollByApp() {
    if (prompt() != nullptr) {
        report(reply([](app::Play& play, const AnswerKey& key) { return play.roll(gm, key); }));
    }
}

void DiceTray::rollTheRest() {
    if (prompt() != nullptr && promptFor<ChoicePrompt>() == nullptr) {
        report(reply([](app::Play& play, const AnswerKey&) { return play.rollTheRest(gm); }));
    }
}

void DiceTray::amend(const AnswerKey& key, std::optional<int> value) {
    report(run([&](app::Play& play) { return play.amend(gm, key, value); }));
}

void DiceTray::setPhones(std::set<CharacterId> men) {
    if (phones_ != men) {
        phones_ = std::move(men);
        refresh();
        emit changed();
    }
}

Status DiceTray::serve(const std::function<Status(app::Play&)>& step) {
    const auto wanted = [this] {
        return prompt() == nullptr ? std::nullopt : std::optional(answerKeyOf(*prompt()));
    };
    const auto before = wanted();
    Status done = run(step);
    if (wanted() != before) {
        emit overtaken();
    }
    return done;
}

void DiceTray::takeOver(CharacterId player) {
    if (report(run([&](app::Play& play) { return play.takeOver(player); }))) {
        emit loaded();
    }
}

void DiceTray::applyAllSets() {
    const auto setsLeft = [this] {
        const auto fight = combatOf(session_.campaign());
        return fight && fight->fight.phase == Phase::Resolve && !fight->fight.queue.empty();
    };
    while (!waiting() && setsLeft() && next_ && next_->id.name == "fight.proceed" &&
           start(MoveId(next_->id))) {
    }
}

void DiceTray::takeBack() {
    report(run([](app::Play& play) {
        play.takeBack();
        return ok();
    }));
}

void DiceTray::cancelOrClear() {
    if (!waiting()) {
        plan_ = RollPlan{.secret = plan_.secret};
    }
    cancel();
}

void DiceTray::cancel() {
    turn_.reset();
    report(run([](app::Play& play) {
        play.cancel(gm);
        return ok();
    }));
}

} // namespace hmr::ui
