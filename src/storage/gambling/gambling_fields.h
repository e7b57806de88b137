#pragma once

#include "rules/gambling/card_table.h"
#include "storage/combat/combat_fields.h"

namespace hmr::storage {

void describe(auto& io, Is<GamblingRules> auto& rules) {
    io.need("roll", rules.roll);
    io.need("usual_stake", rules.usualStake);
    io.need("stranger_dice", rules.strangerDice, aFace);
    io.need("cheating_dice", rules.cheatingDice, aFace);
}

void describe(auto& io, Is<Stranger> auto& stranger) {
    io.need("name", stranger.name);
    io.need("dice", stranger.dice, aRating);
    io.field("purse", stranger.purse);
}

void describe(auto& io, Is<Gambler> auto& gambler) {
    io.need("id", gambler.id);
    io.field("stranger", gambler.stranger);
    io.field("sitting_out", gambler.sittingOut);
    io.field("cheating", gambler.cheating, aRating);
    io.field("bonuses", gambler.bonuses);
    io.field("stake", gambler.stake);
    io.field("hindrance", gambler.hindrance);
    io.field("modifier", gambler.modifier, {-mostDiceInRoll, mostDiceInRoll});
    io.field("roll", gambler.roll);
    io.field("top", gambler.top, {0, dieFaces});
    io.field("share", gambler.share);
    io.field("total", gambler.total);
}

void describe(auto& io, Is<CardTable> auto& table) {
    io.field("seats", table.seats);
    io.field("stake", table.stake);
    io.field("hands_played", table.handsPlayed);
}

} // namespace hmr::storage
