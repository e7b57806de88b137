#include "ui/pages/skirmish/skirmish_chips.h"

#include "rules/skirmish/orders.h"
#include "ui/pages/skirmish/intent_menus.h"
#include "ui/pages/skirmish/ruling_menus.h"

#include <QMenu>

namespace hmr::ui {

SkirmishChips::SkirmishChips(PageContext pageContext, SkirmishFocus& focus)
    : DriverChips(pageContext, [&focus] { return focus.selected() != nullptr; }) {
    using Kind = Intent::Kind;
    const IntentMenus intents(pageContext, focus, *this);
    const auto addIntent = [&](Act act, const QString& text, Kind kind) {
        addChip(act, text, [intents, kind](Chip*) { intents.declare({.kind = kind}); });
    };
    addMenu(Act::Fight, tr("Fight"), [intents](QMenu& menu) { intents.fight(menu); });
    addIntent(Act::Lead, tr("Lead"), Kind::Lead);
    addIntent(Act::Rally, tr("Rally"), Kind::Rally);
    addIntent(Act::Cover, tr("See to orders"), Kind::Cover);
    addIntent(Act::Steady, tr("Steady"), Kind::Recover);
    addChip(Act::Obstacle, tr("Obstacle"), [intents](Chip*) { intents.askObstacle(); });
    addMenu(Act::TakeOver, tr("Take over"), [intents](QMenu& menu) { intents.takeOver(menu); });
    addMenu(Act::Orders, tr("Orders"), [intents](QMenu& menu) { intents.orders(menu); });
    addChip(Act::EnemyDice, tr("Enemy’s dice"), [&focus](Chip*) { focus.toggleEnemy(); });
    addEdge({[&focus] { return rollerOf(*focus.view(), *focus.selected(), focus.dutyInHand()); },
             [&focus](const Roller& roller) {
                 const Skirmisher& man = *focus.selected();
                 const Duty duty = focus.dutyInHand();
                 focus.run(tr("change a pool"),
                           [id = man.id, duty, edge = edgeFrom(edgeFor(man, duty), roller)](
                               const SkirmishDraft& draft) { setEdge(draft, id, duty, edge); });
             }});
    addMenu(Act::Overrule, tr("GM"),
            [rulings = RulingMenus(pageContext, focus, *this)](QMenu& menu) { rulings.man(menu); });
}

} // namespace hmr::ui
