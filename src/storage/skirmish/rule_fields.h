#pragma once

#include "rules/skirmish/skirmish_rules.h"
#include "storage/character/table_fields.h"
#include "storage/log/log_fields.h"
#include "storage/reader.h"

namespace hmr::storage {

inline void describe(Reader& io, SkirmishRules::Sample& sample) {
    io.need("name", sample.name);
    io.need("difficulty", sample.difficulty, aFace);
}

inline void describe(Reader& io, SkirmishRules::Leader& leader) {
    io.need("name", leader.name);
    io.need("width", leader.width, aRating);
    io.need("dice", leader.dice, aFace);
}

inline void describe(Reader& io, SkirmishRules::Troop& troop) {
    describeRow(io, troop);
    io.need("ranged", troop.ranged);
    io.need("melee", troop.melee);
}

inline void describe(Reader& io, SkirmishRules& rules) {
    io.need("base_threat", rules.baseThreat, aFace);
    io.need("threat_per_box", rules.threatPerBox, aRating);
    io.need("least_difficulty", rules.leastDifficulty, aFace);
    io.need("most_difficulty", rules.mostDifficulty, {rules.leastDifficulty, dieFaces});
    io.need("most_modifier", rules.mostModifier, aRating);
    io.need("base_enemy_dice", rules.baseEnemyDice, aRating);
    io.need("fright_faces", rules.frightFaces, aRating);
    io.need("shaken_recovery", rules.shakenRecovery, aRating);
    io.need("triumph_factor", rules.triumphFactor, aFace);
    io.need("obstacle_dice", rules.obstacleDice, aRating);
    io.need("minutes_per_round", rules.minutesPerRound, {1, 60});
    io.need("usual_leader", rules.usualLeader, aFace);
    io.need("forecast_rallies_under", rules.forecastRalliesUnder, aRating);
    io.need("tactics", rules.tactics);
    io.need("rally", rules.rally);
    io.need("discipline", rules.discipline);
    io.need("morale", rules.morale);
    io.need("crossing", rules.crossing);
    io.need("samples", rules.samples);
    io.need("leaders", rules.leaders);
    io.need("troops", rules.troops);
}

} // namespace hmr::storage
