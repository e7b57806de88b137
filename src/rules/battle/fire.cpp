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

/// Returns the range band at this distance, or none if it is out of range.
std::optional<GunRange> bandAt(double inches, const BattleFigures& figures) {
    const auto found = std::ranges::find_if(figures.bands, [&](int top) { return inches <= top; });
    return found == figures.bands.end() ? std::nullopt
                                        : std::optional(static_cast<GunRange>(found - figures.bands.begin()));
}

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

/// Spends the unit's one fire of the step, and asks for its target. Null if it holds its fire.
const Unit* openFire(const BattleDraft& draft, Unit& unit, Objections objections) {
    addIf(objections, std::exchange(unit.acted, true), "It has had its fire in this step.");
    confirmOverride(draft.context, objections);
    const BattleView view = draft.view();
    return askWhich(draft.context, {std::nullopt, "target"}, titleOf(unit) + " fires at", "It holds its fire",
                    view.unitsOf(enemyOf(view.hostOf(unit))), [&](const Unit& each) {
                        return fmt::format("{} ({})", titleOf(each),
                                           lowered(view.orderName(each, each.order)));
                    });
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
    while (const Unit* unit =
               askWhich(draft.context, {std::nullopt, fmt::format("near {}", near.size())},
                        fmt::format("Any other unit within {}″ of {}", draft.rules.figures.spillInches,
                                    titleOf(view.unit(target))),
                        "No more", near, [](const Unit& each) { return titleOf(each); })) {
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
    return because(fmt::format("figures: {}, at {} a die,", fightingFigures(unit), figuresPerDie),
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
    const Unit* target = openFire(draft, unit, std::move(objections));
    if (target == nullptr) {
        return;
    }
    if (isCavalry(*target) && draft.view().charging(target->id)) {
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
    const Unit* target = openFire(draft, unit, std::move(objections));
    if (target == nullptr) {
        return;
    }
    unit.order = unit.order == Order::Limbered ? Order::Unlimbered : unit.order;
    ThrowPrompt prompt = draft.throwOf(id, "guns at", target->id);
    prompt.count = gunDice(unit, draft.rules);
    std::vector<Option> usual;
    for (const GunRange band : {GunRange::Close, GunRange::Medium, GunRange::Long}) {
        const int needs = gunsNeed(band, *target, figures).total();
        usual.push_back({figures.bands.at(usual.size()),
                         fmt::format("{}: {}+, {} for a hit", lowered(nameOf(band)), needs,
                                     percent(prospectsOfHits(prompt.count.total(), needs).front().chance))});
    }
    const double inches = askInches(draft.context, {std::nullopt, "range"},
                                    unit.kind == UnitKind::HeavyBattery
                                        ? "The range, which for 12-pounders must be straight ahead"
                                        : fmt::format("The range, within {}° of its front", figures.arc),
                                    usual);
    const auto band = bandAt(inches, figures);
    if (!band) {
        confirmOverride(draft.context,
                        {fmt::format("Guns carry {}″, and the range is {}″.", figures.bands.back(), inches)});
    }
    prompt.needs = gunsNeed(band.value_or(GunRange::Long), *target, figures);
    rollFire(draft, prompt, target->id, Trial::Artillery);
    spill(draft, id, target->id);
}

} // namespace hmr
