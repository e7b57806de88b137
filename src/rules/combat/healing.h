#pragma once

#include "rules/combat/combat_draft.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// Returns Healing for an unconscious man, or the helper's better of Inspire and Intimidate for a screaming
/// one.
SkillRef revivingSkill(const Character& helper, Collapse collapse, const CharacterRules& characters,
                       const CombatRules& rules);
void revive(const CombatDraft& draft, CharacterId patient);

enum class Care {
    Dress,  ///< Healing, once a day: removes its width in Shock.
    Mend,   ///< Healing instead, after a day's rest: turns one Killing to Shock.
    Recover ///< His own Vigor, once a day: removes its width in Shock.
};

/// Returns why the rules forbid this care today, if they do.
std::optional<std::string> objectionTo(Care care, const Character& patient, Clock clock);

/// Applies the day's attempt at care. `width` is the width of its set, or 0 for a failure.
void applyCare(const CombatDraft& draft, Care care, CharacterId patient, int width);

/// Removes half the Shock that he took in this fight, rounded up at each location.
void catchBreath(const CombatDraft& draft, CharacterId who, const std::map<LocationId, int>& shockTaken);

/// Time passes while everyone rests, and each full week turns one Killing to Shock. A bleeding man gets no
/// rest.
void rest(const CombatDraft& draft, int days, const std::vector<CharacterId>& onDuty = {});

} // namespace hmr
