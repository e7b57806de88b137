#pragma once

#include "rules/skirmish/skirmish_draft.h"

#include <optional>

namespace hmr {

// What the GM can simply say is so. Once a skirmish has begun, the log marks each.

void setTerms(const SkirmishDraft& draft, const SkirmishTerms& terms);
/// Rolls the enemy's commander from the article's table, on our commander's Tactics pool.
void rollLeader(const SkirmishDraft& draft, const RollPlan& plan);

void setTally(const SkirmishDraft& draft, int Mark::* tally, int value);
void setEnemyDice(const SkirmishDraft& draft, CharacterId who, int dice);
void setEnemyWeapon(const SkirmishDraft& draft, CharacterId who, const std::optional<WeaponId>& weapon);
void setShaken(const SkirmishDraft& draft, CharacterId who, int dice);
void ruleObedience(const SkirmishDraft& draft, CharacterId who, bool obeyed);
void ruleContest(const SkirmishDraft& draft, CharacterId who, Contested contested);
/// For the enemy's hit this round, before it comes or while it waits.
void ruleHit(const SkirmishDraft& draft, CharacterId who, HitKind kind,
             const std::optional<LocationId>& location);
void waiveMorale(const SkirmishDraft& draft, CharacterId who);

} // namespace hmr
