#include "storage/campaign/campaign_file.h"
#include "support/catch.h"
#include "ui/user.h"
#include "ui/widgets/asking.h"

#include <QString>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

struct Typist {
    Scratch home;
    User user{home, sampleWithSeed()};
    std::string before = bytesOf(user.campaign());

    Typist() { User::press("Ctrl+2"); }

    bool unchanged() const { return bytesOf(user.campaign()) == before; }

    /// Types into the dialog that `cause` opens, sees the entry refused, and gives up.
    static void refusedInDialog(const std::function<void()>& cause, const QString& field,
                                const QString& typed, const std::string& reason) {
        User::answering(cause, {[&] {
                            User::fill(field, typed);
                            User::press("Return");
                            CHECK_SAYS(User::sees(), reason);
                            User::press("Escape");
                        }});
    }
};

TEST_CASE_METHOD(Typist,
                 "A purse with a good beginning and a bad end is as it was, however the field is left") {
    User::click("Particulars");
    for (const char* key : {"Return", "Tab", "Ctrl+S"}) {
        User::fill("Purse", "£2 and a groat");
        CHECK(unchanged());
        User::press(key);
        CHECK(unchanged());
        CHECK_SAYS(User::sees(), "The purse holds £12");
    }
}

TEST_CASE_METHOD(Typist,
                 "A good purse is taken by a save, by turning to the next man, and by closing the window") {
    const auto pence = [](const Campaign& campaign) { return campaign.roster.all().front()->purse.pence; };
    const auto saved = [&] {
        return pence(storage::readCampaign(contentsOf(home / "sample.hmr"))->campaign);
    };
    User::click("Particulars");
    User::fill("Purse", "3s");
    User::press("Ctrl+S");
    CHECK(saved() == 36);
    User::fill("Purse", "4s");
    User::press("Ctrl+PgDown");
    User::press("Ctrl+PgUp");
    CHECK(pence(user.campaign()) == 48);
    User::press("Ctrl+S");
    User::fill("Purse", "5s");
    User::answering([&] { user.window->close(); }, {User::pressing("Save")});
    CHECK(saved() == 60);
}

TEST_CASE_METHOD(Typist, "A cell of the rules with a good beginning and a bad end is as it was") {
    User::press("Ctrl+9");
    User::click("Tables");
    User::clickCell("Rows", "Baker rifle");
    for (const auto& [field, typed] :
         {std::pair{"Killing", "W+4 or so"}, {"Rounds to load", "25x"}, {"Rounds to load", "25000"}}) {
        User::clickCell("Fields", field, 1);
        User::enter(typed);
        CHECK_SAYS(User::sees(), "The rules are unchanged");
        CHECK(unchanged());
    }
}

TEST_CASE_METHOD(Typist,
                 "A number, a date or money in a career, with a good beginning and a bad end, is as it was") {
    User::press("Ctrl+8");
    before = bytesOf(user.campaign());
    for (const auto& [field, typed] : {std::pair{"Social level", "120"},
                                       {"Social level", "1+2"},
                                       {"Military ability", "2 or 3"},
                                       {"Serving since", "1801-02-31"}}) {
        User::clickCell("Career", field, 1);
        User::enter(typed);
        CHECK_SAYS(User::sees(), std::string("“") + typed + "” was not taken");
        CHECK(unchanged());
    }
    User::answering([] { User::clickCell("Career", "Purse", 1); }, {[] {
                        User::enter("£2 and a groat");
                        User::press("Escape");
                    }});
    CHECK(unchanged());
}

TEST_CASE_METHOD(Typist, "A number or a date in a dialog is refused whole, and not cut short") {
    const auto passTime = [] { User::press("Ctrl+T"); };
    refusedInDialog(passTime, "Hours", "120", "Hours: expected a whole number from 0 to 99");
    refusedInDialog(passTime, "Days", "2.5", "Days: expected a whole number");
    refusedInDialog(passTime, "Or until", "1809-05-20 25:00", "is not a real day");
    User::click("Particulars");
    refusedInDialog([] { User::click("Grant points"); },
                    "Points outside the budget, or a minus to take some back", "3 or 4",
                    "expected a whole number");
    CHECK(unchanged());
    std::optional<int> number;
    User::answering([&] { number = askNumber(user.window.get(), "Losses", "Hits", 1, 1, 20); }, {[] {
                        User::enter("25");
                        CHECK_SAYS(User::sees(), "Hits: expected a whole number from 1 to 20");
                        User::type("15");
                        User::press("Up");
                        User::press("Return");
                    }});
    CHECK(number == 16);
}

TEST_CASE_METHOD(Typist, "A pool with a good beginning and a bad end rolls nothing") {
    User::press("Ctrl+D");
    User::enter("7d+banana");
    CHECK(unchanged());
}

TEST_CASE_METHOD(Typist, "A name with a full stop in it is saved with its extension") {
    const auto saveAs = [] { User::press("Ctrl+Shift+S"); };
    for (const auto& [typed, written] : {std::pair{"St. Sebastian 1813", "St. Sebastian 1813.hmr"},
                                         {"Smith Jr.", "Smith Jr.hmr"},
                                         {"WAR.HMR", "WAR.HMR"}}) {
        User::answering(saveAs, {User::naming(home / typed)});
        CHECK(std::filesystem::exists(home / written));
    }
    User::answering([] { User::press("Ctrl+Shift+E"); }, {User::naming(home / "Lt. Ashworth")});
    CHECK(std::filesystem::exists(home / "Lt. Ashworth.hmrchar"));
}

TEST_CASE_METHOD(Typist, "The question about replacing a file is about the file that would be written") {
    const auto pathFrom = [&](const std::vector<std::function<void()>>& answers) {
        QString path;
        User::answering(
            [&] { path = askSavePath(user.window.get(), "Save", textOf(home / "a.pdf"), {}, "pdf"); },
            answers);
        return path;
    };
    home.write("St. Jean", "another file");
    CHECK(pathFrom({User::naming(home / "St. Jean")}) == textOf(home / "St. Jean.pdf"));
    home.write("St. Jean.pdf", "the file");
    CHECK(pathFrom({User::naming(home / "St. Jean"), [] {
                        CHECK_SAYS(User::sees(), "Replace St. Jean.pdf?");
                        User::click("Replace");
                    }}) == textOf(home / "St. Jean.pdf"));
    CHECK(pathFrom({User::naming(home / "St. Jean"), User::pressing("Cancel")}).isEmpty());
    CHECK(pathFrom({User::naming(home / "St. Jean"), User::pressing("Choose another"),
                    User::naming(home / "St. Luz")}) == textOf(home / "St. Luz.pdf"));
}

} // namespace

} // namespace hmr::ui
