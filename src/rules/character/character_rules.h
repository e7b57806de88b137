#pragma once

#include "rules/character/arms_tables.h"
#include "rules/character/creation_tables.h"
#include "rules/character/magician.h"
#include "rules/character/trait_tables.h"
#include "rules/dice/dice_rules.h"

#include <vector>

namespace hmr {

/// The stats and skills that particular rules call for.
struct NamedRolls {
    SkillId language;
    /// The skill that can wield any melee weapon.
    SkillId brawl;
    SkillId sorcery;
    StatAndSkill personalRepair;
    StatAndSkill institutionalRepair;
    StatAndSkill collapse;
    StatAndSkill bleeding;
};

struct Burdens {
    int dazedPenalty = 0;
    int feverPenalty = 0;
    int infectionDifficulty = 0;
    int mediumArmourDifficulty = 0;
    std::vector<SkillId> hamperedSkills;
};

/// Every table that a character is read against, including those of the topics that this one depends on.
struct CharacterRules {
    DiceRules dice;
    ReputationRules reputation;
    CreationRules creation;
    NamedRolls rolls;
    Burdens burdens;
    std::vector<SkillInfo> skills;
    std::vector<AdvantageInfo> advantages;
    std::vector<ProblemInfo> problems;
    std::vector<RankInfo> ranks;
    std::vector<NationInfo> nations;
    std::vector<WeaponInfo> weapons;
    std::vector<ArmourInfo> armour;
    std::vector<TroopInfo> troops;
    /// The human hit locations. Creatures have their own, so use `bodyOf`.
    std::vector<LocationInfo> body;
    std::vector<CreatureInfo> creatures;
    std::vector<TemplateInfo> templates;
    OneRollTables oneRoll;
    MagicRules magic;
    /// The campaign's magic settings.
    Witchery witchery;
};

} // namespace hmr
