#pragma once

#include "core/context.h"
#include "core/lookup.h"
#include "rules/character/roster.h"
#include "rules/gambling/pot.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// The card table as it stands, for questions.
struct CardView {
    const Roster& roster;
    const CardTable& table;
    const CharacterRules& characters;
    const GamblingRules& rules;

    Money stake() const { return table.stake.value_or(rules.usualStake); }

    /// Those who are not sitting out.
    std::vector<const Gambler*> players() const;
    std::string nameOf(const Gambler& gambler) const;
    Money purseOf(const Gambler& gambler) const;
    Roller rollerOf(const Gambler& gambler) const;
    RollPrompt promptOf(const Gambler& gambler) const;
    /// Whoever owes dice, or else a top die. The app rolls for anyone outside the party, unless the GM types
    /// his dice.
    const Gambler* nextUp() const;
    /// How the pot would go, in the order of `players`, once all the dice are in.
    std::optional<Result<Sharing>> sharing() const;
};

/// The slice of a campaign's draft that the gambling rules may change.
struct GamblingDraft {
    Roster& roster;
    CardTable& table;
    const CharacterRules& characters;
    const GamblingRules& rules;
    Context& context;

    CardView view() const { return {roster, table, characters, rules}; }

    Gambler& seat(CharacterId id) const { return byId(table.seats, id); }
};

/// Takes his dice, in place of any that he had. With the last player's, the app rolls for the rest.
void playHand(const GamblingDraft& draft, CharacterId who);
/// Nobody has a set, so his highest die is wanted.
void askTopDie(const GamblingDraft& draft, CharacterId who);
/// What he takes from this pot, whatever the dice say. The other winners share the rest.
void adjustShare(const GamblingDraft& draft, CharacterId who, std::optional<Money> share);
/// Rolls for those outside the party if only they are left; or else moves the money, and clears the dice.
void proceed(const GamblingDraft& draft);

} // namespace hmr
