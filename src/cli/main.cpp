#include "app/system.h"
#include "cli/program.h"

#include <iostream>

int main(int argc, char** argv) {
    hmr::app::useConsole();
    return hmr::cli::runProgram({argv + 1, argv + argc}, std::cout, std::cerr);
}
