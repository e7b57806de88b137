#pragma once

#include "rules/combat/combat_draft.h"

#include <optional>

namespace hmr {

/// Sets what he does this round, or adds one more action to it. An impossible one is refused, with the
/// reason. Once the dice are out, his roll is forgotten and he rolls again.
void declare(const CombatDraft& draft, FighterId who, const std::optional<Action>& action, bool inAddition);

/// Changes his pool. Any roll that he has made stands.
void setEdge(const CombatDraft& draft, FighterId who, const Edge& edge);

/// Takes his dice, in place of any that he had. The first roll of a round closes its declarations.
void takeRoll(const CombatDraft& draft, FighterId who);

/// Advances the round: closes declarations, ends the rolling, resolves one set, or ends the round.
void proceed(const CombatDraft& draft);

/// Plays out rounds in which nobody needs dice, until someone's gun is loaded.
void skipUntilLoaded(const CombatDraft& draft);

/// Drops the sets of the fallen and to-dos that no longer matter, and finds new targets for those who lost
/// theirs. Every combat command ends with this.
void tidyUp(const CombatDraft& draft);

} // namespace hmr
