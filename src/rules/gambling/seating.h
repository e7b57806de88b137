#pragma once

#include "rules/gambling/play.h"

#include <string>

namespace hmr {

/// Seats a character, or deals him in again.
void seatCharacter(const Cards& cards, CharacterId who);
void seatStranger(const Cards& cards, CharacterId id, const std::string& name);
/// Someone who has won or lost tonight keeps his row, so that the totals still come to nothing.
void leaveTable(const Cards& cards, CharacterId who);
void setStake(const Cards& cards, Money stake);
void setPurse(const Cards& cards, CharacterId who, Money purse);
/// Logs the night's totals, and clears the table.
void endNight(const Cards& cards);

/// Before a character is deleted, a stranger of his name takes over his total.
void forgetGambler(CardTable& table, const Character& character, const CharacterRules& characters);

} // namespace hmr
