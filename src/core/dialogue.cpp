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

int Dialogue::choose(const ChoicePrompt& prompt) {
    const auto given = choices_.find(prompt.key);
    const bool answered =
        given != choices_.end() && std::ranges::count(prompt.options, given->second, &Option::value) > 0;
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
