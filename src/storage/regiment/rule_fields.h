#pragma once

#include "rules/regiment/regiment_rules.h"
#include "storage/form.h"
#include "storage/reader.h"

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Operation> = "siege assault defence field_operations";
template <>
inline constexpr std::string_view enumNames<Echelon> = "army division brigade regiment battalion";
template <>
inline constexpr std::string_view enumNames<Office> = "line commander adjutant";
template <>
inline constexpr std::string_view enumNames<RegimentInfo::Arm> = "foot cavalry naval";

void describe(auto& io, Is<FourModifiers> auto& modifiers) {
    io.field("death", modifiers.death, {-20, 20});
    io.field("mention", modifiers.mention, {-20, 20});
    io.field("promotion", modifiers.promotion, {-20, 20});
    io.field("crowns", modifiers.crowns, {-20, 20});
}

inline void describe(Reader& io, RegimentInfo& info) {
    describeRow(io, info);
    io.field("brigade", info.brigade);
    io.field("friendly", info.friendly);
    io.field("enemy", info.enemy);
    io.field("weapon", info.weapon);
    io.need("arm", info.arm);
    io.need("column", info.column, {1, 11});
    io.need("least_level", info.leastLevel, {1, 99});
    io.field("admission", info.admission, {-20, 20});
    io.field("vetted", info.vetted);
    io.field("modifiers", info.modifiers);
    io.field("note", info.note);
}

inline void describe(Reader& io, BrigadeInfo& info) {
    describeRow(io, info);
    io.field("status", info.status, {0, 100});
    io.field("sent_on", info.sentOn, {1, 6});
    io.field("missions", info.missions);
    io.field("frontier", info.frontier);
}

inline void describe(Reader& io, Grade& grade) {
    describeRow(io, grade);
    io.need("rank", grade.rank);
    io.field("naval_rank", grade.navalRank);
    io.field("level", grade.level, {1, 99});
    io.field("price", grade.price, {0, 9999});
    io.field("pay", grade.pay, {0, 9999});
    io.field("status", grade.status, {0, 999});
    io.field("places", grade.places, {1, 99});
    io.field("years", grade.years, {0, 99});
    io.field("horses", grade.horses, {0, 99});
    io.field("modifiers", grade.modifiers);
    io.field("naval_modifiers", grade.navalModifiers);
}

inline void describe(Reader& io, PostInfo& info) {
    describeRow(io, info);
    io.need("echelon", info.echelon);
    io.need("office", info.office);
    io.field("least_grade", info.leastGrade);
    io.field("modifiers", info.modifiers);
    io.field("no_promotion", info.noPromotion);
}

void describe(auto& io, Is<BattleFortune> auto& fortune) {
    io.field("death", fortune.death, {0, 20});
    io.field("mention", fortune.mention, {0, 20});
    io.field("promotion", fortune.promotion, {0, 20});
    io.field("crowns", fortune.crowns, {0, 20});
    io.field("plunder_dice", fortune.plunderDice, {0, 20});
    io.field("plunder_times", fortune.plunderTimes, {0, 1000});
}

void describe(auto& io, Is<CommanderEffect> auto& effect) {
    io.field("margin", effect.margin, {-5, 5});
    io.field("battalion", effect.battalion);
    io.need("modifiers", effect.modifiers);
}

void describe(auto& io, Is<SummerTables::Organisation> auto& organisation) {
    io.field("divisions", organisation.divisions, {1, 9});
    io.field("armies", organisation.armies, {1, 9});
}

void describe(auto& io, Is<SummerTables> auto& tables) {
    io.field("organisation", tables.organisation);
    io.field("results", tables.results, {1, 6});
    io.field("fortunes", tables.fortunes);
    io.field("commands", tables.commands);
    io.field("effects", tables.effects);
}

void describe(auto& io, Is<CareerFigures> auto& figures) {
    io.need("ranker_level", figures.rankerLevel, {1, 99});
    io.need("gentleman_level", figures.gentlemanLevel, {1, 99});
    io.need("ranker_pay", figures.rankerPay, {0, 9999});
    io.need("volunteer_pay", figures.volunteerPay, {0, 9999});
    io.need("living_cost", figures.livingCost, {0, 99});
    io.need("lavish_cost", figures.lavishCost, {0, 99});
    io.need("lavish_status", figures.lavishStatus, {0, 99});
    io.need("rise_factor", figures.riseFactor, {1, 99});
    io.need("horse_price", figures.horsePrice, {0, 9999});
    io.need("groom_cost", figures.groomCost, {0, 99});
    io.need("horse_cost", figures.horseCost, {0, 99});
    io.need("cavalry_horses", figures.cavalryHorses, {0, 99});
    io.need("entry_steps", figures.entrySteps, {0, 99});
    io.need("mention_months", figures.mentionMonths, {0, 99});
    io.need("mention_status", figures.mentionStatus, {0, 99});
    io.need("usual_ability", figures.usualAbility, {1, 10});
    io.need("adjutant_margin", figures.adjutantMargin, {0, 10});
    io.need("good_result", figures.goodResult, {0, 6});
    io.need("bad_result", figures.badResult, {1, 7});
    io.need("learning_limit", figures.learningLimit, {0, 20});
    io.need("seasoned_ability", figures.seasonedAbility, {1, 99});
    io.need("seasoned_quarters", figures.seasonedQuarters, {0, 4});
    io.need("academy_below", figures.academyBelow, {0, 99});
    io.need("academy_quarters", figures.academyQuarters, {0, 40});
    io.need("poltroonery_bands", figures.poltrooneryBands, {0, 99});
    io.need("even_chance", figures.evenChance, {1, 7});
    io.need("captive_months", figures.captiveMonths, {1, 99});
    io.need("illness_on", figures.illnessOn, {1, 7});
    io.need("ransom_per_level", figures.ransomPerLevel, {0, 9999});
    io.need("strong_body", figures.strongBody, {1, 10});
    io.need("most_counted", figures.mostCounted, {0, 99});
    io.need("many_rescuers", figures.manyRescuers, {1, 99});
    io.need("escape_bands", figures.escapeBands, {0, 99});
    io.need("rescue_bands", figures.rescueBands, {0, 99});
    io.need("rescue_deaths", figures.rescueDeaths, {2, 13});
    io.need("ambush_capture", figures.ambushCapture, {2, 13});
    io.need("treachery_bands", figures.treacheryBands, {0, 99});
    io.need("notable_level", figures.notableLevel, {1, 99});
}

void describe(auto& io, Is<CareerNames> auto& names) {
    io.need("tactics", names.tactics);
    io.field("ranks", names.ranks);
    io.need("last_subaltern", names.lastSubaltern);
    io.need("field_officer", names.fieldOfficer);
    io.need("colonel", names.colonel);
    io.need("nation", names.nation);
}

} // namespace hmr::storage
