#pragma once

#include "rules/skirmish/skirmish_draft.h"

#include <string>

namespace hmr {

/// `top` is the commander's highest die.
Ending endingOf(const Roll& mine, int top, const Roll& theirs, int difficulty, const SkirmishRules& rules);

/// Why the finale's dice came to this ending. Nothing, if they did not.
std::string reasonFor(const SkirmishView& view, Ending ending);

/// Takes the commander's dice, in place of any that he had, and decides the skirmish.
void rollFinale(const SkirmishDraft& draft);
void takeEnemyFinale(const SkirmishDraft& draft, CharacterId commander);
/// Decides it without dice: by the GM's word, or for want of a commander.
void decide(const SkirmishDraft& draft, Ending ending, Origin origin);

} // namespace hmr
