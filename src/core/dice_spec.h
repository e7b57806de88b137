#pragma once

#include "core/dice_source.h"
#include "core/result.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// Ordinary dice, as the companion games use them: added up, or counted as hits.
struct DiceSpec {
    int dice = 1;
    int sides = 6;
    /// If set, dice that show at least this number are counted as hits instead of being summed.
    std::optional<int> hitsOn;
    /// If true, the log calls the successes saves instead of hits.
    bool saves = false;
    /// If true, every face counts for itself, in the order given, and there is no total to call.
    bool apart = false;

    int least() const { return hitsOn ? 0 : dice; }

    int most() const { return hitsOn ? dice : dice * sides; }

    bool operator==(const DiceSpec&) const = default;
};

/// The result of rolling a `DiceSpec`.
struct DiceResult {
    int value = 0;
    /// Empty if only the total was called.
    std::vector<int> faces;
    bool byApp = false;

    bool operator==(const DiceResult&) const = default;
};

DiceResult resultOf(const DiceSpec& dice, std::vector<int> faces);
DiceResult throwWith(const DiceSpec& dice, DiceSource& source);
/// Returns the dice in the usual notation, such as "2d6".
std::string textOf(const DiceSpec& dice);
/// Returns the result as text, such as "7 (3, 4)", or "2 hits (1, 5, 6)".
std::string textOf(const DiceResult& thrown, const DiceSpec& dice);
/// Reads a throw. One number is always the result, a total or a count of hits, however many dice there are.
/// Faces follow a slash or are separated: `/156`, `3 4`.
Result<DiceResult> parseThrow(std::string_view text, const DiceSpec& dice);

/// Returns a sentence that says what `parseThrow` accepts for these dice.
std::string typingHint(const DiceSpec& dice);

} // namespace hmr
