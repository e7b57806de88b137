#pragma once

#include "rules/campaign/rulebook.h"

namespace hmr::storage {

/// The tables built into the program, read once.
const Shared<Rulebook>& standardRulebook();

} // namespace hmr::storage
