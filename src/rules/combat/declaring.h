#pragma once

#include "rules/combat/combat_draft.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// Returns why he cannot use this weapon as things stand, if he cannot.
std::optional<std::string> whyUnready(const CombatView& view, const Fighter& fighter,
                                      const std::optional<ArmId>& arm);

/// Returns why the action is impossible, and what would make it possible.
std::optional<std::string> whyImpossible(const CombatView& view, const Fighter& fighter,
                                         const Action& action);

/// Returns the weapon that he would reach for. With none ready, a firearm is still given, so that the refusal
/// says why.
std::optional<ArmId> firearmOf(const CombatView& view, const Fighter& fighter);
std::optional<ArmId> meleeArmOf(const CombatView& view, const Fighter& fighter);
std::optional<ArmId> emptyArmOf(const CombatView& view, const Fighter& fighter);
bool hasBayonet(const CombatView& view, const Fighter& fighter);

/// Returns his previous target if that foe still stands, or else the foe facing him, of those in sight.
std::optional<FighterId> usualTarget(const CombatView& view, const Fighter& fighter);

/// Returns what he will do next round if nobody says otherwise. An empty gun is loaded, and a loaded one
/// fired.
std::vector<Action> carriedOver(const CombatView& view, const Fighter& fighter);

/// Returns a newcomer's first actions: he fires if he can, and otherwise closes.
std::vector<Action> openingMove(const CombatView& view, const Fighter& fighter);

/// Returns the action in words, such as "Fires Brown Bess at Dobbs".
std::string describe(const CombatView& view, const Fighter& fighter, const Action& action,
                     std::string_view noTarget = "nobody");

/// Returns those who can act, in the order in which they should declare: lowest Sense first.
std::vector<const Fighter*> declaringOrder(const CombatView& view);

} // namespace hmr
