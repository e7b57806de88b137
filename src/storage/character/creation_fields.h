#pragma once

#include "storage/character/table_fields.h"

namespace hmr::storage {

inline void describe(Reader& io, CreationRules::Budget& budget) {
    io.need("points", budget.points, {0, mostPoints});
    io.need("name", budget.name);
}

inline void describe(Reader& io, CreationRules::PartyAdvice& party) {
    io.need("officers", party.officers);
    io.need("sergeants", party.sergeants);
    io.need("large_party", party.largeParty);
    io.need("officers_in_large_party", party.officersInLargeParty);
}

inline void describe(Reader& io, CreationRules& rules) {
    io.need("budgets", rules.budgets);
    io.need("free_stat", rules.freeStat, aRating);
    io.need("stat_cost", rules.statCost, {1, 100});
    io.need("skill_cost", rules.skillCost, {1, 100});
    io.need("master_cost", rules.masterCost, {0, 100});
    io.need("master_needs", rules.masterNeeds, aRating);
    io.need("limit_at_creation", rules.limitAtCreation, aRating);
    io.need("limit_in_play", rules.limitInPlay, aRating);
    io.need("most_problems", rules.mostProblems);
    io.need("problem_xp", rules.problemXp, {0, mostPoints});
    io.need("stat_xp", rules.statXp, {0, 100});
    io.need("skill_xp", rules.skillXp, {0, 100});
    io.need("master_xp", rules.masterXp, {0, 100});
    io.need("party", rules.party);
}

inline void describe(Reader& io, Package& package) {
    io.field("stats", package.stats, aRating);
    io.field("skills", package.skills, aRating);
    io.field("advantages", package.advantages, aRating);
}

inline void describe(Reader& io, ReputationSeed& seed) {
    io.need("nature", seed.nature);
    io.need("party", seed.party);
}

inline void describe(Reader& io, Station& station) {
    io.need("rank", station.rank);
    io.need("troop", station.troop);
    io.need("personal", station.personal);
    io.need("institutional", station.institutional);
    io.field("kit", station.kit);
    io.field("purse", station.purse);
}

inline void describe(Reader& io, TemplateInfo& info) {
    describeRow(io, info);
    io.need("about", info.about);
    io.need("nation", info.nation);
    io.field("regiment", info.regiment);
    io.need("station", info.station);
    io.need("package", info.package);
}

inline void describe(Reader& io, CreatureInfo& info) {
    describeRow(io, info);
    io.need("about", info.about);
    io.need("package", info.package);
    io.field("expert", info.expert, aFace);
    io.field("master", info.master);
    io.need("weapons", info.weapons);
    io.need("body", info.body);
}

inline void describe(Reader& io, LifeStep& step) {
    io.need("name", step.name);
    io.need("story", step.story);
    io.need("package", step.package);
    io.field("rank", step.rank);
}

inline void describe(Reader& io, Career& career) {
    io.need("name", career.name);
    io.need("station", career.station);
    io.need("steps", career.steps);
}

inline void describe(Reader& io, OneRollTables& tables) {
    io.need("dice", tables.dice, {dieFaces + 1, mostDiceInRoll});
    io.need("starting_stat", tables.startingStat, aRating);
    io.need("careers", tables.careers);
    io.need("events", tables.events);
    io.need("spare_skills", tables.spareSkills);
}

} // namespace hmr::storage
