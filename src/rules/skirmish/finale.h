#pragma once

#include "rules/skirmish/skirmish_draft.h"

#include <string>

namespace hmr {

/// Returns the ending that the finale's dice give. `top` is the commander's highest die.
Ending endingOf(const Roll& mine, int top, const Roll& theirs, int difficulty, const SkirmishRules& rules);

/// Explains why the finale's dice gave this ending. The text is empty if they did not.
std::string reasonFor(const SkirmishView& view, Ending ending);

/// Takes the commander's dice, in place of any that he had, and decides the skirmish.
void rollFinale(const SkirmishDraft& draft);
void takeEnemyFinale(const SkirmishDraft& draft, CharacterId commander);
/// Decides the skirmish without dice, by the GM's ruling or for lack of a commander.
void decide(const SkirmishDraft& draft, Ending ending, Origin origin);

} // namespace hmr
