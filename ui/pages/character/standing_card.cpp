#include "ui/pages/character/standing_card.h"

#include "ui/widgets/cell_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QModelIndex>
#include <QString>

#include <variant>
#include <vector>

namespace hmr::ui {

StandingCard::StandingCard(PageContext pageContext)
    : CharacterPanel(pageContext.session), tray_(pageContext.tray) {
    auto* view = new CellView(model_, tr("Reputations"));
    const auto offer = [this, view](const QModelIndex& index) {
        const auto key = model_->keyAt(index);
        if (const auto* id = std::get_if<ReputationId>(&key)) {
            popUp(this, view->viewport()->mapToGlobal(view->visualRect(index).bottomLeft()),
                  [&](QMenu& menu) { fillMenu(menu, *id); });
        }
    };
    connect(view, &CellView::chosen, this, offer);
    connect(view, &CellView::menuWanted, this, offer);
    card(column({view}), this);
    layout()->setContentsMargins(px(5), 0, px(5), px(4));
}

void StandingCard::display(const Character& character) {
    model_->refresh(character, session());
}

void StandingCard::fillMenu(QMenu& menu, ReputationId id) {
    const Character& character = *session().current();
    const CharacterId who = character.id;
    const Reputation& reputation = byId(character.reputations, id);
    if (reputation.gone()) {
        addHeading(menu, tr("Lost, and kept for the record"));
        return;
    }
    if (reputation.damaged > 0) {
        addItem(menu, tr("Repair it: see the odds first"),
                [this, plan = repairPlan(character, id, rules())] { tray_.load(plan); });
    }

    const RollPlan& plan = tray_.plan();
    const bool hisRoll = plan.roller.who == who;
    const int stakeableDice = stakeable(reputation, plan.roller, plan.repair);
    if (!hisRoll && stakeableDice > 0) {
        addHeading(menu, tr("To stake it, first click a skill"));
    }
    for (int dice = 1; hisRoll && dice <= stakeableDice; ++dice) {
        addItem(
            menu, tr("Stake %1d on the roll in hand").arg(dice),
            [this, id, dice] {
                RollPlan staked = tray_.plan();
                staked.roller.stake = Stake{id, dice};
                tray_.load(staked);
            },
            plan.roller.stake == Stake{id, dice});
    }

    addHeading(menu, tr("The GM"));
    const int harm = rules().reputation.breachHarm;
    addItem(menu, tr("A breach of honour: damage %1d").arg(harm), [this, who, id] {
        session().perform(breachHonour(who, {id}));
    })->setEnabled(reputation.sound() > 0);
    std::vector<ReputationId> all;
    all.reserve(character.reputations.size());
    for (const Reputation& each : character.reputations) {
        all.push_back(each.id);
    }
    addItem(menu, tr("The same to every Reputation"),
            [this, who, all] { session().perform(breachHonour(who, all)); });
    QMenu* damage = menu.addMenu(tr("Set the damaged dice"));
    for (int dice = 0; dice <= reputation.rating; ++dice) {
        addItem(
            *damage, QString::number(dice),
            [this, who, id, dice] { session().perform(setReputationDamage(who, id, dice)); },
            dice == reputation.damaged);
    }
}

} // namespace hmr::ui
