#include "ui/pages/dice/driver_chips.h"

#include "ui/widgets/parts.h"

#include <utility>

namespace hmr::ui {

DriverChips::DriverChips(PageContext pageContext, std::function<bool()> ready)
    : pageContext_(pageContext), ready_(std::move(ready)) {
    setLayout(new FlowLayout(4));
}

void DriverChips::addChip(Act act, const QString& text, const std::function<void(Chip*)>& run) {
    Chip* chip = chipFor(pageContext_.actions, act, text);
    pageContext_.actions.on(act, this, [this, chip, run] {
        if (isVisible() && ready_()) {
            run(chip);
        }
    });
    layout()->addWidget(chip);
}

void DriverChips::addMenu(Act act, const QString& text, const std::function<void(QMenu&)>& fill) {
    addChip(act, text, [fill](Chip* chip) { popUpAbove(chip, fill); });
}

void DriverChips::addEdge(RollerMenus::Elsewhere roller) {
    const RollerMenus menus(pageContext_.session, pageContext_.tray, std::move(roller));
    addMenu(Act::RowStake, tr("Reputation"), [menus](QMenu& menu) { menus.reputations(menu); });
    addMenu(Act::RowAdvantages, tr("Advantages"), [menus](QMenu& menu) { menus.advantages(menu); });
    addMenu(Act::RowModifier, tr("Modifier"), [menus](QMenu& menu) { menus.modifier(menu); });
}

Edge edgeFrom(Edge edge, const Roller& roller) {
    edge.bonuses = roller.bonuses;
    edge.stake = roller.stake;
    edge.hindrance = roller.hindrance;
    edge.modifier = roller.modifier;
    return edge;
}

} // namespace hmr::ui
