#include "rules/campaign/combat_commands.h"
#include "rules/campaign/commands.h"
#include "rules/campaign/journal_commands.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/round.h"
#include "rules/combat/wounding.h"
#include "support/arena.h"
#include "support/catch.h"
#include "ui/user.h"

#include <QApplication>
#include <QImage>

#include <algorithm>
#include <string>

namespace hmr::ui {

namespace {

using U = User;

QImage pictureOf(const Campaign& campaign) {
    PlayersScreen screen;
    screen.display(playersViewOf(campaign));
    return screen.grab().toImage();
}

/// Two of the party against a Frenchman, with a shot already resolved.
struct Ambush : Arena {
    Ambush() : Arena({soldier("sergeant", "Maguire"), soldier("private", "Dobbs"), enemy("Jean")}, 2) {
        attack(0, 2, "musket");
        type(0, {"21"});
        finishRound();
    }

    static Character enemy(const std::string& name) {
        Character character = soldier("french_line", name);
        character.role = Role::Other;
        return character;
    }

    void wound(int who, const std::string& location, Wound damage) {
        run([&](const CombatDraft& draft) { hurt(draft, id(who), {location}, damage); });
    }
};

TEST_CASE("The players' screen is the same picture with and without what they must not see") {
    Ambush ambush;
    const QImage before = pictureOf(ambush.campaign());
    CHECK_SAYS(playersViewOf(ambush.campaign()).lastResult, "takes A stranger in the left leg");
    SECTION("a hidden enemy, and his rolls") {
        ambush.run([](const CombatDraft& draft) {
            addEnemies(draft, byId(draft.characters.templates, TemplateId{"voltigeur"}), 1);
            toggleFlag(draft, draft.fight().fighters.back().id, FighterFlag::Hidden);
        });
        ambush.roll({.roller = rollerFor(ambush.id(3), {{"stealth"}, {}}, rules())}, {"29"});
    }
    SECTION("an enemy's wounds") {
        ambush.wound(2, "torso", {3, 2});
    }
    SECTION("the GM's notes, and a secret roll") {
        ambush.play(editCharacter(ambush.id(0), "note", [](Character& character, const CharacterRules&) {
            character.gmNotes = "A spy";
        }));
        ambush.play(addNote(NoteId::random(), Note::Kind::Mission, "The traitor"));
        ambush.roll({.roller = rollerFor(ambush.id(0), {{"sight"}, {}}, rules()), .secret = true}, {"-"});
    }
    CHECK(pictureOf(ambush.campaign()) == before);
    ambush.wound(1, "torso", {1, 0});
    CHECK(pictureOf(ambush.campaign()) != before);
}

TEST_CASE("A dead man looks like a stunned one until the GM confirms it") {
    Ambush ambush;
    const int who = GENERATE(1, 2);
    ambush.wound(who, "head", {4, 0});
    const QImage stunned = pictureOf(ambush.campaign());
    ambush.wound(who, "head", {0, 4});
    REQUIRE(dead(ambush[who], rules()));
    CHECK(pictureOf(ambush.campaign()) == stunned);
    ambush.run(
        [&](const CombatDraft& draft) { setCondition(draft, ambush.id(who), {.ruledDead = true}, "dead"); });
    CHECK(pictureOf(ambush.campaign()) != stunned);
}

TEST_CASE("The players' screen opens from the window, keeps a prepared fight back, and shows a picture") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    U::press("Ctrl+Shift+P");
    const auto windows = QApplication::topLevelWidgets();
    const auto* screen = qobject_cast<PlayersScreen*>(
        *std::ranges::find(windows, QString("playersScreen"), &QWidget::objectName));
    REQUIRE(screen->isVisible());
    CHECK(screen->accessibleDescription().startsWith("The Peninsula"));
    U::press("Ctrl+4");
    U::press("Ctrl+Return");
    CHECK(screen->accessibleDescription().startsWith("Take the bridge at Misarela. Round 1 of 3"));
    U::press("Ctrl+6");
    U::clickCell("Notes", "The road");
    U::click("Pictures");
    U::pick({"Show it"});
    CHECK(screen->hasPicture());
    U::click("Take it off");
    CHECK_FALSE(screen->hasPicture());
}

} // namespace

} // namespace hmr::ui
