#include "support/catch.h"
#include "support/secrets.h"
#include "ui/print/jobs.h"
#include "ui/print/printing.h"
#include "ui/user.h"

#include <algorithm>
#include <string>

namespace hmr::ui {

namespace {

using U = User;

TEST_CASE("No paper for the players changes with the secrets, and every page of the rest is marked") {
    const Scratch scratch;
    const Campaign sample = storage::sampleCampaign();
    const Campaign changed = withSecretsChanged(sample);
    const auto textOfPaper = [&](const Report& report) {
        REQUIRE(writePdf(report, QPageSize::A4, textOf(scratch / "out.pdf")));
        return QString::fromStdString(textOfPdf(scratch / "out.pdf"));
    };
    for (const PrintJob& job : printJobs()) {
        INFO(utf8(job.name));
        const Report report = paperOf(job, changed);
        if (report.sheets.empty()) {
            continue;
        }
        const QString text = textOfPaper(report);
        if (job.reader.kind == Viewer::Kind::Gm) {
            for (const QString& page : text.split('\f', Qt::SkipEmptyParts)) {
                CHECK_SAYS(utf8(page), "For the GM alone");
            }
        } else {
            CHECK(utf8(text) == utf8(textOfPaper(paperOf(job, sample))));
            CHECK_FALSE(text.contains("For the GM alone"));
        }
    }
    CHECK(textOfPaper(paperOf(byId(printJobs(), "gm-companies"), changed)).contains("SECRET"));
}

TEST_CASE("Secret stays on when another skill is clicked") {
    const Scratch home;
    User user(home, sampleWithSeed());
    U::press("Ctrl+2");
    U::press("X");
    U::pick({"In secret"});
    U::clickCell("Sense", "Sight");
    U::enter("27");
    CHECK(user.campaign().log.at(0)->visibility == Visibility::GmOnly);
}

TEST_CASE("The GM shows a character, a note and a Company from their pages") {
    const Scratch home;
    User user(home, sampleWithSeed());
    const auto seen = [&] { return bytesOf(viewFor(user.campaign(), Viewer::table())); };
    for (const char* secret : {"Armand Lefèvre", "One arch, no parapet", "The French rearguard"}) {
        REQUIRE(seen().find(secret) == std::string::npos);
    }
    U::press("Ctrl+2");
    user.select("Capt. Lefèvre");
    user.menu({"Character", "Shown to the players"});
    CHECK_SAYS(seen(), "Armand Lefèvre");
    U::answering([] { U::press("Ctrl+K"); }, {[] { U::enter("4. The bridge"); }});
    U::click("Shown to the players");
    CHECK_SAYS(seen(), "One arch, no parapet");
    U::answering([] { U::press("Ctrl+K"); }, {[] { U::enter("The French rearguard"); }});
    U::click("Shown");
    CHECK(std::ranges::count(*user.campaign().companies, true, &Company::shown) == 1);
}

} // namespace

} // namespace hmr::ui
