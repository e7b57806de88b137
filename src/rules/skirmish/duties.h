#pragma once

#include "rules/skirmish/skirmish_draft.h"

#include <optional>

namespace hmr {

/// The rolls that a skirmish asks of a man.
enum class Duty { Obey, Act, Morale, Finale };

/// Returns the roll that he owes next, if any.
std::optional<Duty> dutyOf(const SkirmishView& view, const Skirmisher& man);
/// Returns the roll that he would owe, were he on his feet.
std::optional<Duty> owedBy(const Skirmish& skirmish, const Skirmisher& man);

/// True if his dice are in, and a wound waits to be applied.
bool awaitsWound(const Skirmisher& man);
/// Returns the man whose turn it is, in the order of the rules: a wound, a Morale attack, the commander,
/// orders, sergeants, then the rest.
const Skirmisher* nextUp(const SkirmishView& view);
/// True if the enemy rolls against him this round.
bool underAttack(const SkirmishView& view, const Skirmisher& man);

const Edge& edgeFor(const Skirmisher& man, Duty duty);
/// Returns the roll as the dice bar would hold it, without whatever no longer applies.
Roller rollerOf(const SkirmishView& view, const Skirmisher& man, Duty duty);
Pool poolOf(const SkirmishView& view, const Skirmisher& man, Duty duty);
Pool enemyPoolOf(const SkirmishView& view, const Skirmisher& man);
Pool enemyFinalePool(const SkirmishView& view);
/// Returns the lowest height that counts for this roll.
int difficultyFor(const SkirmishView& view, const Skirmisher& man, Duty duty);

} // namespace hmr
