#include "rules/company/venture_plan.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

std::vector<Approach> waysTo(const CompanyActionId& action, const CompanyRules& rules) {
    const CompanyRules::Action& own = byId(rules.actions, action);
    std::vector<Approach> ways;
    for (const CompanyRules::Aim& aim : own.aims) {
        ways.push_back({aim.name, action, aim.id, false});
    }
    if (own.answers) {
        const CompanyRules::Action& answered = byId(rules.actions, *own.answers);
        for (const CompanyRules::Aim& aim : answered.aims) {
            ways.push_back(
                {fmt::format("to stop {}: {}", answered.name, aim.name), answered.id, aim.id, true});
        }
    }
    return ways;
}

void VenturePlan::turnTo(const CompanyActionId& next) {
    if (action != next) {
        action = next;
        way = 0;
        difficulty.reset();
    }
}

void VenturePlan::dropHelp() {
    for (Faction* side : {&ours, &theirs}) {
        *side = {.company = side->company, .dice = side->dice, .typed = side->typed};
    }
}

VenturePlan planFor(const CompanyView& view, const Company& company,
                    const std::optional<VenturePlan>& earlier) {
    const auto rival = std::ranges::find_if(view.companies, [&](const Company& other) {
        return other.players != company.players && other.fate == Company::Fate::Standing;
    });
    VenturePlan plan = earlier.value_or(VenturePlan{
        .action = view.rules.actions.front().id,
        .theirs = {.company = rival == view.companies.end() ? std::nullopt : std::optional(rival->id),
                   .dice = view.rules.strangerDice}});
    plan.ours.company = company.id;
    plan.ours.typed = true;
    if (plan.theirs.company &&
        (plan.theirs.company == company.id || findById(view.companies, *plan.theirs.company) == nullptr)) {
        plan.theirs = {.dice = view.rules.strangerDice};
    }
    const Reputation* chosen = plan.repair ? findById(company.reputations, *plan.repair) : nullptr;
    if (chosen == nullptr || chosen->damaged == 0) {
        const auto damaged = std::ranges::find_if(
            company.reputations, [](const Reputation& reputation) { return reputation.damaged > 0; });
        plan.repair = damaged == company.reputations.end() ? std::nullopt : std::optional(damaged->id);
    }
    return plan;
}

std::vector<Faction> opponentsFor(const CompanyView& view, const VenturePlan& plan) {
    std::vector<Faction> sides;
    for (const Company& other : view.companies) {
        if (other.id != plan.ours.company &&
            (other.fate == Company::Fate::Standing || other.id == plan.theirs.company)) {
            sides.push_back({.company = other.id, .dice = plan.theirs.dice});
        }
    }
    for (int dice = 0; dice <= view.characters.dice.mostDice; ++dice) {
        sides.push_back({.dice = dice});
    }
    return sides;
}

Venture ventureOf(const VenturePlan& plan, const CompanyRules& rules) {
    const Approach way = waysTo(plan.action, rules).at(plan.way);
    return {way.action,
            way.aim,
            way.defending ? plan.theirs : plan.ours,
            way.defending ? plan.ours : plan.theirs,
            plan.difficulty,
            plan.repair};
}

Result<VentureSetup> setupOf(const CompanyView& view, const VenturePlan& plan) {
    try {
        return setUp(view, ventureOf(plan, view.rules));
    } catch (const Refusal& refusal) {
        return Error{"", refusal.what()};
    }
}

void checkVenture(const CompanyView& view, CompanyId id, const CompanyActionId& action,
                  const Venture& venture) {
    if (std::ranges::none_of(waysTo(action, view.rules), [&](const Approach& way) {
            return way.action == venture.action && way.aim == venture.aim &&
                   (way.defending ? venture.blocker : venture.actor).company == id;
        })) {
        throw Refusal("That is not a way for this Company to roll this action.");
    }
    for (const Faction* side : {&venture.actor, &venture.blocker}) {
        if (side->deeds < -view.rules.mostDeeds || side->deeds > view.rules.mostDeeds) {
            throw Refusal(fmt::format("Deeds are worth at most {}d either way.", view.rules.mostDeeds));
        }
    }
}

} // namespace hmr
