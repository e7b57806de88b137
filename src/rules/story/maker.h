#pragma once

#include "core/dice_source.h"
#include "rules/campaign/campaign.h"
#include "rules/dice/one_roll.h"
#include "rules/story/making.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// Reads the story's tables for one command, and adds what it makes to the campaign.
class Maker {
public:
    /// `what` is "a person", "a place" or "a mission". With it, the one roll is asked for.
    Maker(Campaign& campaign, Context& context, const std::optional<std::string>& what);

    DiceSource& dice() { return dice_; }

    const std::vector<Set>& sets() const { return roll_.sets; }

    /// Returns a row of the widest set's height. The user may swap it afterwards for another.
    template <class Row>
    Row rowFor(const std::vector<Row>& table) {
        const int height = sets().front().height;
        std::vector<Row> rows = onOffer(table);
        std::erase_if(rows, [&](const Row& row) { return row.height != height; });
        std::vector<std::string> names;
        for (const Row& row : rows) {
            names.push_back(row.name);
        }
        return rows.at(choose("kind", height, names));
    }

    /// Returns any one line of this use that suits the kind of person or place, or an empty string.
    std::string line(const std::vector<StoryLine>& table, StoryLine::Use use, const std::string& of = {});
    /// Returns a line for the widest set's width, or for the greatest width that the table has.
    std::string degree(const std::vector<StoryLine>& table);
    /// Returns a line for each loose die. The user may swap any of them afterwards.
    std::vector<std::string> looseLines(const std::vector<StoryLine>& table, const std::string& of = {});

    /// Adds the person to the roster. Each of his skills is `betterBy` above that of his kind.
    CharacterId addPerson(const PersonKind& kind, const PersonWanted& wanted, int betterBy = 0);

    /// Returns a village that no note is named for, if there is one.
    std::string village();
    /// Adds a note on the place, with a passage to read aloud and these lines for the GM.
    NoteId addPlace(const Site& site, const std::string& village, const std::vector<std::string>& details);

    /// Logs the roll, and what it has made.
    void report(const std::string& made) const;

private:
    int choose(const std::string& why, int face, const std::vector<std::string>& names);

    Campaign& campaign_;
    Context& context_;
    RollPrompt prompt_;
    OneRoll roll_;
    DiceSource dice_;
    /// Portugal or Spain, whichever more of the campaign's people are from.
    NationId country_;
};

// The enemy of a rolled mission is the strongest against which the forecast still favours the party. Each of
// these prepares its game without the party, who join when it is taken up.

/// A prepared game's id, and the party's forecast chance to win it, if there is a party.
template <class GameId>
struct Sized {
    GameId id;
    /// The number of men in the mob, or the skirmish's Difficulty.
    int size = 0;
    std::optional<double> chance;
};

/// Prepares a fight on the plot's ground against `leader` and a mob of his men.
Sized<FightId> prepareFight(Campaign& campaign, const Plot& plot, const std::string& name, CharacterId leader,
                            std::uint64_t seed);
Sized<SkirmishId> prepareSkirmish(Campaign& campaign, const std::string& objective, std::uint64_t seed);

} // namespace hmr
