#pragma once

#include "rules/character/arms_tables.h"
#include "rules/character/character.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// Things gained together: a template's whole soldier, a step of a career, an event of a life.
struct Package {
    /// Levels added to the character's stats.
    std::map<Stat, int> stats;
    std::map<SkillRef, int> skills;
    std::map<AdvantageId, int> advantages;
};

/// A starting Reputation, rated as high as the character's stat allows.
struct ReputationSeed {
    std::string nature;
    std::string party;
};

/// Where a man stands when play begins.
struct Station {
    RankId rank;
    TroopId troop;
    ReputationSeed personal;
    ReputationSeed institutional;
    std::string kit;
    Money purse;
};

struct TemplateInfo {
    TemplateId id;
    std::string name;
    std::string about;
    NationId nation;
    std::string regiment;
    Station station;
    Package package;
    bool retired = false;
};

struct CreatureInfo {
    CreatureId id;
    std::string name;
    std::string about;
    Package package;
    /// The face of the creature's Expert Die in a skill.
    std::map<SkillId, int> expert;
    /// The skills in which the creature has a Master Die.
    std::vector<SkillId> master;
    std::vector<WeaponId> weapons;
    std::vector<LocationInfo> body;
    bool retired = false;
};

struct LifeStep {
    std::string name;
    std::string story;
    Package package;
    /// The new rank that this step brings, if any.
    std::optional<RankId> rank;
};

struct Career {
    std::string name;
    Station station;
    /// The steps from width 2 upwards. A wider set also gets all the earlier steps.
    std::vector<LifeStep> steps;
};

struct OneRollTables {
    int dice = 0;
    int startingStat = 0;
    /// The careers, indexed by the height of the set.
    std::vector<Career> careers;
    /// By face: the events that a waste die may stand for.
    std::vector<std::vector<LifeStep>> events;
    /// Where points go that would pass a limit of creation or buy an Advantage twice.
    std::vector<SkillId> spareSkills;
};

struct CreationRules {
    struct Budget {
        int points = 0;
        std::string name;
    };

    /// What the article advises for a party.
    struct PartyAdvice {
        int officers = 0;
        int sergeants = 0;
        int largeParty = 0;
        int officersInLargeParty = 0;
    };

    /// The first is the usual one.
    std::vector<Budget> budgets;
    int freeStat = 0;
    int statCost = 0;
    int skillCost = 0;
    int masterCost = 0;
    int masterNeeds = 0;
    int limitAtCreation = 0;
    int limitInPlay = 0;
    int mostProblems = 0;
    int problemXp = 0;
    /// In play, a level costs this many XP times the new level.
    int statXp = 0;
    int skillXp = 0;
    int masterXp = 0;
    PartyAdvice party;
};

} // namespace hmr
