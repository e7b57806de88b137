#pragma once

#include "rules/campaign/campaign.h"

#include <string>
#include <vector>

namespace hmr::storage {

/// What a roster or another program's export would bring into a campaign.
struct Intake {
    /// One whose id is already in the campaign takes that character's place.
    std::vector<Character> characters;
    Companies companies;
    std::vector<Fight> fights;
    /// The campaign's house rules, with whatever weapons, skills and schools these need.
    HouseRules house;
    /// The names of those additions.
    std::vector<std::string> additions;
    /// Whatever had no place here.
    std::vector<std::string> leftOut;
    /// Doubts for the GM to look at before he takes it in.
    std::vector<std::string> checks;
};

} // namespace hmr::storage
