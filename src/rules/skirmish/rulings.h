#pragma once

#include "rules/skirmish/skirmish_draft.h"

#include <optional>

namespace hmr {

// The GM's direct changes to a skirmish. Once the skirmish has begun, the log marks each one.

void setTerms(const SkirmishDraft& draft, const SkirmishTerms& terms);
/// Rolls the enemy's commander from the article's table, on our commander's Tactics pool.
void rollLeader(const SkirmishDraft& draft, const RollPlan& plan);

void setTally(const SkirmishDraft& draft, int Mark::* tally, int value);
void setEnemyDice(const SkirmishDraft& draft, CharacterId who, int dice);
void setEnemyWeapon(const SkirmishDraft& draft, CharacterId who, const std::optional<WeaponId>& weapon);
void setShaken(const SkirmishDraft& draft, CharacterId who, int dice);
void ruleObedience(const SkirmishDraft& draft, CharacterId who, bool obeyed);
void ruleContest(const SkirmishDraft& draft, CharacterId who, Contested contested);
/// Records the GM's ruling on the enemy's hit this round, before it comes or while it waits.
void ruleHit(const SkirmishDraft& draft, CharacterId who, HitKind kind,
             const std::optional<LocationId>& location);
void waiveMorale(const SkirmishDraft& draft, CharacterId who);

} // namespace hmr
