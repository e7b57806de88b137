#pragma once

#include "core/explained.h"

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

namespace hmr {

constexpr int dieFaces = 10;

/// The most dice that one roll can hold, however it was typed.
constexpr int mostDiceInRoll = 30;

/// Two or more dice of one face. Sets order by width, then height.
struct Set {
    int width = 0;
    int height = 0;
    auto operator<=>(const Set&) const = default;
};

/// Returns the width and height, such as "3×7".
std::string textOf(Set set);

/// The sets of one roll. They are held in place, since a forecast lists them millions of times.
class Sets {
public:
    void add(Set set) { sets_.at(size_++) = set; }

    std::size_t size() const { return size_; }

    bool empty() const { return size_ == 0; }

    Set front() const { return sets_.front(); }

    Set* begin() { return sets_.data(); }

    Set* end() { return begin() + size_; }

    const Set* begin() const { return sets_.data(); }

    const Set* end() const { return begin() + size_; }

    operator std::vector<Set>() const { return {begin(), end()}; }

    bool operator==(const std::vector<Set>& other) const { return std::ranges::equal(*this, other); }

private:
    friend class Roll;

    /// A mob's wide sets are split, so there may be more sets than faces.
    std::array<Set, mostDiceInRoll / 2 + 1> sets_;
    std::size_t size_ = 0;
};

/// A roll: every die, or only the sets if the player called only those.
class Roll {
public:
    enum class Source { CalledSets, TypedDice, App };

    Roll() = default;

    explicit Roll(Source source) : source_(source) {}

    explicit Roll(const std::vector<int>& faces, Source source = Source::TypedDice);
    static Roll called(const std::vector<Set>& sets);

    void add(int face) { ++counts_.at(face - 1); }

    Roll with(int face, int dice = 1) const;

    int count(int face) const { return counts_.at(face - 1); }

    int size() const { return std::accumulate(counts_.begin(), counts_.end(), 0); }

    Source source() const { return source_; }

    /// False when only the sets were called, so that the waste is unknown.
    bool complete() const { return source_ != Source::CalledSets; }

    /// Returns the sets, widest first and then highest.
    Sets sets() const;
    /// Returns the sets, highest first.
    Sets setsByHeight() const;

    /// Returns the dice that are in no set, in ascending order.
    std::vector<int> waste() const;
    std::vector<int> faces() const;
    /// Returns the highest face, or 0 if there are no dice.
    int top() const;
    bool operator==(const Roll&) const = default;

private:
    std::array<std::uint8_t, dieFaces> counts_{};
    Source source_ = Source::CalledSets;
};

/// Returns the roll's sets, such as "3×7, 2×1" or "no set".
std::string setsText(const Roll& roll);

/// The dice about to be rolled. `dice` counts the Master Die and the fixed ones too.
struct Pool {
    Explained terms;
    int dice = 0;
    bool master = false;
    /// Faces set before the roll: an Expert Die, Hard Dice, a called shot.
    std::vector<int> fixed;
    /// A spell's Wiggle Dice. They are set after the roll, so `master` is true too.
    int wiggle = 0;

    /// Returns how many dice are set after the roll.
    int settable() const { return master ? std::max(1, wiggle) : 0; }

    /// Returns how many dice are physically rolled.
    int loose() const { return dice - settable() - static_cast<int>(fixed.size()); }

    bool operator==(const Pool&) const = default;
};

/// Returns the pool as text: "7d", or "6d+MD" for seven dice of which one is a Master Die.
std::string textOf(const Pool& pool);

} // namespace hmr
