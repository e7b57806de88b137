#pragma once

#include "core/report.h"
#include "rules/campaign/campaign.h"
#include "rules/combat/combat_view.h"

#include <map>
#include <string>
#include <vector>

namespace hmr {

/// The keys that stand for the men, on paper as in the window.
using FighterKeys = std::map<FighterId, std::string>;

/// Returns the fight's ground for paper: a plan with a scale, its legend, and the ranges between the sides.
std::vector<Report::Block> groundOnPaper(const CombatView& view, const Pictures& pictures,
                                         const FighterKeys& keys);

} // namespace hmr
