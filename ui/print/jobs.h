#pragma once

#include "rules/campaign/gate.h"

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
    Viewer reader;
    bool needsFile = true;
};

const std::vector<PrintJob>& printJobs();

/// Makes the paper from its reader's view of the campaign, and marks one that is for the GM alone.
Report paperOf(const PrintJob& job, const Campaign& campaign);

/// Returns the job of printing one sheet, which is the GM's unless the character is of the party.
PrintJob sheetJob(const Character& character);

} // namespace hmr::ui
