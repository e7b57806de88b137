#include "ui/pages/campaign/overview.h"

#include "rules/campaign/combat_commands.h"
#include "rules/campaign/sessions.h"
#include "rules/campaign/table_commands.h"
#include "rules/character/points.h"
#include "rules/combat/overrides.h"
#include "rules/skirmish/terms.h"
#include "ui/models/condition_cell.h"
#include "ui/pages/campaign/calendar_card.h"
#include "ui/pages/campaign/time_dialog.h"
#include "ui/pages/combat/care_menu.h"
#include "ui/pages/regiment/careers_page.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/theme.h"

#include <QMenu>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace hmr::ui {

using Style = Cell::Style;

void takeUp(PageContext pageContext, FightId id) {
    pageContext.session.perform(
        inCombat(utf8(Overview::tr("take up a fight")), [id](const CombatDraft& draft) {
            draft.combat.current = byId(draft.combat.fights, id).id;
        }));
    pageContext.actions[Act::CombatPage]->trigger();
}

void takeUp(PageContext pageContext, SkirmishId id) {
    if (byId(pageContext.session.campaign().skirmishes->all, id).stage != Skirmish::Stage::Over) {
        pageContext.session.perform(takeUpSkirmish(id));
    }
    pageContext.actions[Act::SkirmishPage]->trigger();
}

Overview::Overview(PageContext pageContext)
    : Panel(pageContext.session), pageContext_(pageContext),
      sitting_(primary(pageContext.actions.button(Act::Sitting))), warnings_(note()),
      nothingDue_(
          note(tr("Nothing. Bleeding, Reputations in crisis, missions and dated notes appear here."))),
      noFights_(note(tr("None is prepared or in progress."))) {
    auto* party = new CellView(party_, tr("The party"), {19, 24, 36, 7, 14});
    party->showHeader();
    party->setLeastRowHeight(px(25));
    connect(party, &CellView::chosen, this,
            [this](const QModelIndex& index) { session().visit(party_->keyAt(index)); });
    auto* due = new CellView(due_, tr("Due"));
    connect(due, &CellView::chosen, this, [this, due](const QModelIndex& index) {
        attend(AgendaItem(agenda_.at(index.row())),
               due->viewport()->mapToGlobal(due->visualRect(index).bottomLeft()));
    });
    auto* fights = new CellView(engagements_, tr("Fights and skirmishes"));
    connect(fights, &CellView::chosen, this, [this](const QModelIndex& index) {
        std::visit([this](auto id) { takeUp(pageContext_, id); }, engagements_->keyAt(index));
    });
    auto* actions = new FlowLayout(6);
    for (QWidget* each :
         {sitting_, pageContext.actions.button(Act::PassTime), pageContext.actions.button(Act::AwardXp),
          pageContext.actions.button(Act::Pay), pageContext.actions.button(Act::PlayersScreen)}) {
        actions->addWidget(each);
    }
    setLayout(column({scrolling(
        column({widgetOf(actions),
                card(column({party, warnings_}, 2)),
                row({{card(column({caption(tr("Due")), nothingDue_, due, {}}, 2)), 6},
                     {card(column({caption(tr("Fights and skirmishes")), noFights_, fights, {}}, 2)), 4},
                     {new CalendarCard(session()), 5}}),
                {}}))}));
}

void Overview::refresh() {
    sitting_->setText(pageContext_.actions[Act::Sitting]->text());
    // Most rolls change only the dice and the log, and the agenda is drawn from every character and note.
    Campaign shown = session().campaign();
    shown.diceSeed = 0;
    shown.log = {};
    if (shown != shown_) {
        listParty();
        listDue();
        listEngagements();
    }
    shown_ = std::move(shown);
}

void Overview::listParty() {
    const Roster& roster = session().campaign().roster;
    std::vector<KeyedModel<CharacterId>::Row> rows;
    for (const Character* man : roster.party()) {
        QStringList damaged;
        for (const Reputation& reputation : man->reputations) {
            if (reputation.damaged > 0) {
                damaged << tr("%1, %2 of %3")
                               .arg(qt(titleOf(reputation)), QString::number(reputation.sound()),
                                    QString::number(reputation.rating));
            }
        }
        const Explained xp = experience(*man);
        rows.push_back(
            {man->id,
             {{.text = qt(shortName(*man, rules())),
               .style = Style::Link,
               .badge = {man->absent ? tr("Absent") : ""}},
              conditionCell(*man, rules()),
              {.text = damaged.isEmpty() ? "—" : damaged.join("; "),
               .style = damaged.isEmpty() ? Style::Quiet : Style::Plain,
               .badge = {std::ranges::any_of(man->reputations, &Reputation::inCrisis) ? tr("Crisis") : "",
                         Tone::Bad}},
              {.text = QString::number(xp.total()), .tip = qt(xp.reasons())},
              {.text = qt(textOf(man->purse))}}});
    }
    QStringList warnings;
    if (rows.empty()) {
        warnings << tr("Nobody has enlisted yet. Build the party on the Characters page.");
    }
    for (const Warning& warning : partyWarnings(roster, rules())) {
        warnings << qt(warning.text);
    }
    warnings_->setText(warnings.join('\n'));
    warnings_->setVisible(!warnings.isEmpty());
    party_->sync(std::move(rows));
}

void Overview::listDue() {
    agenda_ = agendaOf(session().campaign());
    std::vector<KeyedModel<int>::Row> rows;
    for (const AgendaItem& due : agenda_) {
        rows.push_back({countOf(rows),
                        {{.text = qt(due.what),
                          .style = Style::Link,
                          .below = qt(due.detail),
                          .badge = {due.urgent ? tr("Now") : "", Tone::Bad}}}});
    }
    nothingDue_->setVisible(rows.empty());
    due_->sync(std::move(rows));
}

void Overview::listEngagements() {
    const Campaign& campaign = session().campaign();
    std::vector<KeyedModel<Engagement>::Row> rows;
    const auto add = [&](Engagement id, const std::string& name, const QString& kind,
                         std::optional<int> round) {
        rows.push_back({id,
                        {{.text = qt(name),
                          .style = Style::Link,
                          .below = round ? tr("%1, in round %2").arg(kind).arg(*round)
                                         : tr("%1, ready to run").arg(kind)}}});
    };
    for (const Fight& fight : campaign.combat->fights) {
        add(fight.id, fight.name, tr("A fight"), !fight.begun() ? std::nullopt : std::optional(fight.round));
    }
    for (const Skirmish& skirmish : campaign.skirmishes->all) {
        if (skirmish.stage != Skirmish::Stage::Over) {
            add(skirmish.id, titleOf(skirmish), tr("A skirmish"),
                skirmish.stage == Skirmish::Stage::Setup ? std::nullopt : std::optional(skirmish.round));
        }
    }
    noFights_->setVisible(rows.empty());
    engagements_->sync(std::move(rows));
}

void Overview::attend(const AgendaItem& due, const QPoint& place) {
    const Moment now = session().campaign().clock.now;
    if (due.kind == AgendaItem::Kind::ToDo) {
        pageContext_.actions[Act::AllToDos]->trigger();
    } else if (due.kind == AgendaItem::Kind::Captive) {
        pageContext_.actions[Act::CareersPage]->trigger();
        window()->findChild<CareersPage*>()->turnTo(CareersPage::Prisoners);
    } else if (due.kind == AgendaItem::Kind::Month) {
        askInterval(session(), *this, startOfMonth(monthOf(now) + 1).minute - now.minute);
    } else if (due.kind == AgendaItem::Kind::Death || due.kind == AgendaItem::Kind::Care ||
               due.kind == AgendaItem::Kind::Bleeding) {
        popUp(this, place, [&](QMenu& menu) {
            fillCareMenu(menu, pageContext_, *this, std::get<CharacterId>(*due.about));
        });
    } else {
        session().visit(*due.about);
    }
}

} // namespace hmr::ui
