#pragma once

#include "core/context.h"
#include "core/lookup.h"
#include "rules/character/roster.h"
#include "rules/gambling/pot.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// A read-only view of the card table.
struct CardView {
    const Roster& roster;
    const CardTable& table;
    const CharacterRules& characters;
    const GamblingRules& rules;

    Money stake() const { return table.stake.value_or(rules.usualStake); }

    /// Returns the gamblers who are not sitting out.
    std::vector<const Gambler*> players() const;
    std::string nameOf(const Gambler& gambler) const;
    Money purseOf(const Gambler& gambler) const;
    Roller rollerOf(const Gambler& gambler) const;
    RollPrompt promptOf(const Gambler& gambler) const;
    /// Returns the next gambler who owes dice, or else a top die. The app rolls for anyone outside the party,
    /// unless the GM types his dice.
    const Gambler* nextUp() const;
    /// Returns how the pot would go, in the order of `players`, once all the dice are in.
    std::optional<Result<Sharing>> sharing() const;
};

/// The part of the campaign that the gambling rules may change.
struct GamblingDraft {
    Roster& roster;
    CardTable& table;
    const CharacterRules& characters;
    const GamblingRules& rules;
    Context& context;

    CardView view() const { return {roster, table, characters, rules}; }

    Gambler& seat(CharacterId id) const { return byId(table.seats, id); }
};

/// Takes the gambler's dice, replacing any earlier ones. After the last player, the app rolls for the rest.
void playHand(const GamblingDraft& draft, CharacterId who);
/// Asks for the gambler's highest die, which decides the hand when nobody has a set.
void askTopDie(const GamblingDraft& draft, CharacterId who);
/// Sets what the gambler takes from this pot, whatever the dice say. The other winners share the rest.
void adjustShare(const GamblingDraft& draft, CharacterId who, std::optional<Money> share);
/// Rolls for those outside the party if only they are left; or else moves the money, and clears the dice.
void proceed(const GamblingDraft& draft);

} // namespace hmr
