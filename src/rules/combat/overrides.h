#pragma once

#include "rules/combat/field.h"

#include <string>

namespace hmr {

// What the GM can simply say is so. Once a fight has begun, the log marks each.

void setPosition(const Field& field, FighterId who, int yards);
void toggleCover(const Field& field, FighterId who, const LocationId& location);
void setLoad(const Field& field, FighterId who, ArmId arm, int roundsLeft);

enum class FighterFlag { Hidden, Mounted, BayonetFixed, OtherSide };
bool hasFlag(const Fighter& fighter, FighterFlag flag);
void toggleFlag(const Field& field, FighterId who, FighterFlag flag);
void setMob(const Field& field, FighterId who, int men, int threat);
void renameFighter(const Field& field, FighterId who, const std::string& name);

/// Changes the set at the head of the queue, which then takes its proper place again.
void changeNext(const Field& field, const Step& changed);
void skipNext(const Field& field);

/// `what` words the change for the log.
void setCondition(const Field& field, CharacterId who, const Condition& condition, std::string what);
void setBroken(const Field& field, CharacterId who, ArmId arm, bool broken);

/// His sword bayonet does only Shock for this game session, which pays XP once.
void dullBayonet(const Field& field, CharacterId who);
bool mayDull(const Character& character, int session, const CharacterRules& characters);

} // namespace hmr
