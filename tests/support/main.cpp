#include "support/runner.h"

int main(int argc, char** argv) {
    return hmr::runTests(argc, argv);
}
