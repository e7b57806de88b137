#include "ui/print/jobs.h"

#include "rules/commands/battles.h"
#include "rules/commands/careers.h"
#include "rules/commands/realms.h"
#include "rules/commands/warbands.h"
#include "rules/papers/papers.h"
#include "rules/play/move.h"
#include "rules/regiment/reports.h"
#include "ui/chart/map_picture.h"
#include "ui/models/text.h"
#include "ui/print/booklet.h"
#include "ui/print/journal_report.h"

namespace hmr::ui {

namespace {

Report fightWithKeys(const Campaign& campaign) {
    FighterKeys keys;
    for (const Seat& seat : seatsAt(campaign, Game::Fight)) {
        if (seat.key != 0) {
            keys.emplace(seat.id, std::string(1, seat.key));
        }
    }
    return presentFights(campaign, std::move(keys));
}

} // namespace

const std::vector<PrintJob>& printJobs() {
    const Viewer gm = Viewer::gm();
    const Viewer table = Viewer::table();
    static const std::vector<PrintJob> jobs{
        {"sheets", tr("The whole party"), partySheets, table},
        {"", tr("Everyone, for the GM"), everyonesSheets, gm},
        {"blank", tr("A blank sheet"), blankSheetReport, table, false},
        {"gm-screen", tr("The GM’s screen"), gmScreen, gm, false},
        {"party", tr("A summary of the party"), partySummary, table},
        {"companies", tr("The Companies, for the players"), companySheets, table},
        {"gm-companies", tr("The Companies, for the GM"), companySheets, gm},
        {"army-list", tr("The Army List"),
         [](const Campaign& campaign) { return Report{"The Army List", {armyListSheet(armyOf(campaign))}}; },
         table, false},
        {"brigades", tr("Brigade cards and the quick sheet"), brigadePapers, table, false},
        {"warbands", tr("The warbands’ lists"), warbandPapers, table},
        {"realms", tr("The realms’ army lists"), realmPapers, table},
        {"map", tr("The map, with the armies"), mapPapers, table, false},
        {"battlefields", tr("Battlefield plans"), battlefieldPapers, table},
        {"tracker", tr("A blank skirmish tracker"), blankSkirmishTracker, table, false},
        {"fight", tr("The present fight, for the GM"), fightWithKeys, gm},
        {"adventures", tr("Every open mission, as booklets"), openBooklets, gm},
        {"journal", tr("The journal, for the players"),
         [](const Campaign& view) { return journalReport(view, false); }, table},
        {"gm-journal", tr("The journal, with GM notes"),
         [](const Campaign& view) { return journalReport(view, true); }, gm}};
    return jobs;
}

Report paperOf(const PrintJob& job, const Campaign& campaign) {
    Report report = job.report(viewFor(campaign, job.reader));
    for (Report::Sheet& sheet : report.sheets) {
        sheet.forGm = job.reader.kind == Viewer::Kind::Gm;
    }
    return report;
}

PrintJob sheetJob(const Character& character) {
    return {"", qt(nameOf(character)),
            [id = character.id](const Campaign& view) { return sheetsReport(view, {&view.roster.at(id)}); },
            character.role == Role::Party ? Viewer::playerOf(character.id) : Viewer::gm()};
}

} // namespace hmr::ui
