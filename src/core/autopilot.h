#pragma once

#include "core/context.h"
#include "core/dialogue.h"
#include "core/dice_source.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace hmr {

/// A context that rolls every die, takes every default and ignores all output.
class Autopilot final : public Context {
public:
    explicit Autopilot(std::uint64_t seed) : dice_(seed) {}

    void expect(std::span<const RollPrompt> /*prompts*/) override {}

    /// One draw gives nine dice, as its decimal digits.
    Roll roll(const RollPrompt& prompt) override {
        constexpr int nineDice = 1'000'000'000;
        Roll roll({}, Roll::Source::App);
        for (int dice = prompt.pool.loose(); dice > 0; --dice, --left_, digits_ /= dieFaces) {
            if (left_ == 0) {
                digits_ = dice_.below(nineDice);
                left_ = 9;
            }
            roll.add(digits_ % dieFaces + 1);
        }
        return roll;
    }

    DiceResult rollPlain(const ThrowPrompt& prompt) override { return throwWith(prompt.dice, dice_); }

    int choose(const ChoicePrompt& prompt) override { return prompt.preset; }

    void note(Event /*event*/) override {}

    bool listening() const override { return false; }

private:
    DiceSource dice_;
    int digits_ = 0;
    int left_ = 0;
};

/// Returns a seed for a command that needs many app-rolled dice. Each rerun of the command gets the same
/// seed.
inline std::uint64_t seedFrom(Context& context, const std::string& why) {
    std::uint64_t seed = 0;
    for (const int face :
         context.roll({.key = {std::nullopt, why}, .pool = {.dice = mostDiceInRoll}, .byApp = true})
             .faces()) {
        seed = seed * 31 + face;
    }
    return seed;
}

} // namespace hmr
