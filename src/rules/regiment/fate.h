#pragma once

#include "rules/regiment/summer.h"

#include <optional>
#include <string>

namespace hmr {

// What the summer campaign does to each man.

/// Where a man stands when the battle comes.
struct Stance {
    Mission mission = Mission::Siege;
    int result = 1;
    /// Each is null if he has none.
    const RegimentInfo* regiment = nullptr;
    const Grade* grade = nullptr;
    const PostInfo* post = nullptr;
    Echelon with = Echelon::Regiment;
    /// For a commander: by how much his result is better than his superior's.
    std::optional<int> margin;
    int shipBonus = 0;
    int conduct = 0;
    bool player = true;
};

/// The 2d6 that he needs for each. None if there is no such roll.
struct Fortunes {
    Explained death;
    Explained mention;
    std::optional<Explained> promotion;
    std::optional<Explained> crowns;
};

Fortunes fortunesOf(const Stance& stance, const RegimentRules& rules);
/// None until his formation has its result.
std::optional<Stance> stanceOf(const ArmyView& view, const Campaigner& man);
/// With the even chance that an exact roll gives a player's character.
double chanceOfDying(const Fortunes& fortunes, bool player, const RegimentRules& rules);
double chanceOfBeingSeen(int poltroonery, const RegimentRules& rules);
/// A mention, a promotion or plunder, if he lives. A poltroon who is seen gets none of them.
double chanceOfEarning(const std::optional<Explained>& needs, int conduct, const RegimentRules& rules);
/// "Poltroonery 2", "Reckless bravery 1" or "His duty".
std::string conductText(int conduct);

/// His four rolls, and all that follows from them.
void meetFate(const CareerDraft& draft, CharacterId id);
/// The app rolls for the regiment's listed officers, whose deaths make vacancies.
void rollListedDeaths(const CareerDraft& draft, const SummerFormation& regiment);
/// They have their turn at the vacancies that the characters have left.
void rollListedPromotions(const CareerDraft& draft);

} // namespace hmr
