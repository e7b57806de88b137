#pragma once

#include "rules/skirmish/duties.h"
#include "rules/skirmish/exchange.h"

#include <functional>

namespace hmr {

// One man's part in a round, from his dice to what they do.

/// Takes the man's dice for this duty. Dice for his action replace any earlier ones, and the app rolls for
/// his enemy unless the GM has. An exchange that would wound him then waits for `settleBout`.
void takeRoll(const SkirmishDraft& draft, CharacterId who, Duty duty);
/// Takes the GM's own dice for the enemy facing him, before his roll or after it.
void takeEnemyRoll(const SkirmishDraft& draft, CharacterId who);
/// Carries out what the dice say, wounds and all.
void settleBout(const SkirmishDraft& draft, CharacterId who);
/// Takes back his result, lets `change` alter the bout, and works it out again. A wound stays.
void reconsider(const SkirmishDraft& draft, CharacterId who, const std::function<void(Bout&)>& change);

/// Returns the man's dice for this duty, after any reroll that he takes. A forecast takes none.
Roll throwOwnDice(const SkirmishDraft& draft, const Skirmisher& man, Duty duty, const RollPrompt& prompt,
                  const std::function<int(const Roll&)>& best);

/// Returns the exchange that his dice and his enemy's make.
Exchange exchangeOf(const SkirmishView& view, const Skirmisher& man);

} // namespace hmr
