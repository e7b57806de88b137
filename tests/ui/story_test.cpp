#include "rules/character/points.h"
#include "rules/combat/muster.h"
#include "rules/commands/journal.h"
#include "storage/campaign/campaign_file.h"
#include "support/catch.h"
#include "ui/shell/players_screen.h"
#include "ui/user.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/parts.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileOpenEvent>
#include <QPlainTextEdit>
#include <QTest>

#include <algorithm>
#include <string>

namespace hmr::ui {

namespace {

using U = User;

Campaign partyAlone() {
    Campaign campaign = Table({soldier("sergeant", "Tom Maguire"), soldier("private", "Abel Dobbs"),
                               soldier("rifleman", "Josiah Pike")})
                            .campaign();
    campaign.diceSeed = 5;
    return campaign;
}

const Note& noteOfKind(const Campaign& campaign, Note::Kind kind) {
    return **std::ranges::find(campaign.journal->notes, kind, [](const auto& note) { return note->kind; });
}

void clickWords(const QString& view, const QString& words) {
    auto* shown = U::find<MarkdownView>(view);
    QTextCursor found = shown->document()->find(words);
    REQUIRE_FALSE(found.isNull());
    found.setPosition(found.selectionStart() + 2);
    shown->setTextCursor(found);
    shown->ensureCursorVisible();
    QTest::mouseClick(shown->viewport(), Qt::LeftButton, {}, shown->cursorRect(found).center());
    U::settle();
}

bool offersPage(const QString& name) {
    return std::ranges::any_of(
        U::find<QWidget>("navigation")->findChildren<QAbstractButton*>(),
        [&](const QAbstractButton* page) { return page->isVisible() && page->text() == name; });
}

TEST_CASE("A mission is rolled in three keys, played to its reward, and told in the recap") {
    const Scratch home;
    User user(home, partyAlone());
    U::press("Ctrl+G");
    U::press("Ctrl+Shift+M");
    U::press("Space");
    const auto mission = [&] { return noteOfKind(user.campaign(), Note::Kind::Mission).mission; };
    CHECK_SAYS(U::sees(), "Next: Begin, and show the briefing");
    CHECK(U::find<MarkdownView>("The note")->toPlainText().contains("the forecast gave the party"));
    U::press("Return");
    while (nextChallenge(mission())->kind == Challenge::Kind::Roll) {
        U::press("Return");
        U::enter("30");
    }
    REQUIRE(nextChallenge(mission())->kind == Challenge::Kind::Fight);
    U::press("Return");
    REQUIRE(combatOf(user.campaign()));
    CHECK(combatOf(user.campaign())->fight.fighters.size() >= 4);
    for (int key = 0; key < 400 && !victorOf(*combatOf(user.campaign())); ++key) {
        U::press("Space");
        U::press("Return");
    }
    INFO(U::sees());
    REQUIRE(victorOf(*combatOf(user.campaign())) == Camp::Ours);
    U::press("Q");
    U::pick({"End"});
    CHECK_SAYS(U::sees(), "End it as achieved, and give the reward");
    U::press("Return");
    CHECK(mission().achieved == true);
    CHECK(experience(*user.campaign().roster.party().back()).total() >= mission().reward.xp);

    U::answering([] { U::press("F2"); }, {[] { U::enter("Dobbs kept the mule"); }});
    U::answering([] { U::press("Ctrl+G"); }, {[] { U::press("Return"); }});
    const std::string recap = noteOfKind(user.campaign(), Note::Kind::Recap).body.text;
    CHECK_SAYS(recap, mission().place);
    CHECK_SAYS(recap, mission().challenges.front().title.substr(1));
    CHECK_SAYS(recap, "Dobbs kept the mule.");
    U::press("Ctrl+1");
    CHECK_SAYS(U::sees(), "The party is at " + mission().place);
}

TEST_CASE("A pinned note loads its rolls beside a fight, and shows its boxed text to the players") {
    const Scratch home;
    User user(home, sampleWithSeed());
    U::press("Ctrl+6");
    U::clickCell("Notes", "2. The mill");
    U::press("F3");
    clickWords("The note", "The mill at Grijó");
    CHECK_SAYS(U::sees(), "Voltigeur picket");
    clickWords("The pinned note", "Sense + Hearing");
    CHECK_SAYS(U::sees(), "Hearing");
    const int logged = user.campaign().log.size();
    U::enter("27");
    CHECK(user.campaign().log.size() > logged);
    CHECK_FALSE(combatOf(user.campaign())->fight.begun());

    clickWords("The pinned note", "Show the players");
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        if (const auto* screen = qobject_cast<const PlayersScreen*>(window)) {
            CHECK(screen->passage().startsWith("The wheel is turning"));
            CHECK(screen->passage().endsWith("a woman singing."));
        }
    }
}

TEST_CASE("An abbess is made in one form, and rolls from her card") {
    const Scratch home;
    User user(home, partyAlone());
    U::answering([] { U::press("Ctrl+Shift+O"); }, {[] {
                     U::choose("Kind", "Abbess");
                     U::choose("Nation", "Spanish");
                     U::click("OK");
                 }});
    CHECK(user.current().sex == Sex::Female);
    CHECK(utf8(U::find<QPlainTextEdit>("Secret")->toPlainText()) == (*user.current().persona)->secret);
    CHECK_SAYS(U::sees(), "Abbess, Spanish");
    CHECK(U::sees().find(" points") == std::string::npos);
    U::clickCell("Pools", "Empathy");
    U::enter("27");
    CHECK(user.campaign().log.at(user.campaign().log.size() - 1)->subjects.front().id == user.current().id);
}

TEST_CASE("An adventure is exported, imported into another campaign, and printed as a booklet") {
    const Scratch home;
    {
        User user(home, sampleWithSeed());
        U::press("Ctrl+6");
        U::click("Mission");
        U::answering([] { U::pick({"Export it"}); }, {U::naming(home / "comb.hmradv")});
    }
    const Scratch other;
    User user(other, partyAlone());
    U::answering([] { U::press("Ctrl+I"); }, {U::naming(home / "comb.hmradv"), [] {
                                                  CHECK_SAYS(U::sees(), "New fight: The mill at Grijó");
                                                  U::click("Import");
                                              }});
    CHECK_SAYS(U::sees(), "Drive the French from the mill");
    U::click("New");
    U::pick({"A ready adventure", "A Night at San Telmo"});
    CHECK_SAYS(U::sees(), "Hold the orchard wall");

    // macOS hands over a double-clicked file as an event.
    U::answering(
        [&] {
            QFileOpenEvent opened(textOf(home / "comb.hmradv"));
            QApplication::sendEvent(qApp, &opened);
            U::settle();
        },
        {[] {
            CHECK_SAYS(U::sees(), "New fight: The mill at Grijó");
            U::click("Cancel");
        }});

    REQUIRE(runProgram(HMR_APP, {"--print", "adventures", "--out", textOf(home / "comb.pdf"),
                                 textOf(home / "comb.hmradv")})
                .code == 0);
    for (const char* part :
         {"For the GM alone", "Colonel Harcourt is shaving", "Voltigeur picket", "under the millstone"}) {
        CHECK_SAYS(textOfPdf(home / "comb.pdf"), part);
    }
}

TEST_CASE("A player's file offers only a player's pages") {
    const Scratch home;
    User user(home);
    U::click("Build my character");
    CHECK(offersPage("Characters"));
    CHECK_FALSE((offersPage("Combat") || offersPage("Realms") || offersPage("More games…")));
}

TEST_CASE("A campaign offers only the companion games that it uses") {
    const Scratch home;
    const User gm(home, partyAlone());
    CHECK(offersPage("Combat"));
    CHECK_FALSE(offersPage("Warbands"));
    U::click("More games");
    U::click("Open Warbands");
    CHECK(offersPage("Warbands"));
    U::press("Ctrl+1");
    CHECK_FALSE(offersPage("Warbands"));
}

TEST_CASE("Only the men who are ticked rest, and a message covers no button") {
    const Scratch home;
    Campaign campaign = partyAlone();
    for (const Character* man : Campaign(campaign).roster.party()) {
        campaign.roster.edit(man->id, [](Character& hurt) { hurt.wounds[LocationId{"torso"}].killing = 1; });
    }
    User user(home, campaign);
    U::answering([] { U::press("Ctrl+T"); }, {[] {
                     U::fill("Days", "7");
                     U::click("The app makes the rolls");
                     U::click("Dobbs");
                     U::click("Let it pass");
                 }});
    const auto party = user.campaign().roster.party();
    CHECK(party[0]->wounds.at(LocationId{"torso"}).killing == 1);
    CHECK(party[1]->wounds.at(LocationId{"torso"}).killing == 0);

    U::press("Ctrl+Z");
    const auto* message = U::find<QWidget>("toast");
    const QRect covered(message->mapTo(user.window.get(), QPoint()), message->size());
    for (const auto* each : user.window->findChildren<QAbstractButton*>()) {
        CHECK_FALSE((each->isVisible() &&
                     covered.intersects({each->mapTo(user.window.get(), QPoint()), each->size()})));
    }
}

TEST_CASE(
    "A mission's next roll takes the dice bar's letters at once, and keeps its skill through Dice only") {
    const Scratch home;
    User user(home, storage::sampleCampaign());
    U::clickCell("Open missions", "The Moura");
    for (int step = 0; step < 3; ++step) {
        U::press("Return");
    }
    const auto roll = [] { return U::find<SpanLabel>("terms")->text(); };
    const QString called = roll();
    const QString who = U::find<SpanLabel>("headline")->text().section(',', 0, 0);
    U::press("W");
    U::pick({"Dice only"});
    CHECK(roll() != called);
    U::press("W");
    U::pick({who});
    CHECK(roll() == called);
}

TEST_CASE("Ctrl+U leaves a draft's name alone, and says what he needs") {
    const Scratch home;
    User user(home, partyAlone());
    U::press("Ctrl+Shift+N");
    U::click("Next");
    U::fill("Name", "Jack Bull");
    U::press("Ctrl+U");
    CHECK(user.current().name == "Jack Bull");
    CHECK_SAYS(U::sees(), "He is still a draft");
    U::press("Ctrl+1");
    U::click("At a glance");
    CHECK_SAYS(U::sees(), "Bull is still a draft");
}

TEST_CASE("Beginning a mission puts its briefing on the players' screen, and opens none that is closed") {
    const Scratch home;
    User user(home, partyAlone());
    const bool open = GENERATE(true, false);
    U::press("Ctrl+Shift+M");
    U::press("Space");
    if (open) {
        U::press("Ctrl+Shift+P");
    }
    U::click("Begin, and show the briefing");
    const QWidgetList windows = QApplication::topLevelWidgets();
    CHECK(std::ranges::count_if(windows, [](const QWidget* window) {
              const auto* screen = qobject_cast<const PlayersScreen*>(window);
              return screen != nullptr && screen->isVisible() && screen->passage().contains("says");
          }) == (open ? 1 : 0));
}

TEST_CASE("Enter goes through a ready adventure scene by scene") {
    const Scratch home;
    User user(home, partyAlone());
    U::press("Ctrl+6");
    U::click("New");
    U::pick({"A ready adventure", "A Night at San Telmo"});
    const auto challenge = [&](int index) {
        return noteOfKind(user.campaign(), Note::Kind::Mission).mission.challenges.at(index);
    };
    const auto open = [] { return U::find<QLineEdit>("Title")->text(); };
    U::press("Ctrl+D");
    U::press("Return");
    CHECK_SAYS(U::sees(), "Next: Read “Vespers”");
    U::press("Return");
    CHECK(open() == "Vespers");

    // Enter goes on after a button is clicked or the editor is closed, and presses nothing again.
    U::answering([] { U::click("Delete"); }, {U::pressing("Cancel")});
    U::press("Return");
    CHECK(user.window->session().play().pending(Viewer::gm()) != nullptr);
    U::press("Escape");
    U::press("Ctrl+E");
    U::press("Ctrl+E");
    U::press("Return");
    CHECK(user.window->session().play().pending(Viewer::gm()) != nullptr);
    U::press("Escape");

    // Dice that were meant for one of the scene's own rolls do not decide the challenge.
    clickWords("The note", "Body + Athletics");
    U::enter("29");
    U::enter("29");
    CHECK_FALSE(challenge(0).won);
    U::press("Return");
    U::enter("29");
    CHECK(challenge(0).won == true);
    CHECK(open() == "Vespers");
    U::press("Return");
    CHECK(open() == "Midnight");
    U::clickCell("Challenges", "Hold the orchard wall", 1);
    U::pick({"Lost"});
    U::press("Return");
    CHECK(open() == "Lauds");
    U::press("Return");
    U::enter("30");
    U::press("Return");
    CHECK(open() == "Dawn");
    U::press("Return");
    U::press("Q");
    U::pick({"End"});
    U::enter("1");
    CHECK(open() == "Dawn");
    const NoteId dawn = challenge(3).scene.value();
    user.window->session().perform(editNote(dawn, "date it", [](Note& note) { note.date = Moment{}; }));
    U::press("Return");
    CHECK(user.campaign().journal->find(dawn)->done);
    CHECK(open() == "A Night at San Telmo");
    CHECK(noteOfKind(user.campaign(), Note::Kind::Mission).mission.achieved == true);

    // A scene that is deleted leaves its challenge, and a file that still opens.
    REQUIRE(user.window->session().perform(deleteNote(*challenge(0).scene)));
    CHECK_FALSE(challenge(0).scene);
    CHECK(storage::readCampaign(bytesOf(user.campaign())));
}

TEST_CASE("A challenge that is played out of order opens its scene") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    U::clickCell("Open missions", "The Moura");
    U::press("Return");
    U::clickCell("Challenges", "Bargain");
    CHECK(U::find<QLineEdit>("Title")->text() == "3. The pond");
    U::enter("30");
    CHECK(noteOfKind(user.campaign(), Note::Kind::Mission).mission.challenges.at(2).won == true);
}

} // namespace

} // namespace hmr::ui
