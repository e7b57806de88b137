#include "rules/skirmish/bout.h"
#include "rules/skirmish/prompts.h"
#include "rules/skirmish/skirmish_draft.h"
#include "ui/models/cell.h"
#include "ui/models/condition_cell.h"
#include "ui/models/text.h"
#include "ui/pages/skirmish/skirmish_page.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace hmr::ui {

namespace {

using Style = Cell::Style;

Cell ordersCell(const Skirmisher& man) {
    if (man.orderDice == 0) {
        return {};
    }
    const Obedience obedience = man.bout.obedience;
    return {.text = QString("+%1d").arg(man.orderDice),
            .style = obedience == Obedience::Fumbled ? Style::Quiet : Style::Plain,
            .aside = std::array{tr("to roll"), tr("obeyed"), tr("fumbled"), tr("covered")}.at(
                static_cast<std::size_t>(obedience))};
}

/// Makes a cell with the set that counts. The tooltip has the other sets.
Cell setCell(const Roll& roll, std::optional<Set> used, Style style) {
    const std::vector<Set> sets = roll.sets();
    if (sets.empty()) {
        return {.text = tr("none"), .style = Style::Quiet};
    }
    return {.text = qt(textOf(used.value_or(sets.front()))) + (sets.size() > 1 ? "+" : ""),
            .style = used ? style : Style::Quiet,
            .tip = tr("Every set: %1").arg(qt(setsText(roll)))};
}

Cell resultCell(const SkirmishView& view, const Skirmisher& man) {
    const bool fights = man.intent.kind == Intent::Kind::Fight;
    if (awaitsWound(man)) {
        return {.text = tr("a wound waits"), .style = Style::Link};
    }
    if (!man.bout.result) {
        const bool clear = fights && man.enemyDice == 0 && view.standing(man.id);
        return {.text = clear ? tr("clear: a win") : "", .style = Style::Quiet};
    }
    const BoutResult& result = *man.bout.result;
    QStringList notes;
    if (dutyOf(view, man) == Duty::Morale) {
        notes << tr("Morale attack next");
    } else if (result.moraleTook) {
        notes << (*result.moraleTook == 0 ? tr("Morale attack fails")
                                          : tr("scares off %1d").arg(*result.moraleTook));
    }
    if (man.bout.wounded) {
        notes << (dead(view.roster.at(man.id), view.characters) ? tr("is killed") : tr("is wounded"));
    }
    if (result.shakenBy > 0) {
        notes << tr("shaken by %1").arg(result.shakenBy);
    }
    const Badge badge =
        result.contested == Contested::Win   ? Badge{fights ? tr("Win") : tr("Success"), Tone::Good}
        : result.contested == Contested::Tie ? Badge{tr("Tie")}
                                             : Badge{fights ? tr("Loss") : tr("Failure"), Tone::Bad};
    return {.text = notes.join(", "), .badge = badge};
}

} // namespace

std::vector<Cell> skirmisherCells(const SkirmishView& view, const Skirmisher& man) {
    enum Column { Name, Does, Orders, Dice, HisSet, Enemy, TheirSet, Outcome, Wounds };

    constexpr int mostDiamonds = 10;
    const bool standing = view.standing(man.id);
    const bool commands = view.skirmish.commander == man.id;
    const int room =
        std::min(mostDiamonds, std::max(man.enemyDice, enemyDiceOf(view.skirmish.terms, view.rules).total()));
    std::vector<Cell> cells(Column::Wounds + 1);
    cells[Column::Name] = {.text = qt(view.nameOf(man.id)) + (commands ? "\u00a0★" : ""),
                           .style = standing ? Style::Strong : Style::Quiet,
                           .tip = commands ? tr("In command. ") : ""};
    cells[Column::Enemy] = {
        .text = QString::number(man.enemyDice),
        .tip = tr("Enemy dice, with the %1").arg(qt(view.enemyWeapon(man).name)),
        .track = Track{.boxes = room, .solid = std::min(room, man.enemyDice), .kind = Track::Kind::Dice}};
    cells[Column::Wounds] = conditionCell(view.roster.at(man.id), view.characters);
    if (!standing && !man.bout.roll) {
        cells[Column::Does] = {.text = tr("out of it"), .style = Style::Quiet};
        return cells;
    }
    const bool finale = view.skirmish.stage > Skirmish::Stage::Rounds;
    if (finale && !commands) {
        return cells;
    }
    const Duty duty = finale ? Duty::Finale : Duty::Act;
    const Pool pool = poolOf(view, man, duty);
    cells[Column::Does] = {.text = qt(describe(view, man, duty)),
                           .aside = man.edge.stake ? tr("stakes %1d").arg(man.edge.stake->dice) : ""};
    cells[Column::Orders] = ordersCell(man);
    if (finale || man.intent.kind != Intent::Kind::Wait) {
        cells[Column::Dice] = {.text = qt(textOf(pool)), .tip = qt(pool.terms.reasons())};
    }
    const auto& mine = finale ? view.skirmish.finaleRoll : man.bout.roll;
    const auto& theirs = finale ? view.skirmish.enemyFinaleRoll : man.bout.enemyRoll;
    const Exchange exchange = exchangeOf(view, man);
    if (mine) {
        const auto used = !finale && man.bout.result ? man.bout.result->used
                          : !finale && man.intent.kind == Intent::Kind::Fight
                              ? exchange.used
                              : judge({.difficulty = difficultyFor(view, man, duty)}, mine->sets()).used;
        cells[Column::HisSet] = setCell(*mine, used, Style::Strong);
    } else if (dutyOf(view, man)) {
        cells[Column::HisSet] = {.text = tr("to roll"), .style = Style::Link};
    }
    if (theirs) {
        cells[Column::TheirSet] =
            setCell(*theirs, man.bout.result ? man.bout.result->against : exchange.against, Style::Plain);
    }
    if (!finale) {
        cells[Column::Outcome] = resultCell(view, man);
    }
    return cells;
}

} // namespace hmr::ui
