#pragma once

#include "rules/regiment/career_draft.h"

#include <string>

namespace hmr {

// What the tables' results mean on a sheet of His Majesty's Reign. All of it is our ruling.

/// Null if he has none with his regiment.
const Reputation* regimentalReputation(const Character& man, const RegimentRules& rules);
/// On joining: asks whether he starts an Institutional Reputation with it.
void offerReputation(const CareerDraft& draft, CharacterId id);
/// Rolls what it is worth, and offers a die of that Reputation.
void mention(const CareerDraft& draft, CharacterId id, const std::string& why);
/// Asks whether noticed poltroonery damages a die of it.
void disgrace(const CareerDraft& draft, CharacterId id);
/// Fills half his torso with Shock.
void woundInAction(const CareerDraft& draft, CharacterId id);
void infect(const CareerDraft& draft, CharacterId id);
/// Returns the limb's name.
std::string maimInAction(const CareerDraft& draft, CharacterId id);
void torture(const CareerDraft& draft, CharacterId id);
/// Asks the GM, and returns whether he died. `how` is the line in his record.
bool kill(const CareerDraft& draft, CharacterId id, const std::string& how);

} // namespace hmr
