#pragma once

#include "core/result.h"
#include "rules/company/venture.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// A way to roll an action: for one of its own aims, or in defence against an aim of another action.
struct Approach {
    std::string name;
    CompanyActionId action;
    AimId aim;
    bool defending = false;
};

std::vector<Approach> waysTo(const CompanyActionId& action, const CompanyRules& rules);

/// A roll as one Company sees it, whether it acts or defends.
struct VenturePlan {
    CompanyActionId action;
    /// An index into `waysTo(action)`.
    int way = 0;
    Faction ours;
    Faction theirs;
    std::optional<int> difficulty;
    std::optional<ReputationId> repair;

    /// Changes the action, and drops the way and the Difficulty that were chosen for the old one.
    void turnTo(const CompanyActionId& next);
    /// Drops whatever helps one roll only.
    void dropHelp();
};

/// Returns `earlier` without anything that has since left the campaign. With no earlier plan, returns the
/// first action against the usual opponent, which is the first standing Company on the other side.
VenturePlan planFor(const CompanyView& view, const Company& company,
                    const std::optional<VenturePlan>& earlier);

/// Returns the sides that the Company could roll against: the other standing Companies, and then plain pools.
std::vector<Faction> opponentsFor(const CompanyView& view, const VenturePlan& plan);

Venture ventureOf(const VenturePlan& plan, const CompanyRules& rules);

/// Returns the setup of the plan's roll, or the reason that it cannot be rolled.
Result<VentureSetup> setupOf(const CompanyView& view, const VenturePlan& plan);

/// Refuses the venture unless it is one of this Company's ways to roll the action, with figures in range.
void checkVenture(const CompanyView& view, CompanyId id, const CompanyActionId& action,
                  const Venture& venture);

} // namespace hmr
