#include "ui/print/jobs.h"

#include "rules/campaign/papers.h"
#include "rules/campaign/trackers.h"
#include "ui/print/journal_report.h"

#include <QCoreApplication>

namespace hmr::ui {

const std::vector<PrintJob>& printJobs() {
    const auto tr = [](const char* text) { return QCoreApplication::translate("PrintJobs", text); };
    static const std::vector<PrintJob> jobs{
        {"sheets", tr("The whole party"), partySheets},
        {"", tr("Everyone"), everyonesSheets},
        {"blank", tr("A blank sheet"), blankSheetReport, false},
        {"gm-screen", tr("The GM’s screen"), gmScreen, false},
        {"party", tr("A summary of the party"), partySummary},
        {"companies", tr("The Companies"), companySheets},
        {"tracker", tr("A blank skirmish tracker"), blankSkirmishTracker, false},
        {"fight", tr("The present fight"), presentFights},
        {"journal", tr("The journal"),
         [](const Campaign& campaign) { return journalReport(campaign, false); }},
        {"gm-journal", tr("The journal, with GM notes"),
         [](const Campaign& campaign) { return journalReport(campaign, true); }}};
    return jobs;
}

} // namespace hmr::ui
