#pragma once

#include "rules/character/character.h"
#include "rules/character/keys.h"
#include "rules/character/service.h"
#include "rules/regiment/army.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

using BrigadeId = Key<struct BrigadeTag>;
using GradeId = Key<struct GradeTag>;

enum class Operation { Siege, Assault, Defence, FieldOperations };
enum class Echelon { Army, Division, Brigade, Regiment, Battalion };
enum class Office { Line, Commander, Adjutant };

/// Added to the 2d6 numbers needed: more is safer for death, and less is better for the rest.
struct FourModifiers {
    int death = 0;
    int mention = 0;
    int promotion = 0;
    int crowns = 0;
};

struct RegimentInfo {
    enum class Arm { Foot, Cavalry, Naval };

    RegimentId id;
    std::string name;
    std::optional<BrigadeId> brigade;
    std::optional<RegimentId> friendly;
    std::optional<RegimentId> enemy;
    std::string weapon;
    Arm arm = Arm::Foot;
    /// The regiment's column of the tables of pay and prices.
    int column = 1;
    int leastLevel = 1;
    /// The d6 score needed at the regiment's lowest social level and at the next. It falls by one for every
    /// two further levels. If the list is empty, the regiment takes anyone.
    std::vector<int> admission;
    /// If true, the referee decides whether a man meets the regiment's requirements.
    bool vetted = false;
    FourModifiers modifiers;
    /// A note on what the tables leave out, and is therefore our ruling.
    std::string note;
    bool retired = false;
};

struct BrigadeInfo {
    BrigadeId id;
    std::string name;
    /// The monthly status for the holders of the brigade's appointments.
    int status = 0;
    /// The commitments that send the brigade, and its mission for each deployment.
    std::vector<int> sentOn;
    std::vector<Operation> missions;
    /// True for a lone regiment that is under no division.
    bool frontier = false;
    bool retired = false;
};

/// A commissioned rank. Its lists are indexed by a regiment's column; a short list's last figure covers the
/// rest.
struct Grade {
    GradeId id;
    std::string name;
    RankId rank;
    /// The equivalent naval rank, or none if the Navy has no such step.
    std::optional<RankId> navalRank;
    std::vector<int> level;
    std::vector<int> price;
    std::vector<int> pay;
    std::vector<int> status;
    /// How many officers of this grade a regiment has, if the number is limited.
    std::optional<int> places;
    int years = 0;
    int horses = 0;
    FourModifiers modifiers;
    std::optional<FourModifiers> navalModifiers;
    bool retired = false;
};

struct PostInfo {
    PostId id;
    std::string name;
    Echelon echelon = Echelon::Regiment;
    Office office = Office::Line;
    std::optional<GradeId> leastGrade;
    /// The modifiers of a surgeon or a chaplain, which add to his regiment's.
    FourModifiers modifiers;
    bool noPromotion = false;
    bool retired = false;
};

/// What a battle result offers a man: the 2d6 numbers before his modifiers, and the plunder.
struct BattleFortune {
    int death = 0;
    int mention = 0;
    int promotion = 0;
    std::optional<int> crowns;
    int plunderDice = 0;
    int plunderTimes = 0;
};

/// How a result bears on the commander who got it.
struct CommanderEffect {
    /// The margin over his superior's result: positive for at least that much better, negative for worse.
    int margin = 0;
    bool battalion = false;
    FourModifiers modifiers;
};

struct SummerTables {
    struct Organisation {
        std::vector<int> divisions;
        std::vector<int> armies;
    };

    /// Indexed by commitment.
    std::vector<Organisation> organisation;
    /// Indexed by effective ability, then by the die.
    std::vector<std::vector<int>> results;
    /// Each list is indexed by battle result.
    std::map<Operation, std::vector<BattleFortune>> fortunes;
    std::map<Echelon, FourModifiers> commands;
    std::vector<CommanderEffect> effects;
};

struct CareerFigures {
    int rankerLevel = 0;
    int gentlemanLevel = 0;
    int rankerPay = 0;
    int volunteerPay = 0;
    int livingCost = 0;
    int lavishCost = 0;
    int lavishStatus = 0;
    int riseFactor = 0;
    int horsePrice = 0;
    int groomCost = 0;
    int horseCost = 0;
    int cavalryHorses = 0;
    int entrySteps = 0;
    int mentionMonths = 0;
    int mentionStatus = 0;
    int usualAbility = 0;
    int adjutantMargin = 0;
    int goodResult = 0;
    int badResult = 0;
    int learningLimit = 0;
    int seasonedAbility = 0;
    std::vector<int> seasonedQuarters;
    int academyBelow = 0;
    int academyQuarters = 0;
    std::vector<int> poltrooneryBands;
    int evenChance = 0;
    int captiveMonths = 0;
    int illnessOn = 0;
    int ransomPerLevel = 0;
    int strongBody = 0;
    int mostCounted = 0;
    int manyRescuers = 0;
    std::vector<int> escapeBands;
    std::vector<int> rescueBands;
    std::vector<int> rescueDeaths;
    int ambushCapture = 0;
    std::vector<int> treacheryBands;
    int notableLevel = 0;
};

/// The rows of other tables that the rules name.
struct CareerNames {
    SkillId tactics;
    /// The steps by which a man rises in the ranks.
    std::vector<RankId> ranks;
    GradeId lastSubaltern;
    GradeId fieldOfficer;
    GradeId colonel;
    NationId nation;
};

struct RegimentRules {
    std::vector<RegimentInfo> regiments;
    std::vector<BrigadeInfo> brigades;
    /// The grades, from Ensign upwards.
    std::vector<Grade> grades;
    std::vector<PostInfo> posts;
    SummerTables summer;
    CareerFigures figures;
    CareerNames names;
};

} // namespace hmr
