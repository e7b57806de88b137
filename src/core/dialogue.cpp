#include "core/dialogue.h"

#include <algorithm>
#include <exception>

namespace hmr {

namespace {
struct Unanswered : std::exception {};
} // namespace

bool Dialogue::run(const std::function<void(Context&)>& rule) {
    rollsWanted_.clear();
    choiceWanted_.reset();
    throwWanted_.reset();
    thrown_.clear();
    offers_.clear();
    events_.clear();
    try {
        rule(*this);
        return true;
    } catch (const Unanswered&) {
        return false;
    }
}

void Dialogue::rollFor(const RollPrompt& prompt) {
    DiceSource dice(seed_);
    rolls_[prompt.key] = dice.roll(prompt.pool.loose());
    seed_ = dice.nextSeed();
}

void Dialogue::expect(std::span<const RollPrompt> prompts) {
    std::vector<RollPrompt> missing;
    for (const RollPrompt& prompt : prompts) {
        if (!rolls_.contains(prompt.key)) {
            missing.push_back(prompt);
        }
    }
    if (!defaults_ && !std::ranges::all_of(missing, &RollPrompt::byApp)) {
        rollsWanted_ = std::move(missing);
        throw Unanswered();
    }
    for (const RollPrompt& prompt : missing) {
        rollFor(prompt);
    }
}

Roll Dialogue::roll(const RollPrompt& prompt) {
    expect({&prompt, 1});
    return rolls_.at(prompt.key);
}

void Dialogue::rollFor(const ThrowPrompt& prompt) {
    DiceSource dice(seed_);
    answer(prompt, throwWith(prompt.dice, dice));
    seed_ = dice.nextSeed();
}

void Dialogue::reopen(const AnswerKey& key) {
    throws_.erase(key);
    reopened_ = key;
    defaults_ = throwing_ = false;
}

DiceResult Dialogue::rollPlain(const ThrowPrompt& prompt) {
    if (const auto given = throws_.find(prompt.key);
        given == throws_.end() || given->second.first != prompt.dice) {
        if (!defaults_ && !throwing_ && (!prompt.byApp || reopened_ == prompt.key)) {
            throwWanted_ = prompt;
            throw Unanswered();
        }
        rollFor(prompt);
    }
    return thrown_.emplace_back(prompt, throws_.at(prompt.key).second).second;
}

int Dialogue::choose(const ChoicePrompt& prompt) {
    const auto given = choices_.find(prompt.key);
    const bool answered =
        given != choices_.end() &&
        (prompt.measured || std::ranges::count(prompt.options, given->second, &Option::value) > 0);
    const int value = answered ? given->second : prompt.preset;
    if (prompt.asked == ChoicePrompt::Asked::Afterwards) {
        offers_.push_back(prompt);
        offers_.back().preset = value;
    } else if (!answered && !defaults_) {
        choiceWanted_ = prompt;
        throw Unanswered();
    }
    return value;
}

} // namespace hmr
