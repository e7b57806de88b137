#include "app/play.h"

#include "core/names.h"
#include "core/text.h"
#include "rules/character/roll_setup.h"
#include "rules/dice/answers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace hmr::app {

namespace {

bool samePerson(const Viewer& one, const Viewer& other) {
    return one.kind == other.kind && one.character == other.character;
}

/// Carries the answers so far into the same attempt, made afresh.
void resume(Pending& again, const Pending& was) {
    again.attempt.dialogue = was.attempt.dialogue;
    again.attempt.entered = was.attempt.entered;
    again.earlier = was.earlier;
    again.answeredAt = was.answeredAt;
    again.id = was.id;
}

std::string choiceOf(const Pending& made) {
    const std::string& step = made.attempt.command.label;
    // A target is listed under the weapon or the action that is aimed at him.
    const Group* group = made.move.rowKey == 0 ? nullptr : made.move.group.get();
    const std::string choice = (group == nullptr || group->title.empty() ? "" : group->title + " › ") +
                               replaced(made.move.label, "…", "");
    return sameName(step, made.move.label) || made.move.rolls ? step : step + ", " + choice;
}

} // namespace

bool mayAnswer(const Viewer& viewer, const Pending& pending, const Prompt& prompt) {
    if (viewer.kind == Viewer::Kind::Gm) {
        return true;
    }
    const auto* plan = pending.move.plan() == nullptr ? nullptr : &pending.arguments.get<RollPlan>();
    const auto* pool = std::get_if<RollPrompt>(&prompt);
    return viewer.character && answerKeyOf(prompt).who == viewer.character &&
           (pool == nullptr || !pool->byApp) &&
           (plan != nullptr ? !plan->secret : pending.move.actor == viewer.character);
}

const Prompt* Pending::nextPrompt(const std::optional<AnswerKey>& chosen) const {
    const std::vector<Prompt>& wanted = attempt.dialogue.wanted();
    return &*std::ranges::max_element(wanted, {}, [&](const Prompt& each) {
        const auto* pool = std::get_if<RollPrompt>(&each);
        return std::pair(answerKeyOf(each) == chosen, pool == nullptr || !pool->byApp);
    });
}

Result<Move> Play::find(const Viewer& viewer, const MoveId& id) const {
    std::vector<Move> moves = movesFor(document_.campaign(), viewer, id.about);
    const auto found = std::ranges::find(moves, id, &Move::id);
    if (found == moves.end()) {
        return Error{"", "That cannot be done now."};
    }
    return std::move(*found);
}

Result<Pending> Play::peek(const Viewer& viewer, const Move& move, Arguments arguments) const {
    arguments = arguments.empty() ? move.presets() : arguments;
    auto command = commandFor(move, viewer, arguments);
    if (!command) {
        return command.error();
    }
    if (move.plan() != nullptr) {
        arguments.front() = allowedPlan(move, viewer, arguments.get<RollPlan>());
    }
    Pending made{viewer, move, std::move(arguments), document_.attempt(std::move(*command))};
    Campaign draft = document_.campaign();
    try {
        made.attempt.dialogue.run([&](Context& context) { made.attempt.command.apply(draft, context); });
    } catch (const Refusal& refusal) {
        return Error{"", refusal.what()};
    }
    return made;
}

Status Play::start(const Viewer& viewer, const MoveId& id, Arguments arguments) {
    const auto move = find(viewer, id);
    auto made = move ? peek(viewer, *move, std::move(arguments)) : move.error();
    if (!made) {
        return made.error();
    }
    const Pending* old = pending(viewer);
    const bool waits = !made->attempt.dialogue.wanted().empty();
    made->attempt.dialogue = document_.attempt({}).dialogue;
    if (viewer.character && !made->move.rolls) {
        made->attempt.entered[*viewer.character] = choiceOf(*made);
    }
    if (old != nullptr && old->move.id == id && !old->amending && viewer.kind == Viewer::Kind::Gm) {
        resume(*made, *old);
    } else if (old != nullptr && old->begun() &&
               (waits || viewer.kind != Viewer::Kind::Gm ||
                (made->move.due == Due::Now && id.about.game == old->move.id.about.game))) {
        return Error{"", fmt::format("Finish “{}” first, or give it up.", old->attempt.command.label)};
    } else if (old != nullptr && old->begun()) {
        // A move that asks for nothing, and does not take the same game onward, leaves the attempt waiting.
        const auto done = document_.run(made->attempt);
        follow();
        return done ? ok() : done.error();
    }
    made->answeredAt = document_.snapshot();
    return advance(std::move(*made));
}

Status Play::advance(Pending attempt) {
    const bool waited = pending(attempt.viewer) != nullptr;
    const Shared<Campaign> before = document_.snapshot();
    drop(attempt.viewer);
    const auto progress =
        attempt.amending ? document_.amend(attempt.attempt) : document_.run(attempt.attempt);
    if (!progress) {
        if (waited) {
            giveUp(attempt);
        }
        return progress.error();
    }
    if (*progress == Progress::Waiting) {
        pending_.push_back(std::move(attempt));
    } else if (!document_.snapshot().sameAs(before)) {
        last_.emplace(std::move(attempt), document_.snapshot());
        follow();
    }
    return ok();
}

void Play::follow() {
    if (givenUp_ && givenUp_->second.sameAs(document_.snapshot()) &&
        pending(givenUp_->first.viewer) == nullptr) {
        pending_.push_back(std::exchange(givenUp_, std::nullopt)->first);
    }
    for (const Pending& was : std::vector(pending_)) {
        if (pending(was.viewer) == nullptr || (was.amending && last() != nullptr)) {
            continue;
        }
        const auto move = find(was.viewer, was.move.id);
        auto again = move ? peek(was.viewer, *move, was.arguments) : move.error();
        // A move that nobody has answered yet is never finished on its own.
        if (!again || was.amending || (!was.begun() && again->attempt.dialogue.wanted().empty())) {
            drop(was.viewer);
            giveUp(was);
        } else {
            resume(*again, was);
            static_cast<void>(advance(std::move(*again)));
        }
    }
}

const Pending* Play::pending(const Viewer& viewer) const {
    const auto found =
        std::ranges::find_if(pending_, [&](const Pending& each) { return samePerson(each.viewer, viewer); });
    return found == pending_.end() ? nullptr : &*found;
}

Status Play::bring(const Viewer& viewer, const std::vector<BonusRef>& bonuses,
                   const std::optional<Stake>& stake) {
    for (const bool own : {true, false}) {
        for (const Pending& each : pending_) {
            const auto his = [&](const Prompt& prompt) {
                return std::holds_alternative<RollPrompt>(prompt) && mayAnswer(viewer, each, prompt);
            };
            // Once any dice are seen it is too late, unless each man is rolling for himself.
            if (samePerson(each.viewer, viewer) != own || !viewer.character || each.move.plan() == nullptr ||
                std::ranges::none_of(each.attempt.dialogue.wanted(), his) ||
                (each.begun() && !each.arguments.get<RollPlan>().wholeParty)) {
                continue;
            }
            RollPlan plan = each.arguments.get<RollPlan>();
            Roller& roller = plan.wholeParty ? plan.members[*viewer.character]
                             : plan.rival && plan.rival->who == viewer.character ? *plan.rival
                                                                                 : plan.roller;
            roller.bonuses = bonuses;
            roller.stake = stake;
            const Campaign& campaign = document_.campaign();
            auto again =
                peek(each.viewer, each.move, {tidied(campaign.roster, plan, campaign.rules->character)});
            if (!again) {
                return again.error();
            }
            resume(*again, each);
            return advance(std::move(*again));
        }
    }
    return Error{"", "It is too late to change the pool."};
}

Status Play::takeOver(CharacterId player) {
    const Pending* his = pending(Viewer::playerOf(player));
    const Pending* own = pending(Viewer::gm());
    if (his == nullptr || (own != nullptr && own->begun())) {
        return Error{"", his == nullptr
                             ? "That is no longer waiting."
                             : fmt::format("Finish “{}” first, or give it up.", own->attempt.command.label)};
    }
    Pending taken = *his;
    drop(taken.viewer);
    taken.viewer = Viewer::gm();
    return advance(std::move(taken));
}

std::vector<Prompt> Play::promptsFor(const Viewer& viewer) const {
    std::vector<Prompt> prompts;
    for (const bool own : {true, false}) {
        for (const Pending& each : pending_) {
            std::ranges::copy_if(
                each.attempt.dialogue.wanted(), std::back_inserter(prompts), [&](const Prompt& prompt) {
                    return samePerson(each.viewer, viewer) == own && mayAnswer(viewer, each, prompt);
                });
        }
    }
    return prompts;
}

Status Play::reply(const Viewer& viewer, const AnswerKey& key,
                   const std::function<Status(const Prompt&, Dialogue&)>& give) {
    for (const bool own : {true, false}) {
        for (const Pending& each : pending_) {
            for (const Prompt& prompt : each.attempt.dialogue.wanted()) {
                if (samePerson(each.viewer, viewer) == own && answerKeyOf(prompt) == key &&
                    mayAnswer(viewer, each, prompt)) {
                    Pending answered = each;
                    answered.earlier.push_back(each.attempt.dialogue);
                    answered.answeredAt = document_.snapshot();
                    if (viewer.character) {
                        answered.attempt.entered.try_emplace(*viewer.character, choiceOf(each));
                    }
                    const Status given = give(prompt, answered.attempt.dialogue);
                    return given ? advance(std::move(answered)) : given;
                }
            }
        }
    }
    return Error{"", "Nothing is waiting for that answer."};
}

Status Play::answer(const Viewer& viewer, const AnswerKey& key, std::string_view text) {
    return reply(viewer, key, [&](const Prompt& prompt, Dialogue& dialogue) -> Status {
        const auto given = parseAnswer(prompt, text);
        if (!given) {
            return given.error();
        }
        dialogue.answer(prompt, *given);
        return ok();
    });
}

Status Play::roll(const Viewer& viewer, const AnswerKey& key) {
    return reply(viewer, key, [&](const Prompt&, Dialogue& dialogue) {
        dialogue.leaveToApp(key);
        return ok();
    });
}

Status Play::rollTheRest(const Viewer& viewer) {
    if (pending(viewer) == nullptr) {
        return ok();
    }
    Pending rest = *pending(viewer);
    rest.attempt.dialogue.rollTheRest();
    return advance(std::move(rest));
}

bool Play::mayTakeBack() const {
    const Pending* waiting = pending(Viewer::gm());
    return waiting != nullptr && waiting->answeredAt && waiting->answeredAt->sameAs(document_.snapshot());
}

void Play::takeBack() {
    if (!mayTakeBack()) {
        return;
    }
    Pending waiting = *pending(Viewer::gm());
    drop(waiting.viewer);
    if (waiting.earlier.empty()) {
        return;
    }
    waiting.attempt.dialogue = waiting.earlier.back();
    waiting.earlier.pop_back();
    // The app's dice come again as they did, unless another attempt has had those that follow.
    if (pending_.empty()) {
        document_.rewindDice(waiting.attempt.dialogue.seed());
    }
    if (!waiting.move.rolls || waiting.begun()) {
        pending_.push_back(std::move(waiting));
    }
}

void Play::cancel(const Viewer& viewer) {
    if (pending(viewer) != nullptr) {
        const Pending given = *pending(viewer);
        const Shared<Campaign> before = document_.snapshot();
        drop(viewer);
        giveUp(given);
        if (!document_.snapshot().sameAs(before)) {
            givenUp_.emplace(given, before);
        }
    }
}

void Play::drop(const Viewer& viewer) {
    std::erase_if(pending_, [&](const Pending& each) { return samePerson(each.viewer, viewer); });
}

void Play::giveUp(const Pending& attempt) {
    std::vector<std::string> dice;
    for (const auto& [prompt, given] : attempt.attempt.dialogue.everGiven()) {
        dice.push_back(diceText(prompt, given));
    }
    std::erase(dice, "");
    const std::vector<Event>& announced = attempt.attempt.dialogue.events();
    if ((dice.empty() && announced.empty()) || attempt.amending) {
        return;
    }
    const std::string rolled = dice.empty() ? "" : fmt::format(" Already rolled: {}.", fmt::join(dice, "; "));
    const std::string reached =
        announced.empty() || (!dice.empty() && announced.back().kind.text().starts_with("dice."))
            ? ""
            : " So this has not happened: " +
                  plainText(wordsFor(announced.back(), document_.campaign().rules->phrases));
    const Event event{.kind = {"play.given_up"},
                      .words = {{"what", attempt.attempt.command.label}, {"dice", rolled + reached}},
                      .origin = Origin::Gm};
    static_cast<void>(document_.perform({fmt::format("give up “{}”", attempt.attempt.command.label),
                                         [event](Campaign&, Context& context) { context.note(event); }}));
}

void Play::reset() {
    pending_.clear();
    last_.reset();
    givenUp_.reset();
}

} // namespace hmr::app
