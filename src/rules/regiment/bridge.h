#pragma once

#include "rules/regiment/career_draft.h"

#include <string>

namespace hmr {

// What the tables' results mean on a sheet of His Majesty's Reign. All of it is our ruling.

/// Returns the man's Reputation with his regiment, or null if he has none.
const Reputation* regimentalReputation(const Character& man, const RegimentRules& rules);
/// Asks whether a man who is joining a regiment starts an Institutional Reputation with it.
void offerReputation(const CareerDraft& draft, CharacterId id);
/// Records a mention in dispatches, rolls its worth, and offers a die of regimental Reputation.
void mention(const CareerDraft& draft, CharacterId id, const std::string& why);
/// Asks whether noticed poltroonery damages a die of his regimental Reputation.
void disgrace(const CareerDraft& draft, CharacterId id);
/// Fills half his torso with Shock.
void woundInAction(const CareerDraft& draft, CharacterId id);
void infect(const CareerDraft& draft, CharacterId id);
/// Maims one of his limbs, and returns the limb's name.
std::string maimInAction(const CareerDraft& draft, CharacterId id);
void torture(const CareerDraft& draft, CharacterId id);
/// Asks the GM to confirm the death, and returns whether the man died. `how` is the line in his record.
bool kill(const CareerDraft& draft, CharacterId id, const std::string& how);

} // namespace hmr
