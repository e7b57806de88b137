#pragma once

#include "core/explained.h"
#include "core/ids.h"
#include "rules/dice/pool.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

using SpellId = Id<struct SpellTag>;

/// An Extra, or if negative a Flaw: what it adds to the cost of each die.
struct Twist {
    std::string name;
    int cost = 0;
    bool operator==(const Twist&) const = default;
};

/// One thing that a spell does.
struct Power {
    enum class Kind { Attacks, Defends, Useful };

    Kind kind = Kind::Useful;
    std::vector<Twist> twists;
    bool operator==(const Power&) const = default;
};

inline constexpr std::array allPowers{Power::Kind::Attacks, Power::Kind::Defends, Power::Kind::Useful};

struct Spell {
    SpellId id;
    std::string name;
    std::string effect;
    /// The spell's ritual or charm, or what the spirit asks for it.
    std::string method;
    std::vector<Power> powers;
    int normal = 0;
    int hard = 0;
    int wiggle = 0;
    /// A spell of Reign's sorcery has this in place of dice, and its powers cost nothing.
    std::optional<int> intensity;
    bool operator==(const Spell&) const = default;
};

struct MagicRules {
    int powerCost = 0;
    int leastPowerCost = 0;
    int hardFactor = 0;
    int wiggleFactor = 0;
    int pointsPerXp = 0;
    int xpPerIntensity = 0;
    /// Extras and Flaws to suggest.
    std::vector<Twist> twists;
    std::vector<Spell> spells;
};

struct SpellPrice {
    Explained perDie;
    Explained points;
    int xp = 0;
};

SpellPrice priceOf(const Spell& spell, const MagicRules& rules);

std::string_view nameOf(Power::Kind kind);
std::string titleOf(const Spell& spell);

/// True if the spell has the quality Attacks, and so wounds whomever it is cast at in a fight.
bool attacksWith(const Spell& spell);

/// True if an Attacks quality of the spell has an Extra or Flaw of this name.
bool attackHas(const Spell& spell, std::string_view twist);

/// Returns the spell's dice, such as "3d+1HD", or "Intensity 2".
std::string diceText(const Spell& spell);

/// Returns the spell's powers, such as "Useful (Slow −1, Subtle +1)".
std::string powersText(const Spell& spell);

/// Returns the spell's own dice as a pool.
PoolDraft draftOf(const Spell& spell);

} // namespace hmr
