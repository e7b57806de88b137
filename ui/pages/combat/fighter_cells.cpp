#include "core/lookup.h"
#include "rules/character/arms.h"
#include "rules/character/wounds.h"
#include "rules/combat/combat_view.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/mobs.h"
#include "rules/combat/survey.h"
#include "rules/dice/notation.h"
#include "ui/models/cell.h"
#include "ui/models/condition_cell.h"
#include "ui/models/text.h"
#include "ui/pages/combat/combat_page.h"

#include <QString>
#include <QStringList>

#include <algorithm>
#include <optional>
#include <vector>

namespace hmr::ui {

namespace {

using Style = Cell::Style;

Cell declaredCell(const CombatView& view, const Fighter& fighter) {
    if (!view.standing(fighter)) {
        return {.text = fighter.quit == Quit::Fled          ? tr("has fled")
                        : fighter.quit == Quit::Surrendered ? tr("has surrendered")
                                                            : tr("out of the fight"),
                .style = Style::Quiet};
    }
    if (fighter.actions.empty()) {
        return {.text = tr("waits"), .style = Style::Quiet};
    }
    QStringList actions;
    QStringList notes;
    for (const Action& action : fighter.actions) {
        // A charge comes first, since the end of a long line is cut off.
        actions.insert(action.kind == Action::Kind::Charge ? 0 : actions.size(),
                       qt(describe(view, fighter, action)));
    }
    const Roller roller = rollerOf(view, fighter);
    if (roller.calledFace) {
        notes << tr("calls %1").arg(*roller.calledFace);
    }
    if (roller.stake) {
        notes << tr("stakes %1d").arg(roller.stake->dice);
    }
    if (fighter.edge.fromBehind) {
        notes << tr("from behind");
    }
    return {.text = actions.join(", "), .aside = notes.join(", "), .tip = (actions + notes).join(", ")};
}

Cell rangeCell(const CombatView& view, const Fighter& fighter) {
    const auto range = view.standing(fighter) ? rangeOf(view, fighter) : std::nullopt;
    if (!range) {
        return {};
    }
    const Fighter& target = view.fighter(range->target);
    const QString band = qt(nameOf(range->band));
    return {.text = tr("%1 yd").arg(range->yards),
            .aside = range->band == RangeBand::Out ? tr("too far") : band,
            .tip = tr("%1 yards from %2: %3.").arg(range->yards).arg(qt(view.nameOf(target)), band)};
}

/// The cell gives the fighter's cover against his nearest foe.
Cell fighterNameCell(const CombatView& view, const Fighter& fighter) {
    const Fighter* foe = view.standing(fighter) ? nearestFoe(view, fighter) : nullptr;
    const QString cover =
        foe == nullptr ? QString() : qt(describe(view, fighter, coverBetween(view, *foe, fighter)));
    return {.text = qt(view.nameOf(fighter)),
            .style = view.standing(fighter) ? Style::Strong : Style::Quiet,
            .trailing = fighter.mounted ? "♞" : "",
            .badge = {fighter.hidden                             ? tr("Hidden")
                      : view.unseen(fighter)                     ? tr("In fog")
                      : cover.isEmpty() && fighter.cover.empty() ? ""
                                                                 : tr("Cover")},
            .tip = (fighter.mounted ? tr("Mounted.\n") : "") +
                   (cover.isEmpty() ? "" : tr("From %1, %2.\n").arg(qt(view.nameOf(*foe)), cover))};
}

Cell setsCell(const CombatView& view, const Fighter& fighter) {
    if (!fighter.turn.roll) {
        const bool waiting = view.fight.phase != Phase::Declare && awaited(view, fighter);
        return {.text = !waiting                                        ? ""
                        : rollNeed(view, fighter) == RollNeed::Optional ? tr("may roll")
                                                                        : tr("to roll"),
                .style = Style::Link};
    }
    QStringList sets;
    for (const Set set : fighter.mob ? mobSets(*fighter.turn.roll, view.rules) : fighter.turn.roll->sets()) {
        sets << qt(textOf(set));
    }
    if (fighter.turn.mishap) {
        return {.badge = {fighter.actions.front().kind == Action::Kind::Load ? tr("Fouled") : tr("Breaks"),
                          Tone::Warning}};
    }
    const bool live = std::ranges::count(view.fight.queue, fighter.id, &Step::who) +
                          std::ranges::count(view.fight.guards, fighter.id, &Step::who) >
                      0;
    // A mob's pool shrinks as it is hit, so the count is checked only until then.
    const auto warning =
        fighter.turn.struck || !view.standing(fighter) || fighter.turn.roll->source() == Roll::Source::App
            ? std::nullopt
            : countWarning(*fighter.turn.roll, poolOf(view, fighter));
    return {.text = sets.isEmpty() ? tr("none") : sets.join(' '),
            .style = live ? Style::Strong : Style::Quiet,
            .badge = {warning ? "?" : "", Tone::Warning},
            .tip = warning ? qt(*warning) : sets.join(' ')};
}

Cell loadCell(const CombatView& view, const Fighter& fighter) {
    int guns = 0;
    for (const Arm& arm : view.armsOf(fighter)) {
        guns += view.weaponOf(fighter, arm.id).yards ? 1 : 0;
    }
    const QString bayonet = fighter.bayonetFixed ? tr("fixed") : "";
    const auto empty = emptyArmOf(view, fighter);
    if (guns == 0) {
        return {.text = "—", .style = Style::Quiet};
    }
    const bool firing = fighter.turn.roll && std::ranges::any_of(fighter.actions, [&](const Action& action) {
                            return action.strikes() && view.weaponOf(fighter, action.arm).yards;
                        });
    if (firing) {
        return {.text = tr("fired"), .style = Style::Quiet, .aside = bayonet};
    }
    if (!empty) {
        return {.text = tr("loaded"),
                .aside = bayonet,
                .tip = fighter.bayonetFixed ? tr("The bayonet is fixed.") : ""};
    }
    const Load& load = fighter.loads.at(*empty);
    const int loaded = guns - countOf(fighter.loads);
    const int rounds = view.weaponOf(fighter, empty).reload;
    if (!load.begun) {
        return {.text = loaded > 0 ? tr("%1 of %2 loaded").arg(loaded).arg(guns) : tr("empty"),
                .style = loaded > 0 ? Style::Plain : Style::Quiet,
                .aside = bayonet};
    }
    return {.aside = fighter.bayonetFixed ? QString("%1, %2").arg(load.roundsLeft).arg(bayonet)
                                          : tr("%1 left").arg(load.roundsLeft),
            .track = Track{.boxes = rounds, .solid = rounds - load.roundsLeft}};
}

Cell woundsCell(const CombatView& view, const Fighter& fighter) {
    if (const auto& mob = fighter.mob) {
        QStringList tip{tr("%1 down, %2 fled").arg(mob->dropped).arg(mob->fled)};
        for (const ArmourId& piece : mob->armour) {
            tip << qt(describe(byId(view.characters.armour, piece), view.characters));
        }
        return {.text = tr("%1 standing").arg(mob->men),
                .badge = {tr("Threat %1").arg(mob->threat)},
                .tip = tip.join('\n')};
    }
    return conditionCell(view.roster.at(fighter.id), view.characters);
}

} // namespace

std::vector<Cell> fighterCells(const CombatView& view, const Fighter& fighter) {
    Cell dice;
    if (rollNeed(view, fighter) != RollNeed::None) {
        const Pool pool = poolOf(view, fighter);
        dice = {.text = qt(textOf(pool)), .tip = qt(pool.terms.reasons())};
    }
    return {fighterNameCell(view, fighter), declaredCell(view, fighter), rangeCell(view, fighter), dice,
            setsCell(view, fighter),        loadCell(view, fighter),     woundsCell(view, fighter)};
}

} // namespace hmr::ui
