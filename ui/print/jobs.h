#pragma once

#include "rules/secrets/gate.h"

#include <QString>

#include <functional>
#include <string_view>
#include <vector>

namespace hmr::ui {

/// Something that can be printed. Its report has no sheets if the campaign has nothing of this kind.
struct PrintJob {
    /// The job's name for `--print`. It is empty if only the window offers the job.
    std::string_view id;
    QString name;
    std::function<Report(const Campaign&)> report;
    Viewer reader;
    bool needsFile = true;
};

const std::vector<PrintJob>& printJobs();

/// Builds the job's report from what its reader may see, and marks the report if it is for the GM alone.
Report paperOf(const PrintJob& job, const Campaign& campaign);

/// Returns the job that prints a sheet. It is for the GM alone unless the character is in the party.
PrintJob sheetJob(const Character& character);

} // namespace hmr::ui
