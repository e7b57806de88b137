#pragma once

#include "core/dice_source.h"
#include "rules/character/character_rules.h"

#include <optional>
#include <string>

namespace hmr {

/// Returns a character with every stat at its free level and nothing spent.
Character newCharacter(CharacterId id, const CharacterRules& rules);

/// Removes everything bought or issued, but keeps the character's identity and the GM's records.
void startAfresh(Character& character, const CharacterRules& rules);

/// Sets the nation, and also the native language unless the player has chosen another.
void setNation(Character& character, const std::optional<NationId>& nation, const CharacterRules& rules);
void addPackage(Character& character, const Package& package, const CharacterRules& rules);

/// Gives him his rank, arms, kit and starting Reputations. Call it once his stats are settled.
void takeStation(Character& character, const Station& station, const CharacterRules& rules);
void applyTemplate(Character& character, const TemplateInfo& info, const CharacterRules& rules);

/// Returns a finished member of the party, straight from a template.
Character recruit(CharacterId id, const TemplateInfo& kind, std::string name, const CharacterRules& rules);

Character newCreature(CharacterId id, const CreatureInfo& kind, const CharacterRules& rules);

/// Returns a new Reputation, with as much of his allowance as is unplaced, or one die.
Reputation newReputation(const Character& character, ReputationId id, ReputationKind kind);

/// Returns a period name for his nation and sex.
std::string suggestName(const Character& character, DiceSource& dice, const CharacterRules& rules);

} // namespace hmr
