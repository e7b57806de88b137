#pragma once

#include "core/context.h"
#include "core/dialogue.h"
#include "core/dice_source.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace hmr {

/// A context that rolls every die, takes every default and ignores all output.
class Autopilot final : public Context {
public:
    explicit Autopilot(std::uint64_t seed) : dice_(seed) {}

    void expect(std::span<const RollPrompt> /*prompts*/) override {}

    /// One draw gives nine dice, as its decimal digits.
    Roll roll(const RollPrompt& prompt) override {
        constexpr int nineDice = 1'000'000'000;
        Roll roll(Roll::Source::App);
        auto [digits, left] = unused_;
        for (int dice = prompt.pool.loose(); dice > 0; --dice, --left, digits /= dieFaces) {
            if (left == 0) {
                digits = static_cast<unsigned>(dice_.below(nineDice));
                left = 9;
            }
            roll.add(static_cast<int>(digits % dieFaces) + 1);
        }
        unused_ = {digits, left};
        return roll;
    }

    DiceResult rollPlain(const ThrowPrompt& prompt) override { return throwWith(prompt.dice, dice_); }

    int choose(const ChoicePrompt& prompt) override { return prompt.preset; }

    void note(Event /*event*/) override {}

    bool listening() const override { return false; }

private:
    DiceSource dice_;
    /// The digits that are left of the last draw, and how many there are.
    std::pair<unsigned, int> unused_;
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
