#define CATCH_CONFIG_RUNNER
#include "support/runner.h"

#include "support/catch.h"

int hmr::runTests(int argc, char** argv) {
    return Catch::Session().run(argc, argv);
}
