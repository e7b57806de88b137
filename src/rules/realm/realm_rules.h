#pragma once

#include "core/ids.h"

#include <string>
#include <vector>

namespace hmr {

using BoonId = Key<struct BoonTag>;
using DignityId = Key<struct DignityTag>;

/// A provincial advantage.
struct Boon {
    BoonId id;
    std::string name;
    /// The percentage increases in infantry and cavalry points, and in artillery points.
    int troops = 0;
    int artillery = 0;
    /// How many battalions of the highest morale this advantage allows.
    int guards = 0;
    /// If true, skirmishers may be bought with infantry points, and light cavalry with cavalry points.
    bool skirmishers = false;
    bool lightCavalry = false;
    bool fortress = false;
    bool retired = false;
};

/// What a realm of some size may call itself.
struct Dignity {
    DignityId id;
    std::string name;
    int leastProvinces = 1;
    int mostProvinces = 1;
    std::string lord;
    std::string lady;
    std::string consort;
    /// The titles of the realm's highest nobles. If there are any, the capital's daughter is a princess.
    std::vector<std::string> peers;
    bool retired = false;
};

struct RealmFigures {
    std::vector<int> provincePoints;
    std::vector<int> smallPoints;
    std::vector<int> cityPoints;
    int smallAreas = 0;
    int borderShare = 0;
    int lowPopulation = 0;
    int primitiveIndustry = 0;
    int revoltNeeds = 0;
    int corruptUpTo = 0;
    std::vector<int> wildGeese;
    std::vector<int> battalionCost;
    std::vector<int> skirmisherCost;
    std::vector<int> lightCavalryCost;
    std::vector<int> discounts;
    int battalionGuns = 0;
    int eliteShare = 0;
    std::vector<int> cavalryCost;
    std::vector<int> artilleryCost;
    std::vector<int> calibreCost;
    std::vector<int> optionCost;
    int engineerPremium = 0;
    int navalPremium = 0;
    std::vector<int> reserveShares;
    std::vector<int> militiaDice;
    std::vector<int> militia;
    int portMasts = 0;
    int riverMasts = 0;
    std::vector<int> perMast;
    int mastsPerMarine = 0;
    std::vector<int> timbers;
    std::vector<int> shipHits;
    int exhaustion = 0;
    int crossedT = 0;
    std::vector<int> dowry;
    std::vector<int> loyalty;
    int brokenTreaty = 0;
    int siegeDays = 0;
    int fightDice = 0;
    std::vector<int> digging;
    std::vector<int> pointsPerInch;
    int mending = 0;
    std::vector<int> hitsToBreach;
    std::vector<int> embrasures;
    int engineersWorks = 0;
    std::vector<int> marchNeeds;
    std::vector<int> table;
    int passDice = 0;
};

struct RealmRules {
    std::vector<Boon> boons;
    std::vector<Dignity> dignities;
    RealmFigures figures;
};

} // namespace hmr
