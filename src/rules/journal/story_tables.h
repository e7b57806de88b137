#pragma once

#include "rules/character/creation_tables.h"
#include "rules/journal/mission.h"

#include <optional>
#include <string>
#include <vector>

// The tables from which one roll makes a person, a place or a mission. They are all our own.

namespace hmr {

using PersonKindId = Key<struct PersonKindTag>;
using SiteId = Key<struct SiteTag>;

struct PersonKind {
    PersonKindId id;
    std::string name;
    /// The height of the set that makes one.
    int height = 1;
    std::optional<Sex> sex;
    /// How the name is written, with `{given}` and `{surname}` in it. It is empty for the usual way.
    std::string style;
    /// The usual nations. With none, he is of the country that the party is in.
    std::vector<NationId> nations;
    std::optional<RankId> rank;
    Money purse;
    std::vector<WeaponId> weapons;
    Package package;
    bool retired = false;
};

/// A kind of place.
struct Site {
    SiteId id;
    /// What it is called, with `{village}` in it.
    std::string name;
    int height = 1;
    Key<struct ReadyGroundTag> ground;
    bool retired = false;
};

/// One sentence or two that a roll may pick.
struct StoryLine {
    /// A `Degree` is picked by the widest set's width, and a `Loose` line by a loose die's face.
    enum class Use { Look, Manner, Want, Secret, Degree, Loose, ReputationHook, ProblemHook };

    Key<struct StoryLineTag> id;
    /// The words themselves.
    std::string name;
    Use use = Use::Look;
    int face = 0;
    /// The id of the one kind of person or place that it suits, or empty for any.
    std::string of;
    bool retired = false;
};

/// The outline of a mission. Its words may have `{patron}`, `{other}`, `{foe}`, `{site}` and `{village}`.
struct Plot {
    struct Part {
        PersonKindId kind;
        std::optional<NationId> nation;
    };

    struct Scene {
        /// The least width that brings it into the mission.
        int width = 2;
        std::string name;
        Challenge::Kind kind = Challenge::Kind::Roll;
        std::string roll;
        std::string text;
    };

    Key<struct PlotTag> id;
    std::string name;
    int height = 1;
    SiteId site;
    Part patron;
    Part other;
    Part foe;
    TemplateId enemy;
    std::string enemyName;
    /// If true, the party holds the place and the enemy comes to it.
    bool held = false;
    std::string goal;
    std::string briefing;
    std::string truth;
    /// What the party hears of it when a lesser set has its height.
    std::string rumour;
    /// The last scene is decisive.
    std::vector<Scene> scenes;
    bool retired = false;
};

struct StoryFigures {
    int dice = 0;
    /// These three go by the width, from 2 upwards.
    std::vector<int> days;
    std::vector<int> xp;
    std::vector<Money> pay;
    /// The enemy is the strongest against which the forecast gives the party this percentage of wins.
    int fightChance = 0;
    /// The most of the party, in percent, whom the forecast may expect a rolled fight to kill.
    int fightDeaths = 0;
    int skirmishChance = 0;
    /// The enemy's number when there is no party to size it for.
    int usualEnemies = 0;
    std::vector<std::string> portugueseVillages;
    std::vector<std::string> spanishVillages;
};

struct StoryTables {
    StoryFigures figures;
    std::vector<PersonKind> kinds;
    std::vector<StoryLine> personLines;
    std::vector<Site> sites;
    std::vector<StoryLine> placeLines;
    std::vector<Plot> plots;
    std::vector<StoryLine> missionLines;
};

} // namespace hmr
