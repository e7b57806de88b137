#pragma once

#include "rules/skirmish/ground.h"

#include <optional>

namespace hmr {

// What the GM can simply say is so. Once a skirmish has begun, the log marks each.

void setTerms(const Ground& ground, const SkirmishTerms& terms);
/// Rolls the enemy's commander from the article's table, on our commander's Tactics pool.
void rollLeader(const Ground& ground, const RollPlan& plan);

void setTally(const Ground& ground, int Mark::* tally, int value);
void setEnemyDice(const Ground& ground, CharacterId who, int dice);
void setEnemyWeapon(const Ground& ground, CharacterId who, const std::optional<WeaponId>& weapon);
void setShaken(const Ground& ground, CharacterId who, int dice);
void ruleObedience(const Ground& ground, CharacterId who, bool obeyed);
void ruleContest(const Ground& ground, CharacterId who, Contested contested);
/// For the enemy's hit this round, before it comes or while it waits.
void ruleHit(const Ground& ground, CharacterId who, HitKind kind, const std::optional<LocationId>& location);
void waiveMorale(const Ground& ground, CharacterId who);

} // namespace hmr
