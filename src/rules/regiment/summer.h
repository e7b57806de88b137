#pragma once

#include "rules/regiment/career_draft.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace hmr {

// The summer campaign, down to each formation's battle result.

inline constexpr std::array allOperations{Operation::Siege, Operation::Assault, Operation::Defence,
                                          Operation::FieldOperations};
std::string_view nameOf(Operation mission);
/// Returns what a formation did, such as "carried its assault at the first rush". Result 1 is the best.
std::string_view exploitText(Operation mission, int result);
std::string_view nameOf(Office office);

Operation missionOf(const Summer& summer, const SummerFormation& formation);
/// Returns the character who holds this office in the formation, or null.
const Campaigner* holderOf(const Summer& summer, const FormationId& formation, Office office);
/// Returns how many formations are above this one, which is 0 for an army.
int depthOf(const Summer& summer, const SummerFormation& formation);
Explained effectiveAbility(const ArmyView& view, const SummerFormation& formation);
std::vector<Prospect> resultProspects(int ability, const RegimentRules& rules);
/// True if any character's fate depends on this formation's result.
bool concernsAnyone(const Summer& summer, const FormationId& formation);

/// Plans the summer, rolling commitment and deployment unless they are given. Everyone whose regiment goes is
/// assigned to his place.
void planSummer(const CareerDraft& draft, std::optional<int> commitment, std::optional<int> deployment);
/// Sends a regiment that the tables did not send, as a ruling by the referee.
void sendRegiment(const CareerDraft& draft, const RegimentId& regiment, Operation mission);
/// Puts a division, a brigade or a regiment under another formation.
void attach(Summer& summer, const FormationId& formation, const FormationId& parent);
/// Assigns a man to an office in a formation. Whoever held that office gives it up.
void assign(const CareerDraft& draft, CharacterId id, const FormationId& formation, Office office);
/// Gives the man a battalion or squadron of his own, with its own result.
void giveBattalion(const CareerDraft& draft, CharacterId id);
/// Rolls the formation's result, after any missing results above it. The app rolls those that concern nobody.
void fightBattle(const CareerDraft& draft, const FormationId& formation);
void setResult(const CareerDraft& draft, const FormationId& formation, int result);

} // namespace hmr
