#pragma once

#include "rules/campaign/rulebook.h"
#include "rules/realm/theatre.h"

#include <functional>
#include <string_view>

namespace hmr::storage {

class Reader;

/// Reads a file under `data/`. A fault throws, since it is in the program's own data, which every test loads.
void readData(std::string_view path, const std::function<void(Reader&)>& decode);

/// Returns the tables built into the program, read once.
const Shared<Rulebook>& standardRulebook();

/// Returns the map that comes with the app, with no realms on it.
Theatre iberianTheatre();

} // namespace hmr::storage
