#pragma once

#include "rules/character/character.h"
#include "rules/character/character_rules.h"
#include "rules/character/magician.h"
#include "rules/character/roll_plan.h"

#include <string>
#include <string_view>
#include <vector>

namespace hmr {

std::string_view nameOf(Witchery::Kind kind);

/// Describes this kind of magic in one sentence.
std::string_view describe(Witchery::Kind kind);

std::string_view nameOf(Tradition tradition);

/// Returns the traditions that this kind of magic offers, starting with `None`.
std::vector<Tradition> traditionsOf(Witchery::Kind kind);

/// Returns what a spell's `method` is called in this tradition.
std::string_view methodOf(Tradition tradition);

std::string titleOf(const School& school);

/// Returns the character's school, or null if he has none.
const School* schoolOf(const Character& character, const CharacterRules& rules);

/// Returns his tradition with its object, spirit or school; nothing for a man without magic.
std::string describeMagic(const Character& character, const CharacterRules& rules);

/// True if the skill is on offer. A retired skill never is, and Sorcery and Counterspell need Reign's
/// sorcery.
bool offered(const SkillInfo& skill, const CharacterRules& rules);

/// Returns a spell for him to fill in, or one of the rules' own in the form that his tradition uses.
Spell blankSpell(const Character& character, SpellId id);
Spell adapted(Spell sample, const Character& character, SpellId id, const CharacterRules& rules);

Roller casting(const Character& character, const Spell& spell, const CharacterRules& rules);

/// Returns what the caster must have or give, to be shown before he casts the spell.
std::string needsOf(const Character& character, const Spell& spell);

} // namespace hmr
