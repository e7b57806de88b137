#include "core/dialogue.h"

#include <algorithm>
#include <exception>

namespace hmr {

namespace {
struct Unanswered : std::exception {};
} // namespace

bool Dialogue::run(const std::function<void(Context&)>& rule) {
    wanted_.clear();
    given_.clear();
    events_.clear();
    try {
        rule(*this);
        return true;
    } catch (const Unanswered&) {
        return false;
    }
}

void Dialogue::answer(const Prompt& prompt, Answer given) {
    answers_.insert_or_assign(answerKeyOf(prompt), std::pair(prompt, std::move(given)));
}

std::vector<std::pair<Prompt, Answer>> Dialogue::everGiven() const {
    auto all = given_;
    for (const auto& [key, answer] : answers_) {
        if (!reached(key)) {
            all.push_back(answer);
        }
    }
    return all;
}

bool Dialogue::reached(const AnswerKey& key) const {
    return std::ranges::any_of(given_, [&](const auto& each) { return answerKeyOf(each.first) == key; });
}

void Dialogue::reopen(const AnswerKey& key) {
    answers_.erase(key);
    leftToApp_.erase(key);
    reopened_ = key;
    defaults_ = rolling_ = false;
}

const Answer* Dialogue::answerTo(const Prompt& prompt) const {
    const auto found = answers_.find(answerKeyOf(prompt));
    if (found == answers_.end() || found->second.first.index() != prompt.index()) {
        return nullptr;
    }
    const auto& [asked, given] = found->second;
    bool fits = true;
    if (const auto* pool = std::get_if<RollPrompt>(&prompt)) {
        const Roll& dice = std::get<Roll>(given);
        fits = dice.source() != Roll::Source::App || dice.size() == pool->pool.loose();
    } else if (const auto* plain = std::get_if<ThrowPrompt>(&prompt)) {
        fits = std::get<ThrowPrompt>(asked).dice == plain->dice;
    } else if (const auto& choice = std::get<ChoicePrompt>(prompt); !choice.measured) {
        fits = std::ranges::count(choice.options, std::get<int>(given), &Option::value) > 0;
    }
    return fits ? &given : nullptr;
}

bool Dialogue::leftToApp(const Prompt& prompt) const {
    if (leftToApp_.contains(answerKeyOf(prompt))) {
        return true;
    }
    if (const auto* choice = std::get_if<ChoicePrompt>(&prompt)) {
        return defaults_ || choice->asked == ChoicePrompt::Asked::Afterwards;
    }
    const auto* pool = std::get_if<RollPrompt>(&prompt);
    return rolling_ || ((pool != nullptr ? pool->byApp : std::get<ThrowPrompt>(prompt).byApp) &&
                        reopened_ != answerKeyOf(prompt));
}

Answer Dialogue::ask(const Prompt& prompt) {
    const Answer* known = answerTo(prompt);
    if (known == nullptr && !leftToApp(prompt)) {
        wanted_ = {prompt};
        throw Unanswered();
    }
    Answer given;
    if (known != nullptr) {
        given = *known;
    } else if (const auto* choice = std::get_if<ChoicePrompt>(&prompt)) {
        // A preset is not kept as an answer, since changing an earlier answer may change it.
        given = choice->preset;
    } else {
        DiceSource dice(seed_);
        const auto* pool = std::get_if<RollPrompt>(&prompt);
        given = pool != nullptr ? Answer(dice.roll(pool->pool.loose()))
                                : Answer(throwWith(std::get<ThrowPrompt>(prompt).dice, dice));
        seed_ = dice.nextSeed();
        answer(prompt, given);
    }
    if (!reached(answerKeyOf(prompt))) {
        given_.emplace_back(prompt, given);
    }
    return given;
}

void Dialogue::expect(std::span<const RollPrompt> prompts) {
    std::vector<Prompt> missing;
    for (const RollPrompt& prompt : prompts) {
        if (answerTo(prompt) != nullptr || leftToApp_.contains(prompt.key)) {
            ask(prompt);
        } else {
            missing.emplace_back(prompt);
        }
    }
    // The app's own dice wait for the others, so that the GM can still type them.
    if (!std::ranges::all_of(missing, [&](const Prompt& prompt) { return leftToApp(prompt); })) {
        wanted_ = std::move(missing);
        throw Unanswered();
    }
    for (const Prompt& prompt : missing) {
        ask(prompt);
    }
}

} // namespace hmr
