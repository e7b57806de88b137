#pragma once

#include "rules/regiment/career_draft.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hmr {

// Queries on the Army List.

/// What one rank means in one regiment.
struct Commission {
    int level = 1;
    /// The price of this one step, or none if it cannot be bought.
    std::optional<int> price;
    int pay = 0;
    int status = 0;
};

/// Someone who holds a commission in a regiment.
struct Holder {
    std::variant<CharacterId, OfficerId> id;
    std::string name;
    Moment ranked;
    bool declines = false;
};

/// Returns the man's grade, or null if he has no commission.
const Grade* gradeOf(const Character& man, const RegimentRules& rules);
/// Returns the man's regiment, or null if he has none.
const RegimentInfo* regimentOf(const Character& man, const RegimentRules& rules);
/// Returns the grade's step: 0 for an Ensign, and −1 for no commission.
int stepOf(const Grade* grade, const RegimentRules& rules);
int stepOf(const GradeId& grade, const RegimentRules& rules);
/// Returns the regiment's steps, from Ensign upwards.
std::vector<const Grade*> ladderOf(const RegimentInfo& regiment, const RegimentRules& rules);
/// Returns the next grade up, or null at the top.
const Grade* gradeAbove(const Grade* grade, const RegimentInfo& regiment, const RegimentRules& rules);
const RankId& rankFor(const Grade& grade, const RegimentInfo& regiment);
Commission commissionOf(const Grade& grade, const RegimentInfo& regiment);
/// Returns the price in crowns of every step from Ensign up to this grade.
Explained priceFromEnsign(const Grade& grade, const RegimentInfo& regiment, const RegimentRules& rules);
/// Returns the d6 score that a man of this social level needs for admission, or none if he may not apply.
std::optional<int> admissionNeeds(const RegimentInfo& regiment, int level);
/// Returns how many more horses his rank and regiment call for.
int horsesLacking(const Character& man, const RegimentRules& rules);
/// Returns the holders of this grade in the regiment, most senior first.
std::vector<Holder> holdersOf(const ArmyView& view, const RegimentId& regiment, const GradeId& grade);
/// Returns the character who commands the regiment, or none if a listed officer does.
std::optional<CharacterId> commanderOf(const ArmyView& view, const RegimentInfo& regiment);
bool hasVacancy(const ArmyView& view, const RegimentId& regiment, const Grade& grade);
/// Returns the modifiers for death, mention, promotion and crowns, such as "+2/−1/0/−1".
std::string textOf(const FourModifiers& modifiers);

/// Fills each vacant limited post with a named officer, but leaves one of the lowest open for a newcomer.
void fillRegiment(const CareerDraft& draft, const RegimentId& regiment);
void fillArmyList(const CareerDraft& draft);

} // namespace hmr
