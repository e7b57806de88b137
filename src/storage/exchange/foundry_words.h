#pragma once

#include "rules/character/keys.h"

#include <map>
#include <string>
#include <vector>

namespace hmr::storage {

/// The words and usual figures of Foundry's Reign system, from `data/character/foundry.json`.
struct FoundryWords {
    std::vector<std::string> meleeRanges;
    /// A weapon with no range counts as a missile weapon if its pool contains one of these words.
    std::vector<std::string> shootingPools;
    /// A range that is only a word borrows the yards of one of our weapons.
    std::map<std::string, WeaponId> rangesLike;
    WeaponId otherRangesLike;
    /// The yards in each unit of length.
    std::map<std::string, double> yardsIn;
    /// The default stats for a creature whose export gives none.
    std::map<Stat, int> creatureStats;
    /// The stat for each creature skill that our rules lack. A skill that is not listed goes with Body.
    std::map<std::string, Stat> creatureSkillStats;
    std::vector<std::string> htmlInline;
    std::vector<std::string> htmlCells;
    std::vector<std::string> htmlLines;
    /// These fields mean something only to Foundry itself, and are not listed as left out.
    std::vector<std::string> bookkeeping;
};

const FoundryWords& foundryWords();

} // namespace hmr::storage
