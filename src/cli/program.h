#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace hmr::cli {

/// The whole of `hmr`, given the words after its name. Returns its exit code.
int runProgram(const std::vector<std::string>& words, std::ostream& out, std::ostream& err);

} // namespace hmr::cli
