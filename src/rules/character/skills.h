#pragma once

#include "rules/character/character_rules.h"
#include "rules/dice/pool.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// "Dodge", "Language: French".
std::string nameOf(const SkillRef& ref, const CharacterRules& rules);
/// Returns the skill with this name, id or other spelling: "dodge", "Vigour", "Language: French".
std::optional<SkillRef> skillNamed(std::string_view name, const CharacterRules& rules);
std::optional<Stat> statNamed(std::string_view name);

Stat usualStat(const SkillRef& ref, const CharacterRules& rules);

/// His training in it, which is level 0 if he has none.
Training trainingIn(const Character& character, const SkillRef& ref);

/// Sets it, listing the skill on his sheet even at level 0.
void train(Character& character, Training training, const CharacterRules& rules);
void setLevel(Character& character, const SkillRef& ref, int level, const CharacterRules& rules);
void forget(Character& character, const SkillRef& ref);
void setStat(Character& character, Stat stat, int level);

bool isNativeLanguage(const Character& character, const SkillRef& ref, const CharacterRules& rules);

/// Bought, or free with his native language.
bool hasMasterDie(const Character& character, const SkillRef& ref, const CharacterRules& rules);

/// The skills that his sheet shows under a stat, by name.
std::vector<SkillRef> listedSkills(const Character& character, Stat stat, const CharacterRules& rules);

/// Stat + Skill as he stands, before anything that the moment adds.
PoolDraft skillDraft(const Character& character, Stat stat, const std::optional<SkillRef>& ref,
                     const CharacterRules& rules);

/// The pool that his sheet shows: the usual stat, and no wounds.
Pool sheetPool(const Character& character, const SkillRef& ref, const CharacterRules& rules);

/// The pool for a roll that a rule names, with the bonuses that the occasion claims.
Pool occasionPool(const Character& character, const StatAndSkill& roll, std::string_view occasion,
                  const CharacterRules& rules);
const StatAndSkill& repairRoll(ReputationKind kind, const CharacterRules& rules);

/// The stat that caps each Reputation of this kind, and is his starting allowance.
constexpr Stat capStat(ReputationKind kind) {
    return kind == ReputationKind::Personal ? Stat::Charm : Stat::Command;
}

} // namespace hmr
