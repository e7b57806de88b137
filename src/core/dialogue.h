#pragma once

#include "core/context.h"
#include "core/dice_source.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace hmr {

/// The context of one command at the table: it keeps the answers given so far between runs of the rule.
class Dialogue final : public Context {
public:
    explicit Dialogue(std::uint64_t seed) : seed_(seed) {}

    /// Runs the rule with the answers so far. Returns false if the rule stopped for another answer: see
    /// `rollsWanted` and `choiceWanted`.
    bool run(const std::function<void(Context&)>& rule);

    void answer(const AnswerKey& key, Roll roll) { rolls_[key] = roll; }

    void answer(const AnswerKey& key, int choice) { choices_[key] = choice; }

    void answer(const ThrowPrompt& prompt, DiceResult thrown) {
        throws_[prompt.key] = {prompt.dice, std::move(thrown)};
    }

    /// Has the app roll, and records that as the answer.
    void rollFor(const RollPrompt& prompt);
    void rollFor(const ThrowPrompt& prompt);
    /// Makes the next run ask for this throw again, even if the app normally rolls it.
    void reopen(const AnswerKey& key);

    /// From now on the app makes every throw, though choices are still asked for.
    void throwTheRest() { throwing_ = true; }

    /// From now on the app rolls whatever is missing, and every choice takes its preset.
    void takeDefaults() { defaults_ = true; }

    const std::vector<RollPrompt>& rollsWanted() const { return rollsWanted_; }

    const std::optional<ChoicePrompt>& choiceWanted() const { return choiceWanted_; }

    const std::optional<ThrowPrompt>& throwWanted() const { return throwWanted_; }

    const std::map<AnswerKey, Roll>& rolls() const { return rolls_; }

    /// Returns the last run's throws, in order.
    const std::vector<std::pair<ThrowPrompt, DiceResult>>& thrown() const { return thrown_; }

    /// Returns the last run's `Afterwards` choices, each with the value that it took as its preset.
    const std::vector<ChoicePrompt>& offers() const { return offers_; }

    const std::vector<Event>& events() const { return events_; }

    /// Returns the seed for the next command: unchanged unless the app rolled.
    std::uint64_t seed() const { return seed_; }

    void expect(std::span<const RollPrompt> prompts) override;
    Roll roll(const RollPrompt& prompt) override;
    DiceResult rollPlain(const ThrowPrompt& prompt) override;
    int choose(const ChoicePrompt& prompt) override;

    void note(Event event) override { events_.push_back(std::move(event)); }

private:
    std::uint64_t seed_;
    bool defaults_ = false;
    std::map<AnswerKey, Roll> rolls_;
    std::map<AnswerKey, int> choices_;
    bool throwing_ = false;
    /// Each result is stored with its dice, because changing an earlier answer may call for different dice.
    std::map<AnswerKey, std::pair<DiceSpec, DiceResult>> throws_;
    std::optional<AnswerKey> reopened_;
    std::optional<ThrowPrompt> throwWanted_;
    std::vector<std::pair<ThrowPrompt, DiceResult>> thrown_;
    std::vector<RollPrompt> rollsWanted_;
    std::optional<ChoicePrompt> choiceWanted_;
    std::vector<ChoicePrompt> offers_;
    std::vector<Event> events_;
};

} // namespace hmr
