#define CATCH_CONFIG_RUNNER
#include "support/runner.h"

#include "support/catch.h"
#include "support/table.h"

#include <QByteArray>

int hmr::runTests(int argc, char** argv) {
    // The command line keeps backups in the user's own folder, which no test may touch.
    const Scratch home;
    qputenv("XDG_DATA_HOME", home.path.c_str());
    return Catch::Session().run(argc, argv);
}
