#pragma once

#include "core/report.h"
#include "ui/chart/chart.h"

namespace hmr::ui {

/// Returns the whole map, with its armies, as an image file. It is in the light theme, and sharp enough to
/// print.
Shared<std::string> mapPicture(const Campaign& view, Chart::Subject subject);

/// Returns the Peninsula, and the realms' map if there is one.
Report mapPapers(const Campaign& view);

} // namespace hmr::ui
