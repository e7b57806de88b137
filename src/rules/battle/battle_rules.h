#pragma once

#include "core/ids.h"

#include <string>
#include <vector>

namespace hmr {

using PowerId = Key<struct PowerTag>;

enum class Mettle { Guard, Veteran, Regular, Conscript };

/// One nation's distinctions.
struct PowerInfo {
    PowerId id;
    std::string name;
    /// How many figures give one die, in musketry and in infantry melee.
    int figuresPerDie = 2;
    int infantryMorale = 0;
    int lineMelee = 0;
    int dragoonMelee = 0;
    /// If true, the nation's cavalry lose a tied melee with cavalry of the French side.
    bool losesTies = false;
    /// The d6 that the nation's cavalry need to recall. At 0 they always do.
    int recall = 0;
    /// A column near the enemy forms line on a d6 up to this.
    int dropsIntoLine = 0;
    /// If true, a column that fails to close also forms line.
    bool lineOnFailure = false;
    bool ordreMixte = false;
    /// If true, the nation's square is a battalion masse.
    bool masse = false;
    Mettle usualMettle = Mettle::Regular;
    int usualSize = 1;
    bool retired = false;
};

struct BattleFigures {
    int columnMove = 0;
    int lineMove = 0;
    std::vector<int> squareMove;
    int mixteMove = 0;
    std::vector<int> lightCavalry;
    std::vector<int> heavyCavalry;
    std::vector<int> gunMoves;
    int generalMove = 0;
    int commandRange = 0;
    int musketRange = 0;
    int musketNeeds = 0;
    std::vector<int> fireShares;
    int denseTarget = 0;
    int openTarget = 0;
    std::vector<int> bands;
    std::vector<int> bandNeeds;
    int gunnersPerDie = 0;
    int heavyDice = 0;
    int spillInches = 0;
    int spillNeeds = 0;
    int arc = 0;
    int supportInches = 0;
    std::vector<int> morale;
    std::vector<int> moralePenalties;
    int generalMorale = 0;
    int shotBack = 0;
    int haltAt = 0;
    std::vector<int> failingToStand;
    std::vector<int> failingBeaten;
    int meleeNeeds = 0;
    int meleeFigures = 0;
    std::vector<int> meleeBonuses;
    std::vector<int> meleePenalties;
    int unbiddenInches = 0;
    int pursuitDice = 0;
    int heroicNeeds = 0;
    int nonsenseNeeds = 0;
    int retireDice = 0;
    std::vector<int> capturedDice;
    int cavalrySize = 0;
    int batterySize = 0;
    int menPerFigure = 0;
    std::vector<int> frontage;
    int breaksAt = 0;
    std::vector<int> skirmishModifiers;
};

struct BattleRules {
    std::vector<PowerInfo> powers;
    BattleFigures figures;
};

} // namespace hmr
