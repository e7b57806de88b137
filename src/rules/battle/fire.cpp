#include "rules/battle/fire.h"

#include "core/text.h"
#include "rules/battle/sequence.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

namespace hmr {

namespace {

/// Returns the score that each die needs against this target.
Explained needsAgainst(Explained needs, const Unit& target, const BattleFigures& figures) {
    needs.add("a dense target",
              target.order == Order::Column || target.order == Order::Square ? -figures.denseTarget : 0,
              Origin::Ours);
    needs.add(target.inCover ? "a target in cover" : "an open target",
              target.inCover || target.order == Order::Skirmish || target.order == Order::Unlimbered
                  ? figures.openTarget
                  : 0,
              Origin::Ours);
    return withNaturals(std::move(needs));
}

void rollFire(const BattleDraft& draft, const ThrowPrompt& prompt, UnitId target, Trial trial) {
    const int hits = throwHits(draft.context, prompt).value;
    if (hits > 0 && !contains(draft.unit(target).tests, trial)) {
        draft.unit(target).tests.push_back(trial);
    }
    draft.hit(target, hits);
}

/// Spends the unit's one fire of the step.
void spendFire(const BattleDraft& draft, Unit& unit, Objections objections) {
    addIf(objections, std::exchange(unit.acted, true), "It has had its fire in this step.");
    confirmOverride(draft.context, objections);
}

Explained gunsNeed(GunRange band, const Unit& target, const BattleFigures& figures) {
    return needsAgainst(because(lowered(nameOf(band)) + " range for guns",
                                figures.bandNeeds.at(static_cast<std::size_t>(band)), Origin::Ours),
                        target, figures);
}

void spill(const BattleDraft& draft, UnitId id, UnitId target) {
    const BattleView view = draft.view();
    std::vector<const Unit*> near = view.unitsOf(view.hostOf(view.unit(target)));
    std::ranges::copy(view.unitsOf(view.hostOf(view.unit(id))), std::back_inserter(near));
    std::erase_if(near, [&](const Unit* unit) { return unit->id == id || unit->id == target; });
    while (!near.empty()) {
        ChoicePrompt strays{.key = {std::nullopt, fmt::format("near {}", near.size())},
                            .question =
                                fmt::format("A stray shot, within {}″ of {}", draft.rules.figures.spillInches,
                                            titleOf(view.unit(target))),
                            .options = {{0, "No more stray shot"}},
                            .asked = ChoicePrompt::Asked::Afterwards};
        for (const Unit* each : near) {
            strays.options.push_back({countOf(strays.options), "A stray shot at " + titleOf(*each)});
        }
        const int chosen = draft.context.choose(strays);
        if (chosen == 0) {
            return;
        }
        const Unit* unit = near.at(chosen - 1);
        ThrowPrompt prompt = draft.throwOf(id, "stray shot at", unit->id);
        prompt.count = because("near the target", 1, Origin::Ours);
        prompt.needs = because("stray shot", draft.rules.figures.spillNeeds, Origin::Ours);
        rollFire(draft, prompt, unit->id, Trial::Artillery);
        std::erase(near, unit);
    }
}

} // namespace

std::string_view nameOf(GunRange band) {
    return std::array{"Close", "Medium", "Long"}.at(static_cast<std::size_t>(band));
}

Explained diceForFigures(const Unit& unit, int figuresPerDie, Origin origin) {
    return because(fmt::format("{} figures, at {} to a die, give", fightingFigures(unit), figuresPerDie),
                   std::max(1, fightingFigures(unit) / figuresPerDie), origin);
}

Explained volleyDice(const Unit& unit, const BattleRules& rules) {
    Explained dice = diceForFigures(unit, byId(rules.powers, unit.power).figuresPerDie, Origin::LeBaton);
    if (unit.order == Order::Column || unit.order == Order::Square) {
        const int share = rules.figures.fireShares.at(unit.order == Order::Column ? 0 : 1);
        dice.add(unit.order == Order::Column ? "firing in column" : "firing in square",
                 std::max(1, dice.total() / share) - dice.total(), Origin::Ours);
    }
    return dice;
}

Explained gunDice(const Unit& unit, const BattleRules& rules) {
    if (!isBattery(unit)) {
        return because("captured guns", rules.figures.capturedDice.at(unit.oldGuard ? 1 : 0),
                       Origin::LeBaton);
    }
    Explained dice = diceForFigures(unit, rules.figures.gunnersPerDie, Origin::Ours);
    dice.add("12-pounders", unit.kind == UnitKind::HeavyBattery ? rules.figures.heavyDice : 0, Origin::Ours);
    return dice;
}

void shoot(const BattleDraft& draft, UnitId id, UnitId target, const Explained& dice) {
    ThrowPrompt prompt = draft.throwOf(id, "fire at", target);
    prompt.count = dice;
    prompt.needs = needsAgainst(because("musketry", draft.rules.figures.musketNeeds, Origin::Ours),
                                draft.unit(target), draft.rules.figures);
    rollFire(draft, prompt, target, Trial::Musketry);
}

void fireVolley(const BattleDraft& draft, UnitId id) {
    Unit& unit = draft.unit(id);
    Objections objections = objectionsToActing(draft.view(), unit, StepKind::Move, false);
    addIf(objections, !isInfantry(unit), "Only infantry fire volleys.");
    spendFire(draft, unit, std::move(objections));
    const BattleView view = draft.view();
    const Unit* target = draft.askTarget("target", "The target for " + titleOf(unit), "It holds its fire",
                                         view.unitsOf(enemyOf(view.hostOf(unit))));
    if (target == nullptr) {
        return;
    }
    if (isCavalry(*target) && view.charging(target->id)) {
        confirmOverride(draft.context,
                        {"Only a line may fire at charging cavalry, and only as a Heroic Event."});
    }
    const int range = draft.rules.figures.musketRange;
    if (const double inches =
            askInches(draft.context, {std::nullopt, "range"}, "The range", {{range, "or less"}});
        inches > range) {
        confirmOverride(draft.context,
                        {fmt::format("Muskets carry {}″, and the range is {}″.", range, inches)});
    }
    shoot(draft, id, target->id, volleyDice(unit, draft.rules));
}

void fireGuns(const BattleDraft& draft, UnitId id) {
    const BattleFigures& figures = draft.rules.figures;
    Unit& unit = draft.unit(id);
    Objections objections = objectionsToActing(draft.view(), unit, StepKind::Artillery, false);
    addIf(objections, !isBattery(unit) && !unit.servesGuns, "It has no guns.");
    addIf(objections, unit.order == Order::Limbered && unit.kind != UnitKind::HorseBattery,
          "It is limbered, and only horse artillery may unlimber to fire.");
    spendFire(draft, unit, std::move(objections));
    const BattleView view = draft.view();
    const std::vector<const Unit*> foes = view.unitsOf(enemyOf(view.hostOf(unit)));
    // One number names both: 21 is the second unit, at the first range.
    ChoicePrompt aim{.key = {std::nullopt, "target"},
                     .question = fmt::format("The target for {}, {}", titleOf(unit),
                                             unit.kind == UnitKind::HeavyBattery
                                                 ? "straight ahead"
                                                 : fmt::format("within {}° of its front", figures.arc)),
                     .options = {{1, "It holds its fire"}},
                     .preset = 1};
    for (int foe = 0; foe < countOf(foes); ++foe) {
        for (int band = 0; band < countOf(figures.bands); ++band) {
            aim.options.push_back(
                {10 * (foe + 1) + band + 1,
                 fmt::format("{}{}″: {}+", band == 0 ? titleOf(*foes[foe]) + ", to " : "to ",
                             figures.bands[band],
                             gunsNeed(static_cast<GunRange>(band), *foes[foe], figures).total())});
        }
    }
    const int chosen = draft.context.choose(aim);
    if (chosen == 1) {
        return;
    }
    const Unit* target = foes.at(chosen / 10 - 1);
    unit.order = unit.order == Order::Limbered ? Order::Unlimbered : unit.order;
    ThrowPrompt prompt = draft.throwOf(id, "guns at", target->id);
    prompt.count = gunDice(unit, draft.rules);
    prompt.needs = gunsNeed(static_cast<GunRange>(chosen % 10 - 1), *target, figures);
    rollFire(draft, prompt, target->id, Trial::Artillery);
    spill(draft, id, target->id);
}

} // namespace hmr
