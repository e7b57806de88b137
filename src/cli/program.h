#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace hmr::cli {

/// Runs `hmr` with the arguments after the program's name, and returns the exit code.
int runProgram(const std::vector<std::string>& words, std::ostream& out, std::ostream& err);

} // namespace hmr::cli
