#include "rules/campaign/references.h"
#include "support/catch.h"
#include "ui/user.h"
#include "ui/widgets/markdown_view.h"

#include <QImage>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRgb>
#include <QTextBlock>
#include <QTextTable>

#include <filesystem>

namespace hmr::ui {

namespace {

using U = User;

MarkdownView* reader() {
    return U::find<MarkdownView>("The note");
}

TEST_CASE("A note is written with a completed link, which survives renaming and leads both ways") {
    const Scratch home;
    User user(home);
    user.openSample();
    U::press("Ctrl+J");
    U::enter("Rumours");
    U::type("Ask [[ines");
    U::press("Return");
    U::type(" about [[Braga]].");
    const auto text = [] { return U::find<QPlainTextEdit>("Text")->toPlainText().toStdString(); };
    CHECK(text() == "Ask [[Inês de Sampaio]] about [[Braga]].");
    U::press("Ctrl+E");
    U::press("Right");
    U::press("Return");
    CHECK(user.current().name == "Inês de Sampaio");
    U::click("Particulars");
    U::fill("Name", "Dona Inês");
    U::clickCell("In the journal", "Rumours");
    CHECK(reader()->toPlainText() == "Ask Dona Inês about Braga.");
    reader()->setFocus();
    U::press("Right");
    U::press("Right");
    U::press("Return");
    CHECK(U::find<QLineEdit>("Title")->text() == "Braga");
    CHECK(reader()->toPlainText().contains("Linked from Rumours"));
    U::answering([] { U::click("Delete"); }, {[] {
                     CHECK_SAYS(U::sees(), "will lead nowhere: Rumours");
                     U::click("Delete");
                 }});
    U::press("Ctrl+Z");
    CHECK(U::find<QLineEdit>("Title")->text() == "Braga");
}

TEST_CASE("Markdown takes no HTML, and shows only the campaign's own pictures") {
    const Scratch home;
    QImage red(40, 40, QImage::Format_RGB32);
    red.fill(qRgb(255, 0, 0));
    REQUIRE(red.save(textOf(home / "red.png")));
    const auto showsRed = [] {
        const QImage shown = reader()->grab().toImage();
        for (int pixel = 0; pixel < shown.width() * shown.height(); ++pixel) {
            if (const QRgb colour = shown.pixel(pixel % shown.width(), pixel / shown.width());
                qRed(colour) > 245 && qGreen(colour) < 10) {
                return true;
            }
        }
        return false;
    };
    const User user(home);
    U::press("Ctrl+J");
    U::enter("Test");
    const QString path = textOf(home / "red.png");
    U::type("<b>bold</b> <img src=\"" + path + "\"> ![x](" + path + ") ![y](file://" + path + ")");
    CHECK(reader()->toPlainText().contains("<b>bold</b>"));
    CHECK_FALSE(showsRed());
    U::click("Pictures");
    U::answering([] { U::pick({"Add a picture"}); }, {U::naming(home / "red.png")});
    std::filesystem::remove(home / "red.png");
    U::settle();
    CHECK(showsRed());
}

TEST_CASE("The screen keeps a note's lines, cells and links") {
    const Scratch home;
    const User user(
        home, textOf(home.write("journal.hmr", contentsOf(HMR_TESTS_FOLDER "/inputs/journal-markdown.hmr"))));
    U::answering([] { U::press("Ctrl+K"); }, {[] { U::enter("Rations"); }});
    const QTextDocument& shown = *reader()->document();
    CHECK_SAYS(utf8(reader()->toPlainText()), "Sentries tonight:\nAmes\nBell\nCole\n");
    CHECK_SAYS(utf8(reader()->toPlainText()), "2*7 and 3*9. Signed <illegible>");
    CHECK(shown.find("Vimeiro").charFormat().fontStrikeOut());
    const QTextTable* rations = shown.find("Loaves").currentTable();
    CHECK(rations->cellAt(2, 1).firstCursorPosition().block().text().isEmpty());
    CHECK(rations->cellAt(2, 2).firstCursorPosition().block().text() == "3");
    const Campaign& campaign = user.campaign();
    std::string targets;
    for (const Piece& piece : piecesOf(campaign.journal->notes.front()->body, directoryOf(campaign))) {
        targets += piece.target ? directoryOf(campaign).find(*piece.target)->name + ";" : "";
    }
    CHECK(targets == "Évora;Évora;O'Hara's Inn;O'Hara's Inn;Évora;Évora;Évora;");
}

TEST_CASE("One key finds a note by its words, and runs a command") {
    const Scratch home;
    User user(home);
    user.openSample();
    const auto search = [](const QString& words) {
        U::answering([] { U::press("Ctrl+K"); }, {[words] { U::enter(words); }});
    };
    search("calls them PRAYERS");
    CHECK(U::find<QLineEdit>("Title")->text() == "Playing Inês");
    search("blood verse");
    CHECK(user.current().name == "Inês de Sampaio");
    search("start game");
    CHECK(user.campaign().clock.sitting == Clock::Sitting::Open);
    search("session 1 begins");
    CHECK_SAYS(U::sees(), "as far as the entry that was found");
}

TEST_CASE("The web of Reputations shows a crisis, and leads to anyone in it") {
    const Scratch home;
    User user(home);
    user.openSample();
    U::press("Ctrl+R");
    CHECK_SAYS(U::sees(), "Recklessly brave, 2, of which 2 damaged, Crisis");
    U::click("Capt. Lefèvre");
    CHECK(user.current().name == "Armand Lefèvre");
    U::press("Ctrl+R");
    U::click("The Light Company");
    CHECK(U::find<QLineEdit>("The Company’s name")->text() == "The Light Company");
    U::press("Ctrl+R");
    U::click("Marshal Soult");
    U::pick({"Start a note"});
    CHECK(U::find<QLineEdit>("Title")->text() == "Marshal Soult");
}

TEST_CASE("Every link in the sample leads somewhere") {
    const Campaign sample = storage::sampleCampaign();
    int links = 0;
    for (const Shared<Note>& note : sample.journal->notes) {
        for (const Passage* passage : {&note->body, &note->secrets}) {
            for (const Piece& piece : piecesOf(*passage, directoryOf(sample))) {
                INFO(piece.text);
                CHECK(piece.link == piece.target.has_value());
                links += piece.link ? 1 : 0;
            }
        }
    }
    CHECK(links > 20);
}

TEST_CASE("Enter does not press a button again just because it was clicked") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    User::press("Ctrl+6");
    User::clickCell("Notes", "Afterwards");
    User::click("Shown to the players");
    const std::string before = bytesOf(user.campaign());
    User::press("Return");
    CHECK(bytesOf(user.campaign()) == before);
}

} // namespace

} // namespace hmr::ui
