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
/// Reads a total, a count of hits, or every face: `7`, `3 4`, `34`, `/156`. One die is always its face.
Result<DiceResult> parseThrow(std::string_view text, const DiceSpec& dice);

} // namespace hmr
