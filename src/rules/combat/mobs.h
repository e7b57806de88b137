#pragma once

#include "rules/combat/field.h"

#include <vector>

namespace hmr {

/// A mob's sets, widest first. One that is too wide splits into as few, as even, parts as it can.
std::vector<Set> mobSets(const Roll& roll, const CombatRules& rules);
bool dropsMan(Set set, int threat);
void dropMan(const Field& field, FighterId mob);

/// If the rating beats their Threat, that many flee.
void moraleAttack(const Field& field, FighterId mob, int rating);

} // namespace hmr
