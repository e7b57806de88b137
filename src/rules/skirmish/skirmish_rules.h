#pragma once

#include "rules/character/keys.h"

#include <string>
#include <vector>

namespace hmr {

using EnemyTroopId = Key<struct EnemyTroopTag>;

struct SkirmishRules {
    struct Sample {
        std::string name;
        int difficulty = 0;
    };

    /// An enemy commander, and the width that rolls him.
    struct Leader {
        std::string name;
        int width = 0;
        int dice = 0;
    };

    struct Troop {
        EnemyTroopId id;
        std::string name;
        std::vector<WeaponId> ranged;
        std::vector<WeaponId> melee;
    };

    int baseThreat = 0;
    int threatPerBox = 0;
    int leastDifficulty = 0;
    int mostDifficulty = 0;
    int mostModifier = 0;
    int baseEnemyDice = 0;
    /// On this many faces of a die, a hit shakes a man instead.
    int frightFaces = 0;
    int shakenRecovery = 0;
    int triumphFactor = 0;
    int obstacleDice = 0;
    int minutesPerRound = 0;
    int usualLeader = 0;
    int forecastRalliesUnder = 0;
    StatAndSkill tactics;
    StatAndSkill rally;
    StatAndSkill discipline;
    StatAndSkill morale;
    /// The skills that a man can use to cross to a comrade.
    std::vector<SkillId> crossing;
    std::vector<Sample> samples;
    /// The enemy commanders, from worst to best.
    std::vector<Leader> leaders;
    std::vector<Troop> troops;

    /// House rules. The first three are the Merciful preset.
    bool enemyHitsOnlyOnWin = false;
    bool pairsOnlyShake = false;
    bool onlyFightersAttacked = false;
    bool opposedFinale = false;
    bool locationDie = false;
    bool moraleByWidth = false;
    bool oneTally = false;
};

} // namespace hmr
