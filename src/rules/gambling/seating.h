#pragma once

#include "rules/gambling/play.h"

#include <string>

namespace hmr {

/// Seats a character, or deals him in again.
void seatCharacter(const GamblingDraft& draft, CharacterId who);

/// Seats those of the party who are present and fit to play.
void seatParty(const GamblingDraft& draft);
void seatStranger(const GamblingDraft& draft, CharacterId id, const std::string& name);
/// Removes a gambler. One who has won or lost tonight keeps his row, so that the totals still sum to zero.
void leaveTable(const GamblingDraft& draft, CharacterId who);
void setStake(const GamblingDraft& draft, Money stake);
void setPurse(const GamblingDraft& draft, CharacterId who, Money purse);
/// Logs the night's totals, and clears the table.
void endNight(const GamblingDraft& draft);

/// Before a character is deleted, a stranger of his name takes over his total.
void forgetGambler(CardTable& table, const Character& character, const CharacterRules& characters);

} // namespace hmr
