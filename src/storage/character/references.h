#pragma once

#include "rules/character/roster.h"

#include <set>

namespace hmr::storage {

/// Checks that all a character refers to exists, and that nothing is listed twice. The error's place is
/// within the character.
Status checkReferences(const Character& character, const std::set<CharacterId>& everyone,
                       const CharacterRules& rules);

} // namespace hmr::storage
