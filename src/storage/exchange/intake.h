#pragma once

#include "rules/campaign/campaign.h"

#include <string>
#include <string_view>
#include <vector>

namespace hmr::storage {

/// What a roster or another program's export would bring into a campaign.
struct Intake {
    /// The characters to import. One whose id is already in the campaign replaces that character.
    std::vector<Character> characters;
    Companies companies;
    std::vector<Fight> fights;
    /// The campaign's house rules, with whatever weapons, skills and schools the characters need.
    HouseRules house;
    /// The names of the weapons, skills and schools that were added.
    std::vector<std::string> additions;
    /// Whatever could not be imported.
    std::vector<std::string> leftOut;
    /// Doubts for the GM to check before he accepts the import.
    std::vector<std::string> checks;
};

/// Reads what Foundry VTT's Reign system exports: one actor or item, or a list of them. Every field is
/// optional, but one of the wrong type is refused with its place.
Result<Intake> readFoundry(std::string_view bytes, const Campaign& campaign);

} // namespace hmr::storage
