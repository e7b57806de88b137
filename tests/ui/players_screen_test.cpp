#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/round.h"
#include "rules/combat/wounding.h"
#include "rules/commands/characters.h"
#include "rules/commands/combat.h"
#include "rules/commands/ground.h"
#include "rules/commands/journal.h"
#include "support/arena.h"
#include "support/catch.h"
#include "ui/user.h"
#include "ui/widgets/pictures.h"

#include <QApplication>
#include <QBuffer>
#include <QImage>
#include <QPainter>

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

const PlayersScreen* openScreen() {
    const auto windows = QApplication::topLevelWidgets();
    return qobject_cast<PlayersScreen*>(
        *std::ranges::find(windows, QString("playersScreen"), &QWidget::objectName));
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
    CHECK_SAYS(playersViewOf(ambush.campaign()).lastResult, "takes a stranger in the left leg");
    SECTION("a hidden enemy, and his rolls") {
        ambush.run([](const CombatDraft& draft) {
            addSoldiers(draft, byId(draft.characters.templates, TemplateId{"voltigeur"}), 1);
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

/// A picture of 200 by 100 yards whose east half, from 70 yards on, has this colour.
Command layPicture(const QColor& east) {
    QImage image(400, 200, QImage::Format_RGB32);
    image.fill(Qt::darkGreen);
    QPainter(&image).fillRect(200, 0, 200, 200, east);
    QBuffer stored;
    REQUIRE(image.save(&stored, "PNG"));
    return setBackdrop(Backdrop{{std::string(64, east == Qt::red ? 'a' : 'b')}, -30, -50, 0.5},
                       stored.data().toStdString());
}

/// The fog is clear up to 69 yards east, and the players' view reaches well past that.
struct Foggy : Ambush {
    Foggy() {
        play(layPicture(Qt::red));
        play(paintFog({{0, 0}, {49, 0}}, 20, true));
    }

    void addVoltigeurAt(Point place) {
        run([&](const CombatDraft& draft) {
            addSoldiers(draft, byId(draft.characters.templates, TemplateId{"voltigeur"}), 1);
            draft.fight().fighters.back().position = place;
        });
    }
};

TEST_CASE("The players' screen is the same picture whatever is under fog") {
    Foggy fight;
    if (GENERATE(false, true)) {
        fight.play(setOutlook(Outlook{{-20, -40}, {140, 40}}));
    }
    const QImage before = pictureOf(fight.campaign());
    SECTION("a man") {
        fight.addVoltigeurAt({75, 0});
    }
    SECTION("a wall") {
        fight.play(drawFeature({"wall"}, {{72, -10}, {72, 10}}));
    }
    SECTION("the fogged part of the picture") {
        fight.play(layPicture(Qt::blue));
    }
    CHECK(pictureOf(fight.campaign()) == before);
    fight.play(paintFog({{75, 0}}, 20, true));
    CHECK(pictureOf(fight.campaign()) != before);
}

TEST_CASE("The players' map is handed no pixel that is under fog") {
    Foggy fight;
    FogMask mask;
    const auto handed = [&] {
        const Pictures& pictures = mask.masked(*fight.view().fight.ground, fight.campaign().pictures);
        REQUIRE(pictures.size() == 1);
        return decodePicture(*pictures.begin()->second);
    };
    const QImage red = handed();
    CHECK(red.pixelColor(100, 100).green() > 2 * red.pixelColor(100, 100).red());
    fight.play(layPicture(Qt::blue));
    CHECK(handed() == red);
    fight.play(paintFog({{100, 0}}, 10, true));
    CHECK(handed().pixelColor(260, 100).blue() > 240);
}

TEST_CASE("The players' screen follows the men in sight, but never moves a locked view") {
    Foggy fight;
    fight.play(setFog(false));
    PlayersScreen screen;
    screen.show();
    const auto area = [&] {
        screen.display(playersViewOf(fight.campaign()));
        QApplication::processEvents();
        return screen.findChild<FightMap*>()->visibleArea();
    };
    fight.addVoltigeurAt({300, 0});
    CHECK(area().contains(300, 0));
    fight.play(lockOutlook(true, Outlook{{-10, -20}, {60, 20}}));
    const QRectF locked = area();
    CHECK_FALSE(locked.contains(300, 0));
    fight.addVoltigeurAt({-400, 200});
    fight.wound(1, "torso", {2, 0});
    CHECK(area() == locked);
}

TEST_CASE("The players' screen says who is rolling, unless the roll is secret") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    U::press("Ctrl+Shift+P");
    const auto described = [] { return utf8(openScreen()->accessibleDescription()); };
    CHECK(described().find(" rolls ") == std::string::npos);
    U::press("Ctrl+2");
    U::clickCell("Sense", "Sight");
    CHECK_SAYS(described(), shortName(user.current(), rules()) + " rolls ");
    SECTION("once it is made") {
        U::enter("27");
    }
    SECTION("a secret one") {
        U::press("X");
        U::pick({"In secret"});
    }
    CHECK(described().find(" rolls ") == std::string::npos);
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
    const PlayersScreen* screen = openScreen();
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

    U::click("Pictures");
    U::pick({"Show it"});
    CHECK_SAYS(U::sees(), "shows the picture");
    U::press("Ctrl+Shift+P");
    CHECK(U::sees().find("shows the picture") == std::string::npos);
}

TEST_CASE("The tokens on the players' map keep their share of the screen at every size") {
    const Ambush fight;
    PlayersScreen screen;
    screen.display(playersViewOf(fight.campaign()));
    screen.show();
    const auto shareAt = [&](int width) {
        screen.resize(width, width * 9 / 16);
        QApplication::processEvents();
        return dynamic_cast<TokenItem&>(*screen.findChild<FightMap*>()->items().front()).radius() / width;
    };
    CHECK(shareAt(640) == Approx(shareAt(1920)));
}

} // namespace

} // namespace hmr::ui
