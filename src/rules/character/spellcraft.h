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

/// What it is like, in a sentence.
std::string_view describe(Witchery::Kind kind);

std::string_view nameOf(Tradition tradition);

/// Those that a campaign of this kind offers, after `None`.
std::vector<Tradition> traditionsOf(Witchery::Kind kind);

/// What a spell's `method` is, in that tradition.
std::string_view methodOf(Tradition tradition);

std::string titleOf(const School& school);

/// Null if he has none.
const School* schoolOf(const Character& character, const CharacterRules& rules);

/// His tradition with its object, spirit or school; nothing for a man without magic.
std::string describeMagic(const Character& character, const CharacterRules& rules);

/// Sorcery and Counterspell are offered only with Reign's sorcery, and a hidden skill never.
bool offered(const SkillInfo& skill, const CharacterRules& rules);

/// A spell for him to fill in, or one of the rules' own in the form that his tradition uses.
Spell blankSpell(const Character& character, SpellId id);
Spell adapted(Spell sample, const Character& character, SpellId id, const CharacterRules& rules);

Roller casting(const Character& character, const Spell& spell, const CharacterRules& rules);

/// What he must have or give, to be said before he casts it.
std::string needsOf(const Character& character, const Spell& spell);

} // namespace hmr
