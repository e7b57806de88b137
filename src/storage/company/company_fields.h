#pragma once

#include "rules/company/company_rules.h"
#include "storage/character/character_fields.h"

#include <string_view>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Quality> = "might treasure influence territory sovereignty";
template <>
inline constexpr std::string_view enumNames<Company::Fate> = "standing dissolved conquered merged";
template <>
inline constexpr std::string_view enumNames<CompanyRules::Aim::Effect> = "none take seize boost raise repair";

void describe(auto& io, Is<Rating> auto& rating) {
    io.need("lasting", rating.lasting, aRating);
    io.field("used", rating.used, {0, 2 * highestRating});
    io.field("boost", rating.boost, aRating);
    io.field("next_boost", rating.nextBoost, aRating);
}

void describe(auto& io, Is<Asset> auto& asset) {
    io.need("id", asset.id);
    io.need("name", asset.name);
    io.field("when", asset.when);
    io.field("once", asset.once);
    io.field("spent", asset.spent);
}

void describe(auto& io, Is<Goal> auto& goal) {
    io.need("id", goal.id);
    io.need("text", goal.text);
    io.field("won", goal.won);
}

void describe(auto& io, Is<Member> auto& member) {
    io.need("id", member.id);
    io.field("character", member.character);
    io.field("name", member.name);
    io.field("rank", member.rank);
    io.field("remarks", member.remarks);
}

void describe(auto& io, Is<Carried> auto& carried) {
    io.need("from", carried.from);
    io.need("dice", carried.dice, {-dieFaces, dieFaces});
}

void describe(auto& io, Is<Company> auto& company) {
    io.need("id", company.id);
    io.need("name", company.name);
    io.field("players", company.players);
    io.field("shown", company.shown);
    io.field("fate", company.fate);
    io.need("qualities", company.qualities);
    io.field("raised", company.raised);
    io.field("lost", company.lost, {0, mostPoints});
    io.field("carried", company.carried);
    io.field("assets", company.assets);
    io.field("goals", company.goals);
    io.field("reputations", company.reputations);
    io.field("members", company.members);
}

void describe(auto& io, Is<CompanyRules::Aim> auto& aim) {
    io.need("id", aim.id);
    io.need("name", aim.name);
    io.need("goal", aim.goal);
    io.field("blocked_by", aim.blockedBy);
    io.field("effect", aim.effect);
    io.field("quality", aim.quality);
}

void describe(auto& io, Is<CompanyRules::Action> auto& action) {
    io.need("id", action.id);
    io.need("name", action.name);
    io.need("pool", action.pool);
    io.field("answers", action.answers);
    io.field("aims", action.aims);
    io.field("origin", action.origin);
}

void describe(auto& io, Is<CompanyRules::Place> auto& place) {
    io.need("ranks", place.ranks);
    io.need("count", place.count, {0, 1000});
}

void describe(auto& io, Is<CompanyRules> auto& rules) {
    io.need("highest_quality", rules.highestQuality, aRating);
    io.need("highest_raise", rules.highestRaise, aRating);
    io.need("least_sovereignty", rules.leastSovereignty, aRating);
    io.need("most_deeds", rules.mostDeeds, aRating);
    io.need("asset_dice", rules.assetDice, aRating);
    io.need("asset_dice_once", rules.assetDiceOnce, aRating);
    io.need("stranger_dice", rules.strangerDice, aRating);
    io.need("skirmish_dice", rules.skirmishDice, {-dieFaces, dieFaces});
    io.need("actions", rules.actions);
    io.need("establishment", rules.establishment);
}

} // namespace hmr::storage
