#pragma once

#include "rules/campaign/campaign.h"

#include <QString>

#include <functional>
#include <string_view>
#include <vector>

namespace hmr::ui {

/// Something that can be printed. A report with no sheets means that there is nothing of the kind.
struct PrintJob {
    /// Its name after `--print`, or nothing if only the window offers it.
    std::string_view id;
    QString name;
    std::function<Report(const Campaign&)> report;
    bool needsFile = true;
};

const std::vector<PrintJob>& printJobs();

} // namespace hmr::ui
