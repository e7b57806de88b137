#pragma once

#include "rules/combat/combat_draft.h"

#include <map>
#include <optional>
#include <string>

namespace hmr {

/// Healing for an unconscious man; for a screaming one, whichever of Inspire and Intimidate he is better at.
SkillRef revivingSkill(const Character& helper, Collapse collapse, const CharacterRules& characters,
                       const CombatRules& rules);
void revive(const CombatDraft& draft, CharacterId patient);

enum class Care {
    Dress,  ///< Healing, once a day: removes its width in Shock.
    Mend,   ///< Healing instead, after a day's rest: turns one Killing to Shock.
    Recover ///< His own Vigor, once a day: removes its width in Shock.
};

/// What the rules have against it today. The GM may go ahead, and the log then says so.
std::optional<std::string> objectionTo(Care care, const Character& patient, Clock clock);

/// The day's attempt, which ended with a set `width` wide, or 0.
void applyCare(const CombatDraft& draft, Care care, CharacterId patient, int width);

/// Half the Shock that he took in this fight goes, rounded up at each location.
void catchBreath(const CombatDraft& draft, CharacterId who, const std::map<LocationId, int>& shockTaken);

/// Time passes while everyone rests, and each full week turns one Killing to Shock. A bleeding man gets no
/// rest.
void rest(const CombatDraft& draft, int days);

} // namespace hmr
