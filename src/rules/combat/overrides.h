#pragma once

#include "rules/combat/combat_draft.h"

#include <string>
#include <vector>

namespace hmr {

// The GM's direct changes to a fight. Once the fight has begun, the log marks each one.

/// Sets how far east he is, and leaves how far south.
void setPosition(const CombatDraft& draft, FighterId who, int yards);
/// Puts each man at the point that has his index.
void placeMen(const CombatDraft& draft, const std::vector<FighterId>& men, const std::vector<Point>& points);
/// Brings back a man who has fled or surrendered.
void rejoin(const CombatDraft& draft, FighterId who);
void toggleCover(const CombatDraft& draft, FighterId who, const LocationId& location);
void setLoad(const CombatDraft& draft, FighterId who, ArmId arm, int roundsLeft);

enum class FighterFlag { Hidden, Mounted, BayonetFixed, OtherSide, Exposed };
bool hasFlag(const Fighter& fighter, FighterFlag flag);
void toggleFlag(const CombatDraft& draft, FighterId who, FighterFlag flag);
void setMob(const CombatDraft& draft, FighterId who, int men, int threat);
void renameFighter(const CombatDraft& draft, FighterId who, const std::string& name);

/// Changes the set at the head of the queue, which then takes its proper place again.
void changeNext(const CombatDraft& draft, const Step& changed);
void skipNext(const CombatDraft& draft);

/// Sets the character's condition. `what` describes the change for the log.
void setCondition(const CombatDraft& draft, CharacterId who, const Condition& condition, std::string what);
void setBroken(const CombatDraft& draft, CharacterId who, ArmId arm, bool broken);

/// Makes his sword bayonet do only Shock for this game session, which pays XP once.
void dullBayonet(const CombatDraft& draft, CharacterId who);
bool mayDull(const Character& character, int session, const CharacterRules& characters);

} // namespace hmr
