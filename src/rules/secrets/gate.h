#pragma once

#include "rules/campaign/campaign.h"
#include "rules/campaign/rulebook.h"
#include "rules/character/roster.h"

#include <optional>

namespace hmr {

/// Whoever will read an output.
struct Viewer {
    enum class Kind { Gm, Table, Player };

    Kind kind = Kind::Table;
    /// The character whom a `Player` plays.
    std::optional<CharacterId> character;
    /// A fight that the GM has let the players see before it begins.
    std::optional<FightId> revealed;

    static Viewer gm() { return {Kind::Gm}; }

    static Viewer table() { return {Kind::Table}; }

    static Viewer playerOf(CharacterId id) { return {Kind::Player, id}; }
};

/// Returns the campaign as this viewer may know it. Everything that leaves the GM's window is made from
/// this. It copies only what may pass, so a new field or event is secret until it is listed.
Campaign viewFor(const Campaign& campaign, const Viewer& viewer);

/// Returns the events that `data/campaign/disclosure.json` lets pass, without the names of strangers.
Log logForPlayers(const Campaign& campaign);

/// Returns a rule's own words with each name that the players do not know replaced.
std::string withNamesKnown(std::string words, const Campaign& campaign);

/// Returns the event as it goes into the log, with its game session and how well the players then knew each
/// subject. To show someone later therefore reveals nothing that he did before.
Event asLogged(Event event, const Campaign& before, const Campaign& after);

/// Returns the changes to the tables that may pass the gate with these characters. A creature, and the
/// weapons and skills that only creatures have, pass only with a character who has them.
TableEdits tablesFor(const Roster& seen, const RulesInForce& rules);

} // namespace hmr
