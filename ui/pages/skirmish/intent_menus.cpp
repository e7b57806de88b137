#include "ui/pages/skirmish/intent_menus.h"

#include "core/text.h"
#include "rules/character/skills.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/prompts.h"
#include "ui/models/text.h"
#include "ui/pages/skirmish/company_menus.h"

#include <algorithm>
#include <utility>

namespace hmr::ui {

void IntentMenus::declare(const Intent& intent) const {
    const Skirmisher& man = *focus().selected();
    const CharacterId id = man.id;
    const auto objection = objectionTo(view(), man, intent);
    if (!focus().run(tr("%1’s declaration").arg(qt(view().nameOf(id))),
                     [id, intent](const SkirmishDraft& draft) { hmr::declare(draft, id, intent); })) {
        return;
    }
    // His turn may now come later than another's, but his dice are the ones about to be called.
    focus().select(id);
    if (objection) {
        emit pageContext().tray.complained(
            tr("Allowed, and logged as the GM’s ruling: %1.").arg(qt(*objection)));
    }
}

QAction* IntentMenus::intent(QMenu& menu, const QString& text, const Intent& intent) const {
    Skirmisher trying = *focus().selected();
    const bool declared = std::exchange(trying.intent, intent) == intent;
    const auto objection = objectionTo(view(), trying, intent);
    const QString dice =
        intent.kind == Intent::Kind::Wait ? "" : ", " + qt(textOf(poolOf(view(), trying, Duty::Act)));
    return addItem(
        menu, text + dice + (objection ? " (" + qt(*objection) + ")" : ""),
        [*this, intent] { declare(intent); }, declared);
}

void IntentMenus::askObstacle() const {
    if (const auto obstacle = ui::askObstacle(parent(), view(), *focus().selected())) {
        declare({.kind = Intent::Kind::Obstacle, .obstacle = obstacle});
    }
}

void IntentMenus::fight(QMenu& menu) const {
    constexpr int mostAttacks = 3;
    for (int attacks = 1; attacks <= mostAttacks; ++attacks) {
        giveDigit(intent(menu, countText(attacks, tr("attack"), tr("attacks")), {.attacks = attacks}),
                  attacks);
    }
    intent(menu, tr("Attack and steady"), {.recovers = true});
    CompanyMenus(pageContext(), focus(), parent()).weapons(menu, focus().selected()->id);
}

void IntentMenus::takeOver(QMenu& menu) const {
    const SkirmishView now = view();
    const Skirmisher& man = *focus().selected();
    addHeading(menu, man.enemyDice > 0 ? tr("He still has his own enemy, so this is the GM’s ruling")
                                       : tr("Take half of a comrade’s enemy"));
    auto* apart = new QMenu(tr("They are &apart: crossing takes his round"), &menu);
    for (const Skirmisher& other : now.skirmish.men) {
        if (other.id == man.id || diceTakenOver(man, other) == 0) {
            continue;
        }
        const QString name = qt(now.nameOf(other.id));
        numberItem(
            addItem(
                menu,
                tr("%2: take %1 of his %3 dice")
                    .arg(QString::number(diceTakenOver(man, other)), name, QString::number(other.enemyDice)),
                [focus = &focus(), who = man.id, from = other.id] {
                    focus->run(tr("take over a comrade’s dice"),
                               [who, from](const SkirmishDraft& draft) { hmr::takeOver(draft, who, from); });
                }),
            other.seat + 1);
        QMenu* ways = apart->addMenu(asMenuText(name));
        for (const SkillId& skill : now.rules.crossing) {
            const Obstacle crossing{.skill = {skill, {}}, .whom = other.id};
            intent(*ways, qt(nameOf(crossing.skill, now.characters)),
                   {.kind = Intent::Kind::Cross, .obstacle = crossing});
        }
    }
    if (apart->isEmpty()) {
        addHeading(menu, tr("Nobody faces more than one die"));
    } else {
        menu.addMenu(apart);
    }
}

void IntentMenus::orders(QMenu& menu) const {
    const SkirmishView now = view();
    const int dice = now.skirmish.orderDice;
    addHeading(menu, dice == 0 ? tr("There are no order dice this round, but the GM may give some")
                               : tr("All %1 order dice to").arg(dice));
    auto* split = new QMenu(dice == 0 ? tr("&Give some") : tr("&Split them"), &menu);
    for (const Skirmisher& man : now.skirmish.men) {
        if (!now.standing(man.id)) {
            continue;
        }
        const QString name = qt(now.nameOf(man.id));
        if (dice > 0 && man.id != now.skirmish.ordersFrom) {
            numberItem(addItem(
                           menu, tr("%1, Discipline %2").arg(name, qt(textOf(poolOf(now, man, Duty::Obey)))),
                           [focus = &focus(), who = man.id, dice] {
                               focus->run(tr("give the orders"), [who, dice](const SkirmishDraft& draft) {
                                   giveOrders(draft, who, dice);
                               });
                           },
                           man.orderDice == dice),
                       man.seat + 1);
        }
        numbers(*split, asMenuText(name), {0, std::max(dice, dieFaces / 2)}, man.orderDice,
                [who = man.id](const SkirmishDraft& draft, int share) { giveOrders(draft, who, share); });
    }
    menu.addMenu(split);
}

void IntentMenus::everything(QMenu& menu) const {
    fight(*menu.addMenu(tr("&Fight")));
    intent(menu, tr("Lead"), {.kind = Intent::Kind::Lead});
    intent(menu, tr("Rally"), {.kind = Intent::Kind::Rally});
    intent(menu, tr("See the orders obeyed"), {.kind = Intent::Kind::Cover});
    intent(menu, tr("Steady"), {.kind = Intent::Kind::Recover});
    addItem(menu, tr("An obstacle…"), [*this] { askObstacle(); });
    takeOver(*menu.addMenu(tr("&Take over a comrade’s dice")));
    intent(menu, tr("Stay out of it"), {.kind = Intent::Kind::Wait});
}

} // namespace hmr::ui
