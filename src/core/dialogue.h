#pragma once

#include "core/context.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace hmr {

/// The context of one command at the table: it keeps the answers given so far between runs of the rule.
class Dialogue final : public Context {
public:
    explicit Dialogue(std::uint64_t seed) : seed_(seed) {}

    /// Runs the rule with the answers so far. Returns false if the rule stopped for what is `wanted`.
    bool run(const std::function<void(Context&)>& rule);

    void answer(const Prompt& prompt, Answer given);

    /// Has the next run roll for this prompt, or take its preset.
    void leaveToApp(const AnswerKey& key) { leftToApp_.insert(key); }

    /// Makes the next run ask for these dice again, even if the app normally rolls them.
    void reopen(const AnswerKey& key);

    /// From now on the app rolls all dice, though choices are still asked for.
    void rollTheRest() { rolling_ = true; }

    /// From now on the app rolls all dice, and every choice takes its preset.
    void takeDefaults() { rolling_ = defaults_ = true; }

    /// Returns what the last run stopped for. Several rolls may be wanted at once, in any order.
    const std::vector<Prompt>& wanted() const { return wanted_; }

    /// Returns the prompts that the last run had answers to, in order, with those answers.
    const std::vector<std::pair<Prompt, Answer>>& given() const { return given_; }

    /// Returns what is `given`, and then the answers that the last run stopped short of.
    std::vector<std::pair<Prompt, Answer>> everGiven() const;

    bool answered() const { return !answers_.empty(); }

    const std::vector<Event>& events() const { return events_; }

    /// Returns the seed of the app's next roll.
    std::uint64_t seed() const { return seed_; }

    void reseed(std::uint64_t seed) { seed_ = seed; }

    void expect(std::span<const RollPrompt> prompts) override;

    Roll roll(const RollPrompt& prompt) override { return std::get<Roll>(ask(prompt)); }

    DiceResult rollPlain(const ThrowPrompt& prompt) override { return std::get<DiceResult>(ask(prompt)); }

    int choose(const ChoicePrompt& prompt) override { return std::get<int>(ask(prompt)); }

    void note(Event event) override { events_.push_back(std::move(event)); }

private:
    /// Returns the answer to the prompt, or null if there is none or it was to a different question.
    const Answer* answerTo(const Prompt& prompt) const;
    bool reached(const AnswerKey& key) const;
    bool leftToApp(const Prompt& prompt) const;
    Answer ask(const Prompt& prompt);

    std::uint64_t seed_;
    bool rolling_ = false;
    bool defaults_ = false;
    std::map<AnswerKey, std::pair<Prompt, Answer>> answers_;
    std::set<AnswerKey> leftToApp_;
    std::optional<AnswerKey> reopened_;
    std::vector<Prompt> wanted_;
    std::vector<std::pair<Prompt, Answer>> given_;
    std::vector<Event> events_;
};

} // namespace hmr
