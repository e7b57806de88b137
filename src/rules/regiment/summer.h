#pragma once

#include "rules/regiment/career_draft.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace hmr {

// The summer campaign, down to each formation's battle result.

inline constexpr std::array allMissions{Mission::Siege, Mission::Assault, Mission::Defence,
                                        Mission::FieldOperations};
std::string_view nameOf(Mission mission);
std::string_view nameOf(Office office);

Mission missionOf(const Summer& summer, const SummerFormation& formation);
/// Null if no character has that duty there.
const Campaigner* holderOf(const Summer& summer, const FormationId& formation, Office office);
/// 0 for an army, or anything else that is under nobody.
int depthOf(const Summer& summer, const SummerFormation& formation);
Explained effectiveAbility(const ArmyView& view, const SummerFormation& formation);
int battleResult(int ability, int die, const RegimentRules& rules);
std::vector<Prospect> resultProspects(int ability, const RegimentRules& rules);
/// Whether any character's fate hangs on its result.
bool concernsAnyone(const Summer& summer, const FormationId& formation);

/// Commitment and deployment are rolled unless they are given. Everyone whose regiment goes is put in his
/// place.
void planSummer(const CareerDraft& draft, std::optional<int> commitment, std::optional<int> deployment);
/// The referee sends a regiment that the tables do not.
void sendRegiment(const CareerDraft& draft, const RegimentId& regiment, Mission mission);
/// Puts a division, a brigade or a regiment under another formation.
void attach(Summer& summer, const FormationId& formation, const FormationId& parent);
/// Moves a man, or adds him. Whoever had that duty there gives it up.
void assign(const CareerDraft& draft, CharacterId id, const FormationId& formation, Office office);
/// A battalion or squadron of his own, with its own result.
void giveBattalion(const CareerDraft& draft, CharacterId id);
/// Rolls its result, after any that it lacks above it. The app rolls for those that concern nobody.
void fightBattle(const CareerDraft& draft, const FormationId& formation);
void setResult(const CareerDraft& draft, const FormationId& formation, int result);

} // namespace hmr
