#include "ui/models/condition_cell.h"

#include "rules/character/wounds.h"
#include "ui/models/text.h"

#include <algorithm>

namespace hmr::ui {

namespace {

Badge worstOf(const Character& character, const CharacterRules& rules) {
    const auto afflictions = afflictionsOf(character, rules);
    if (afflictions.empty()) {
        return isPrisoner(character) ? Badge{tr("Prisoner"), Tone::Warning} : Badge{};
    }
    const Condition& condition = character.condition;
    QString word =
        !canAct(character, rules)   ? qt(afflictions.front())
        : !condition.bleeds.empty() ? tr("bleeding")
        : condition.infected        ? tr("infected")
        : !condition.maimed.empty() ? tr("maimed")
        : condition.shaken > 0
            ? tr("shaken −%1d").arg(condition.shaken)
            : qt(afflictions.front()).section(' ', afflictions.front().ends_with("useless") ? -2 : -1);
    if (!canAct(character, rules) && !dead(character, rules) && !condition.bleeds.empty()) {
        word = tr("down, bleeding");
    }
    word.front() = word.front().toUpper();
    return {word, canAct(character, rules) && condition.bleeds.empty() ? Tone::Warning : Tone::Bad};
}

} // namespace

Badge badgeOf(const Reputation& reputation) {
    return reputation.gone() ? Badge{tr("Lost")}
           : reputation.inCrisis()
               ? Badge{tr("Crisis"), Tone::Bad}
               : Badge{reputation.damaged > 0 ? tr("%1 of %2").arg(reputation.sound()).arg(reputation.rating)
                                              : "",
                       Tone::Warning};
}

Cell conditionCell(const Character& character, const CharacterRules& rules) {
    Cell cell{.style = Cell::Style::Quiet,
              .badge = worstOf(character, rules),
              .tip = qt(describeCondition(character, rules))};
    const auto worst = worstWound(character, rules);
    if (!worst) {
        cell.text = cell.badge.text.isEmpty() ? tr("unhurt") : "";
        return cell;
    }
    const auto hurt = std::ranges::count_if(figureOf(character, rules), [](const FigurePart& part) {
        return part.maimed || part.killing + part.shock > 0;
    });
    cell.text = qt(worst->name);
    cell.aside = hurt > 1 ? tr("+ more") : "";
    cell.style = Cell::Style::Plain;
    cell.track = worst->maimed ? Track{worst->boxes, worst->boxes, 0, Track::Kind::Wounds}
                               : Track{worst->boxes, worst->killing, worst->shock, Track::Kind::Wounds};
    return cell;
}

} // namespace hmr::ui
