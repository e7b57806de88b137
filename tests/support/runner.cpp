#define CATCH_CONFIG_RUNNER
#include "support/runner.h"

#include "support/catch.h"
#include "support/table.h"

#include <QByteArray>
#include <QStandardPaths>

int hmr::runTests(int argc, char** argv) {
    // The command line keeps backups in the user's own folder, which no test may touch.
    const Scratch home;
#ifdef Q_OS_LINUX
    qputenv("XDG_DATA_HOME", home.path.c_str());
#else
    QStandardPaths::setTestModeEnabled(true);
#endif
    return Catch::Session().run(argc, argv);
}
