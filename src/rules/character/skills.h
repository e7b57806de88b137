#pragma once

#include "rules/character/character_rules.h"
#include "rules/dice/pool.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// Returns the skill's name, such as "Dodge", "Language: French".
std::string nameOf(const SkillRef& ref, const CharacterRules& rules);
/// Returns the skill with this name, id or other spelling: "dodge", "Vigour", "Language: French".
std::optional<SkillRef> skillNamed(std::string_view name, const CharacterRules& rules);
std::optional<Stat> statNamed(std::string_view name);

Stat usualStat(const SkillRef& ref, const CharacterRules& rules);

/// Returns the character's training in the skill, which is level 0 if he has none.
Training trainingIn(const Character& character, const SkillRef& ref);

/// Sets the training, and lists the skill on the sheet even at level 0.
void train(Character& character, Training training, const CharacterRules& rules);
void setLevel(Character& character, const SkillRef& ref, int level, const CharacterRules& rules);
void forget(Character& character, const SkillRef& ref);
void setStat(Character& character, Stat stat, int level);

bool isNativeLanguage(const Character& character, const SkillRef& ref, const CharacterRules& rules);

/// True if the character has a Master Die in the skill, either bought or free with his native language.
bool hasMasterDie(const Character& character, const SkillRef& ref, const CharacterRules& rules);

/// Returns the skills that his sheet shows under a stat, by name.
std::vector<SkillRef> listedSkills(const Character& character, Stat stat, const CharacterRules& rules);

/// Returns the character's current Stat + Skill, before situational modifiers.
PoolDraft skillDraft(const Character& character, Stat stat, const std::optional<SkillRef>& ref,
                     const CharacterRules& rules);

/// Returns the pool that his sheet shows: the usual stat, and no wounds.
Pool sheetPool(const Character& character, const SkillRef& ref, const CharacterRules& rules);

/// Returns the pool for a roll that a rule names, with the bonuses that the occasion claims.
Pool occasionPool(const Character& character, const StatAndSkill& roll, std::string_view occasion,
                  const CharacterRules& rules);
const StatAndSkill& repairRoll(ReputationKind kind, const CharacterRules& rules);

/// Returns the stat that caps each Reputation of this kind, and is his starting allowance.
constexpr Stat capStat(ReputationKind kind) {
    return kind == ReputationKind::Personal ? Stat::Charm : Stat::Command;
}

} // namespace hmr
