#include "core/text.h"
#include "rules/campaign/agenda.h"
#include "rules/character/points.h"
#include "rules/skirmish/terms.h"
#include "rules/story/session_end.h"
#include "ui/models/condition_cell.h"
#include "ui/pages/campaign/cards.h"
#include "ui/pages/campaign/time_dialog.h"
#include "ui/pages/game_links.h"
#include "ui/pages/journal/story_actions.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/regiment/careers_page.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>

namespace hmr::ui {

using Style = Cell::Style;

void takeUp(PageContext pageContext, FightId id) {
    if (pageContext.session.campaign().combat->current != id) {
        pageContext.tray.start({{Game::Fight}, "fight.take_up", id});
    }
    pageContext.actions[Act::CombatPage]->trigger();
}

void takeUp(PageContext pageContext, SkirmishId id) {
    const Skirmishes& skirmishes = *pageContext.session.campaign().skirmishes;
    if (skirmishes.current != id && byId(skirmishes.all, id).stage != Skirmish::Stage::Over) {
        pageContext.tray.start({{Game::Skirmish}, "skirmish.take_up", id});
    }
    pageContext.actions[Act::SkirmishPage]->trigger();
}

namespace {

class Overview : public Panel {
public:
    explicit Overview(PageContext pageContext)
        : Panel(pageContext.session), pageContext_(pageContext),
          sitting_(primary(pageContext.actions.button(Act::Sitting))), warnings_(note()),
          nothingDue_(note(tr("Nothing. Bleeding, Reputations in crisis and dated notes appear here."))),
          noFights_(note(tr("None is prepared or in progress."))) {
        auto* actions = new FlowLayout(6);
        for (QWidget* each :
             {sitting_, pageContext.actions.button(Act::PassTime), pageContext.actions.button(Act::AwardXp),
              pageContext.actions.button(Act::Pay), pageContext.actions.button(Act::PlayersScreen),
              pageContext.actions.button(Act::OpenTable, tr("Players’ phones…"))}) {
            actions->addWidget(each);
        }
        setLayout(column({scrolling(column(
            {widgetOf(actions),
             row({{card(column({caption(tr("Where they left off")), leftOff_, recap_, {}}, 2)), 1},
                  {card(column({caption(tr("Open missions")), threads_, {}}, 2)), 1}}),
             card(column({party_, warnings_}, 2)),
             row({{card(column({caption(tr("Due")), nothingDue_, due_, {}}, 2)), 6},
                  {card(column({caption(tr("Fights and skirmishes")), noFights_, engagements_, {}}, 2)), 4},
                  {calendarCard(session()), 5}}),
             {}}))}));
    }

protected:
    void refresh() override {
        sitting_->setText(pageContext_.actions[Act::Sitting]->text());
        const Campaign& campaign = session().campaign();
        const QString told = qt(whereTheyLeftOff(campaign));
        leftOff_->setText((campaign.whereabouts.empty() || told.endsWith(qt(campaign.whereabouts) + ".")
                               ? ""
                               : tr("The party is at %1. ").arg(qt(campaign.whereabouts))) +
                          (!told.isEmpty() || !campaign.whereabouts.empty()
                               ? told
                               : tr("Nothing has happened yet. In play, %1 jots a line of the story.")
                                     .arg(keyOf(Act::Jot))));
        // Most rolls change only the dice and the log, and the agenda is drawn from every character and note.
        Campaign shown = session().campaign();
        shown.diceSeed = 0;
        shown.log = {};
        if (shown != shown_) {
            listRecap();
            listThreads();
            listParty();
            listDue();
            listEngagements();
        }
        shown_ = std::move(shown);
    }

private:
    void listRecap() {
        Lines lines;
        for (const Shared<Note>& note : session().campaign().journal->notes) {
            // The account of a battle is filed among the recaps, but is not shown.
            if (note->kind == Note::Kind::Recap && note->shown) {
                lines = {{idText(note->id),
                          {link(tr("Read the last recap: %1").arg(qt(titleOf(*note))),
                                [this, id = note->id] { session().visit(id); })}}};
            }
        }
        recap_->setVisible(!lines.empty());
        recap_->display(std::move(lines));
    }

    void listThreads() {
        Lines lines;
        for (const Shared<Note>& note : session().campaign().journal->notes) {
            const Mission& mission = note->mission;
            if (note->kind == Note::Kind::Mission && !note->done) {
                const Challenge* next = nextChallenge(mission);
                lines.push_back({idText(note->id),
                                 {link(titleOf(*note), [this, id = note->id] { session().visit(id); })
                                      .below(mission.begun && next != nullptr
                                                 ? tr("Next: %1").arg(qt(uncapitalised(next->title)))
                                                 : qt(mission.goal))
                                      .badge(mission.begun ? tr("Under way") : "", Tone::Good)}});
            }
        }
        if (!session().playersFile()) {
            const bool none = lines.empty();
            lines.push_back(
                {QString("roll"), {link(none ? tr("Roll a mission") : tr("Roll another mission"), [this] {
                                       pageContext_.actions[Act::RollMission]->trigger();
                                   }).aside(keyOf(Act::RollMission))}});
            if (none) {
                lines.push_back({QString("ready"), {pick(tr("Use a ready adventure"), [this](QMenu& menu) {
                                     addReadyAdventures(menu, session());
                                 })}});
            }
        }
        threads_->display(std::move(lines));
    }

    void listParty() {
        const Roster& roster = session().campaign().roster;
        Lines lines;
        for (const Character* man : roster.party()) {
            QStringList damaged;
            for (const Reputation& reputation : man->reputations) {
                if (reputation.damaged > 0 && !knownDead(*man)) {
                    damaged << tr("%1, %2 of %3")
                                   .arg(qt(titleOf(reputation)), QString::number(reputation.sound()),
                                        QString::number(reputation.rating));
                }
            }
            const Explained xp = experience(*man);
            const bool crisis =
                !knownDead(*man) && std::ranges::any_of(man->reputations, &Reputation::inCrisis);
            lines.push_back({idText(man->id),
                             {words(distinctName(*man, roster, rules()), Style::Link)
                                  .badge(man->absent ? tr("Absent") : "", Tone::Neutral),
                              cellOf(conditionCell(*man, rules())),
                              (damaged.isEmpty() ? faint(QString("—")) : words(damaged.join("; ")))
                                  .badge(crisis ? tr("Crisis") : "", Tone::Bad),
                              words(xp.total()).explained(xp), words(textOf(man->purse))}});
            lines.back().pressed = [this, id = man->id] { session().visit(id); };
        }
        QStringList warnings;
        if (lines.empty()) {
            warnings << tr("Nobody has enlisted yet. Build the party on the Characters page.");
        }
        warnings << textsOf(partyWarnings(roster, rules()), &Warning::text);
        warnings_->setText(warnings.join('\n'));
        warnings_->setVisible(!warnings.isEmpty());
        party_->display(std::move(lines));
    }

    void listDue() {
        using Kind = AgendaItem::Kind;
        Lines lines;
        for (const AgendaItem& due : agendaOf(session().campaign())) {
            ActionCell cell = link(due.what, [this, due] { attend(due); })
                                  .below(due.detail)
                                  .wrapped()
                                  .badge(due.urgent ? tr("Now") : "", Tone::Bad);
            if (due.kind == Kind::Death || due.kind == Kind::Care || due.kind == Kind::Bleeding) {
                cell.menu = [this, who = std::get<CharacterId>(*due.about)](QMenu& menu) {
                    addMoves(menu, pageContext_, {Game::Person, who}, "care");
                };
            }
            lines.push_back({countOf(lines), {std::move(cell)}});
        }
        nothingDue_->setVisible(lines.empty());
        due_->display(std::move(lines));
    }

    void listEngagements() {
        const Campaign& campaign = session().campaign();
        Lines lines;
        const auto add = [&](auto id, const std::string& name, const QString& kind,
                             std::optional<int> round) {
            const QString state =
                round ? tr("%1, in round %2").arg(kind).arg(*round) : tr("%1, ready to run").arg(kind);
            lines.push_back({idText(id), {link(name, [this, id] { session().visit(id); }).below(state)}});
        };
        for (const Fight& fight : campaign.combat->fights) {
            add(fight.id, fight.name, tr("A fight"),
                !fight.begun() ? std::nullopt : std::optional(fight.round));
        }
        for (const Skirmish& skirmish : campaign.skirmishes->all) {
            if (skirmish.stage != Skirmish::Stage::Over) {
                add(skirmish.id, titleOf(skirmish), tr("A skirmish"),
                    skirmish.stage == Skirmish::Stage::Setup ? std::nullopt : std::optional(skirmish.round));
            }
        }
        noFights_->setVisible(lines.empty());
        engagements_->display(std::move(lines));
    }

    void attend(const AgendaItem& due) {
        static const std::map<AgendaItem::Kind, Game> games{{AgendaItem::Kind::Realms, Game::Realms},
                                                            {AgendaItem::Kind::Battle, Game::Battles},
                                                            {AgendaItem::Kind::Encounter, Game::Warbands},
                                                            {AgendaItem::Kind::Summer, Game::Careers}};
        if (games.contains(due.kind)) {
            showGame(pageContext_, games.at(due.kind), *window());
            if (due.battle) {
                emit session().battleWanted(*due.battle);
            }
        } else if (due.kind == AgendaItem::Kind::ToDo) {
            pageContext_.actions[Act::AllToDos]->trigger();
        } else if (due.kind == AgendaItem::Kind::Cards) {
            pageContext_.actions[Act::CardsPage]->trigger();
        } else if (due.kind == AgendaItem::Kind::Captive) {
            pageContext_.actions[Act::CareersPage]->trigger();
            window()->findChild<CareersPage*>()->turnTo(CareersPage::Prisoners);
        } else if (due.kind == AgendaItem::Kind::Month) {
            askRestOfMonth(session(), *this);
        } else {
            session().visit(*due.about);
        }
    }

    PageContext pageContext_;
    ActionTable* party_ = new ActionTable(
        tr("The party"), {tr("The party"), tr("Wounds"), tr("Reputations in danger"), tr("XP"), tr("Purse")},
        {19, 24, 36, 7, 14});
    QLabel* leftOff_ = paragraph();
    ActionTable* recap_ = new ActionTable(tr("The last recap"));
    ActionTable* threads_ = new ActionTable(tr("Open missions"));
    ActionTable* due_ = new ActionTable(tr("Due"));
    ActionTable* engagements_ = new ActionTable(tr("Fights and skirmishes"));
    std::optional<Campaign> shown_;
    QPushButton* sitting_;
    QLabel* warnings_;
    QLabel* nothingDue_;
    QLabel* noFights_;
};

} // namespace

QWidget* campaignOverview(PageContext pageContext) {
    return new Overview(pageContext);
}

} // namespace hmr::ui
