#pragma once

#include "rules/campaign/rulebook.h"
#include "rules/realm/theatre.h"

namespace hmr::storage {

/// Returns the tables built into the program, read once.
const Shared<Rulebook>& standardRulebook();

/// Returns the map that comes with the app, with no realms on it.
Theatre iberianTheatre();

} // namespace hmr::storage
