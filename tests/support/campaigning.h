#pragma once

#include "support/catch.h"
#include "support/iberia.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace hmr {

/// Portugal and Spain, with an army of two battalions each at Talavera, and one gentleman in the party.
class Campaigning : public Iberia {
public:
    Campaigning() {
        Character man = soldier("volunteer", "Arthur Vane");
        man.id = officer;
        man.role = Role::Party;
        man.purse = *parseMoney("2000 crowns");
        play({"add", [man](Campaign& changed, Context&) { changed.roster.put(man); }});
        goToWar();
        for (const char* home : {"Beira", "Beira", "Leon", "Leon"}) {
            units.push_back(raise(home, {.strength = 4}));
        }
        ours = field(portugal, "Talavera");
        theirs = field(spain, "Talavera");
    }

    /// Makes the move. The app answers each prompt, unless its reason holds one of these words.
    void byApp(const MoveId& id, const Arguments& arguments = {},
               const std::map<std::string, std::string>& typed = {}) {
        app::Play game(document);
        Status going = game.start(Viewer::gm(), id, arguments);
        while (going && game.pending(Viewer::gm()) != nullptr) {
            const AnswerKey key = answerKeyOf(game.promptsFor(Viewer::gm()).front());
            const auto given = std::ranges::find_if(
                typed, [&](const auto& each) { return key.why.find(each.first) != std::string::npos; });
            going = given == typed.end() ? game.roll(Viewer::gm(), key)
                                         : game.answer(Viewer::gm(), key, given->second);
        }
        INFO(id.name << ": " << (going ? "" : going.error().text()));
        REQUIRE(going);
    }

    MoveId meeting(const char* name) const { return {Game::Realms, name, area("Talavera").id}; }

    MoveId result() const { return {{Game::Realms, "area", area("Talavera").id}, "realm.enter_battle"}; }

    const Battle& battle() const { return campaign().battles->back(); }

    void hit(CorpsId unit, int hits) {
        make({{Game::Battles, battle().id, UnitId{unit.bits}}, "battle.hits"}, {}, {hits});
    }

    /// Plays the skirmish on the table to its end, with the app's dice.
    void fightItOut() {
        byApp({Game::Skirmish, "skirmish.begin"});
        for (int step = 0; step < 400 && !campaign().skirmishes->all.back().ending; ++step) {
            const std::vector<Move> due = dueMoves(campaign(), Viewer::gm(), Game::Skirmish);
            REQUIRE_FALSE(due.empty());
            byApp(due.front().id);
        }
        REQUIRE(campaign().skirmishes->all.back().ending);
    }

    const Character& man() const { return campaign().roster.at(officer); }

    const Note& lastNote() const { return *campaign().journal->notes.back(); }

    const CharacterId officer = CharacterId::random();
    std::vector<CorpsId> units;
    FieldArmyId ours;
    FieldArmyId theirs;
};

} // namespace hmr
