#pragma once

#include "rules/regiment/summer.h"

#include <optional>
#include <string>

namespace hmr {

// What the summer campaign does to each man.

/// Where a man stands when the battle comes.
struct Stance {
    Operation mission = Operation::Siege;
    int result = 1;
    /// The man's regiment, grade and post. Each is null if he has none.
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

/// The 2d6 score that a man needs for each outcome. A score is none if there is no such roll.
struct Fortunes {
    Explained death;
    Explained mention;
    std::optional<Explained> promotion;
    std::optional<Explained> crowns;
};

Fortunes fortunesOf(const Stance& stance, const RegimentRules& rules);
/// Returns the man's stance, or none until his formation has its result.
std::optional<Stance> stanceOf(const ArmyView& view, const Campaigner& man);
/// Returns the chance of death, allowing for the even chance that an exact roll gives a player's character.
double chanceOfDying(const Fortunes& fortunes, bool player, const RegimentRules& rules);
double chanceOfBeingSeen(int poltroonery, const RegimentRules& rules);
/// Returns the chance of a mention, a promotion or plunder, if he lives. A poltroon who is seen gets none.
double chanceOfEarning(const std::optional<Explained>& needs, int conduct, const RegimentRules& rules);
/// Returns "Poltroonery 2", "Bravery 1", "His duty" or the like.
std::string conductText(int conduct);

/// Makes the man's rolls for death, mention, promotion and plunder, and applies the results.
void meetFate(const CareerDraft& draft, CharacterId id);
/// The app rolls for the regiment's listed officers, whose deaths make vacancies.
void rollListedDeaths(const CareerDraft& draft, const SummerFormation& regiment);
/// Lets the listed officers roll for the vacancies that the characters have left.
void rollListedPromotions(const CareerDraft& draft);

} // namespace hmr
