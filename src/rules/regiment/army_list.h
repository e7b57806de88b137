#pragma once

#include "rules/regiment/career_draft.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hmr {

// Questions about the Army List.

/// What one rank means in one regiment.
struct Commission {
    int level = 1;
    /// Of this one step. None if it cannot be bought.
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

/// Null for a man with no commission.
const Grade* gradeOf(const Character& man, const RegimentRules& rules);
/// Null if he has none.
const RegimentInfo* regimentOf(const Character& man, const RegimentRules& rules);
/// 0 for an Ensign, and −1 for no commission.
int stepOf(const Grade* grade, const RegimentRules& rules);
int stepOf(const GradeId& grade, const RegimentRules& rules);
/// The regiment's steps, from Ensign upwards.
std::vector<const Grade*> ladderOf(const RegimentInfo& regiment, const RegimentRules& rules);
/// Null at the top.
const Grade* gradeAbove(const Grade* grade, const RegimentInfo& regiment, const RegimentRules& rules);
const RankId& rankFor(const Grade& grade, const RegimentInfo& regiment);
Commission commissionOf(const Grade& grade, const RegimentInfo& regiment);
/// Every step from Ensign up to that grade, in crowns.
Explained priceFromEnsign(const Grade& grade, const RegimentInfo& regiment, const RegimentRules& rules);
/// The d6 that he needs, or none if he may not apply.
std::optional<int> admissionNeeds(const RegimentInfo& regiment, int level);
int horsesFor(const Grade* grade, const RegimentInfo& regiment, const RegimentRules& rules);
/// The senior first.
std::vector<Holder> holdersOf(const ArmyView& view, const RegimentId& regiment, const GradeId& grade);
bool hasVacancy(const ArmyView& view, const RegimentId& regiment, const Grade& grade);
/// "+2/−1/0/−1", for death, mention, promotion and crowns.
std::string textOf(const FourModifiers& modifiers);

/// Gives a name to each empty place that is limited, less one of the lowest so that there is a way in.
void fillRegiment(const CareerDraft& draft, const RegimentId& regiment);

} // namespace hmr
