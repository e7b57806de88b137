#include "ui/models/company_focus.h"

#include "ui/models/dice_tray.h"

#include <algorithm>
#include <utility>

namespace hmr::ui {

const Company* CompanyFocus::company() const {
    const Companies& companies = *session().campaign().companies;
    const Company* chosen = selected_ ? findById(companies, *selected_) : nullptr;
    return chosen != nullptr || companies.empty() ? chosen : &companies.front();
}

void CompanyFocus::select(CompanyId id) {
    if (std::exchange(selected_, id) != id) {
        plan_.reset();
        tray().cancel();
        emit moved();
    }
}

void CompanyFocus::setActing(bool acting) {
    acting_ = acting;
    tray().cancel();
}

std::vector<CompanyFocus::Way> CompanyFocus::waysTo(const CompanyActionId& action) const {
    const CompanyRules::Action& own = byId(rules().actions, action);
    std::vector<Way> ways;
    for (const CompanyRules::Aim& aim : own.aims) {
        ways.push_back({qt(aim.name), action, aim.id, false});
    }
    if (own.answers) {
        const CompanyRules::Action& answered = byId(rules().actions, *own.answers);
        for (const CompanyRules::Aim& aim : answered.aims) {
            ways.push_back(
                {tr("to stop %1: %2").arg(qt(answered.name), qt(aim.name)), answered.id, aim.id, true});
        }
    }
    return ways;
}

CompanyFocus::Plan CompanyFocus::plan() const {
    const Companies& companies = *session().campaign().companies;
    const Company& ours = *company();
    const auto rival = std::ranges::find_if(companies, [&](const Company& other) {
        return other.players != ours.players && other.fate == Company::Fate::Standing;
    });
    Plan plan = plan_.value_or(
        Plan{.action = rules().actions.front().id,
             .theirs = {.company = rival == companies.end() ? std::nullopt : std::optional(rival->id),
                        .dice = rules().strangerDice}});
    plan.ours.company = ours.id;
    plan.ours.typed = true;
    if (plan.theirs.company &&
        (plan.theirs.company == ours.id || findById(companies, *plan.theirs.company) == nullptr)) {
        plan.theirs = {.dice = rules().strangerDice};
    }
    const Reputation* chosen = plan.repair ? findById(ours.reputations, *plan.repair) : nullptr;
    if (chosen == nullptr || chosen->damaged == 0) {
        const auto damaged = std::ranges::find_if(
            ours.reputations, [](const Reputation& reputation) { return reputation.damaged > 0; });
        plan.repair = damaged == ours.reputations.end() ? std::nullopt : std::optional(damaged->id);
    }
    return plan;
}

void CompanyFocus::change(const std::function<void(Plan&)>& how) {
    plan_ = plan();
    how(*plan_);
    tray().change([](RollPlan&) {});
    emit moved();
}

Venture CompanyFocus::ventureOf(const Plan& plan) const {
    const Way way = waysTo(plan.action).at(plan.way);
    return {way.action,
            way.aim,
            way.defending ? plan.theirs : plan.ours,
            way.defending ? plan.ours : plan.theirs,
            plan.difficulty,
            plan.repair};
}

Result<VentureSetup> CompanyFocus::setupOf(const Plan& plan) const {
    try {
        return setUp(companiesOf(session().campaign()), ventureOf(plan));
    } catch (const Refusal& refusal) {
        return Error{"", refusal.what()};
    }
}

std::optional<Command> CompanyFocus::command() {
    if (!setupOf(plan())) {
        return std::nullopt;
    }
    return inCompanies(
        byId(rules().actions, plan().action).name,
        [venture = ventureOf(plan())](const CompanyDraft& draft) { undertake(draft, venture); });
}

QString CompanyFocus::advice() {
    const auto setup = setupOf(plan());
    return setup ? QString() : qt(setup.error().text());
}

/// Whatever helped one roll is never brought to the next by oversight.
void CompanyFocus::rolled() {
    plan_ = plan();
    for (Faction* side : {&plan_->ours, &plan_->theirs}) {
        *side = {.company = side->company, .dice = side->dice, .typed = side->typed};
    }
    emit moved();
}

void CompanyFocus::turnBy(int step) {
    const auto& actions = rules().actions;
    change([&](Plan& plan) {
        plan.action = actions
                          .at((&byId(actions, plan.action) - actions.data() + step + countOf(actions)) %
                              countOf(actions))
                          .id;
        plan.way = 0;
        plan.difficulty.reset();
    });
}

} // namespace hmr::ui
