#pragma once

#include "rules/character/roll_plan.h"
#include "rules/company/company_rules.h"
#include "rules/dice/resolve.h"
#include "rules/dice/throws.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// One side of a Company's roll, and all that it brings.
struct Faction {
    enum class Special { None, Expert, Master };

    /// None for an opponent who is only so many dice.
    std::optional<CompanyId> company;
    int dice = 0;
    /// What the characters achieved in play.
    int deeds = 0;
    Special special = Special::None;
    int expertFace = dieFaces;
    std::vector<AssetId> assets;
    std::optional<Stake> stake;
    /// If true, the GM types this side's dice although it is not the players' Company.
    bool typed = false;
    bool operator==(const Faction&) const = default;
};

/// A Company's roll, before the dice are seen.
struct Venture {
    CompanyActionId action;
    AimId aim;
    Faction actor;
    /// Used only if the aim can be blocked.
    Faction blocker;
    /// The GM's Difficulty, in place of any that the rules set.
    std::optional<int> difficulty;
    std::optional<ReputationId> repair;
    bool operator==(const Venture&) const = default;
};

/// A venture with its pools added up.
struct VentureSetup {
    Check check;
    Explained difficulty;
    Side side;
    std::optional<Side> rival;
    double chance = 0;
    /// What success would do.
    std::string prize;
    /// Why the rules forbid the venture. The GM may override.
    Objections objections;
};

const CompanyRules::Aim& aimOf(const Venture& venture, const CompanyRules& rules);

/// Returns the action's two Qualities as they now stand, with whatever the side brings.
Pool poolOf(const CompanyView& view, const Faction& faction, const CompanyActionId& action);

VentureSetup setUp(const CompanyView& view, const Venture& venture);

/// Lowers each Quality that the action uses, until the month ends.
void erode(Company& company, const CompanyRules::Action& action);

/// Rolls the venture, and applies the erosion and all that success brings.
void undertake(const CompanyDraft& draft, const Venture& venture);

} // namespace hmr
