#include "ui/models/tray_driver.h"

#include "ui/models/dice_tray.h"

#include <utility>

namespace hmr::ui {

TrayDriver::~TrayDriver() {
    tray_.dropDriver(this);
}

bool TrayDriver::perform(Command command) {
    const Status done = session_.tryTo(std::move(command));
    if (!done) {
        emit tray_.complained(qt(done.error().text()));
    }
    return static_cast<bool>(done);
}

} // namespace hmr::ui
