#include "cli/program.h"

#include <iostream>

int main(int argc, char** argv) {
    return hmr::cli::runProgram({argv + 1, argv + argc}, std::cout, std::cerr);
}
