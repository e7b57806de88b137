#include "ui/pages/combat/to_do_line.h"

#include "core/lookup.h"
#include "rules/campaign/combat_commands.h"
#include "rules/combat/to_dos.h"
#include "ui/widgets/parts.h"

#include <QSizePolicy>
#include <QString>

#include <string>

namespace hmr::ui {

ToDoLine::ToDoLine(PageContext pageContext)
    : Panel(pageContext.session), pageContext_(pageContext),
      all_(chipFor(pageContext.actions, Act::AllToDos, {})) {
    constexpr int mostChips = 4;
    setLayout(row({}, 4));
    for (int index = 0; index < mostChips; ++index) {
        chips_.push_back(new Chip(index == 0 ? keyOf(Act::ToDo) : "", [this, index] { settle(index); }));
        layout()->addWidget(chips_.back());
    }
    layout()->addWidget(all_);
    layout()->setAlignment(Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    pageContext.actions.on(Act::ToDo, this, [this] { settle(0); });
    pageContext.actions.on(Act::AllToDos, this, [this] {
        if (all_->isVisible()) {
            popUpAbove(all_, [this](QMenu& menu) { fillMenu(menu); });
        }
    });
}

void ToDoLine::refresh() {
    const Campaign& campaign = session().campaign();
    const auto& toDos = campaign.combat->toDos;
    for (int index = 0; index < countOf(chips_); ++index) {
        chips_[index]->setVisible(index < countOf(toDos));
        if (index < countOf(toDos)) {
            chips_[index]->display(qt(describe(toDos[index], campaign.roster, rules())), true);
        }
    }
    all_->display(tr("%1 to do, or waive").arg(toDos.size()));
    all_->setVisible(!toDos.empty());
}

void ToDoLine::settle(int index) {
    const Campaign& campaign = session().campaign();
    if (index >= countOf(campaign.combat->toDos)) {
        return;
    }
    const ToDo toDo = campaign.combat->toDos[index];
    const std::string name = describe(toDo, campaign.roster, rules());
    const auto harm = [this, name, id = toDo.id](const std::vector<ReputationId>& named) {
        session().perform(inCombat(name, [=](const CombatDraft& draft) { harmForToDo(draft, id, named); }));
    };
    if (const auto plan = planFor(toDo, campaign.roster, rules())) {
        const QString title = toDo.kind == ToDo::Kind::Collapse   ? tr("against Collapse")
                              : toDo.kind == ToDo::Kind::Bleeding ? tr("against bleeding")
                                                                  : tr("to keep loading");
        pageContext_.tray.load(*plan, DiceTray::Purpose{title, qt(riskOf(toDo, campaign.rules->combat)),
                                                        [name, id = toDo.id](const RollPlan& rolled) {
                                                            return inCombat(name,
                                                                            [=](const CombatDraft& draft) {
                                                                                rollToDo(draft, id, rolled);
                                                                            });
                                                        }});
    } else if (toDo.kind == ToDo::Kind::Stake) {
        harm({});
    } else {
        popUpAbove(chips_.front(), [&](QMenu& menu) {
            addHeading(menu, tr("Which Reputation suffers?"));
            std::vector<ReputationId> all;
            for (const Reputation& reputation : campaign.roster.at(toDo.who).reputations) {
                all.push_back(reputation.id);
                addItem(menu, qt(titleOf(reputation)), [harm, id = reputation.id] {
                    harm({id});
                })->setEnabled(reputation.sound() > 0);
            }
            addItem(menu, tr("Every one"), [harm, all] { harm(all); });
        });
    }
}

void ToDoLine::fillMenu(QMenu& menu) {
    const Campaign& campaign = session().campaign();
    const auto& toDos = campaign.combat->toDos;
    for (int index = 0; index < countOf(toDos); ++index) {
        addItem(menu, qt(describe(toDos[index], campaign.roster, rules())), [this, index] { settle(index); });
    }
    QMenu* waived = menu.addMenu(tr("&Waive"));
    for (const ToDo& toDo : toDos) {
        addItem(*waived, qt(describe(toDo, campaign.roster, rules())), [this, id = toDo.id] {
            session().perform(
                inCombat(utf8(tr("waive a to-do")), [id](const CombatDraft& draft) { waive(draft, id); }));
        });
    }
}

} // namespace hmr::ui
