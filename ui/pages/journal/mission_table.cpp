#include "ui/pages/journal/mission_table.h"

#include "core/text.h"
#include "rules/journal/mission_text.h"
#include "ui/pages/move_menu.h"
#include "ui/widgets/requests.h"
#include "ui/widgets/theme.h"

namespace hmr::ui {

MissionTable::MissionTable(PageContext pageContext)
    : pageContext_(pageContext), due_(primary(button({}, [this] {
          for (const Move& move :
               dueMoves(pageContext_.session.campaign(), Viewer::gm(), {Game::Story, id_})) {
              makeMove(pageContext_, move, window());
          }
      }))) {
    goal_->setFont(textFont(1.05, QFont::DemiBold));
    connect(challenges_, &ActionTable::done, pageContext.actions[Act::FocusDice], &QAction::trigger);
    QPushButton* add = menuButton(tr("Add a challenge"), [this](QMenu& menu) {
        addMoves(menu, pageContext_, {Game::Story, id_}, "mission.additions");
    });
    setLayout(column({goal_,
                      progress_,
                      challenges_,
                      reward_,
                      penalty_,
                      due_,
                      row({add, menuButton(tr("Mission"), [this](QMenu& menu) { fillMore(menu); }), {}}, 4),
                      {}},
                     6));
}

void MissionTable::fillMore(QMenu& menu) const {
    addMoves(menu, pageContext_, {Game::Story, id_}, "mission.whole");
    menu.addSeparator();
    addItem(menu, tr("Export it as an adventure…"),
            [this] { emit pageContext_.session.adventureWanted(id_); });
    addItem(menu, tr("Print it as a booklet…"), [this] { printPaper(*this, idText(id_)); });
    addItem(menu, tr("How missions work (our own rule)"), [this] { lookUp(*this, "Missions"); });
}

std::function<void()> MissionTable::making(const About& about, const char* name) const {
    return [this, about, name] { makeFirstMove(pageContext_, about, name, window()); };
}

ActionTable::Line MissionTable::lineOf(const Challenge& challenge) const {
    const About about(Game::Story, id_, challenge.id);
    const auto fill = [this, about](QMenu& menu) { addMoves(menu, pageContext_, about, "mission.more"); };
    const Campaign& campaign = pageContext_.session.campaign();
    const std::string how =
        describe(challenge, *campaign.journal, campaign.roster, campaign.rules->character);
    const Note* scene = sceneOf(*campaign.journal, challenge);
    // Beside another page, a challenge is played without leaving it.
    const auto play = [this, about, note = scene == nullptr ? std::nullopt : challenge.scene] {
        if (note && pageContext_.actions[Act::JournalPage]->isChecked()) {
            pageContext_.session.visit(*note);
        }
        making(about, "mission.play")();
    };
    ActionTable::Line line(
        idText(challenge.id),
        {(challenge.won ? faint(challenge.title) : link(challenge.title, play)).below(how).wrapped(),
         challenge.won
             ? words(QString())
                   .badge(*challenge.won ? tr("Won") : tr("Lost"), *challenge.won ? Tone::Good : Tone::Bad)
                   .onPick(fill)
             : pick(tr("Not yet"), fill)});
    line.menu = fill;
    line.removed = making(about, "mission.remove");
    return line;
}

void MissionTable::display(const Note& note) {
    const Campaign& campaign = pageContext_.session.campaign();
    const CharacterRules& rules = campaign.rules->character;
    const Mission& mission = note.mission;
    id_ = note.id;
    goal_->setText(mission.goal.empty() ? tr("It has no goal yet. Set one from the Mission button.")
                                        : tr("%1 must %2.")
                                              .arg(qt(ownerOf(mission, campaign.roster, rules)),
                                                   qt(uncapitalised(mission.goal))));
    progress_->setText(mission.challenges.empty() && !mission.achieved
                           ? tr("A challenge is a roll, a fight, a skirmish or a game of cards.")
                           : qt(capitalised(progressOf(mission))).replace(". ", ".\n") + '.');
    challenges_->display(mission.challenges, [this](const Challenge& each) { return lineOf(each); });
    const auto show = [&](QLabel& label, const QString& lead, const Stakes& stakes) {
        label.setText(lead.arg(qt(textOr(describe(stakes, campaign.roster, rules), utf8(tr("none"))))));
    };
    show(*reward_, tr("Reward: %1."), mission.reward);
    show(*penalty_, tr("Penalty: %1."), mission.penalty);
    const auto due = dueMoves(campaign, Viewer::gm(), {Game::Story, id_});
    // A challenge that is due has its own row, and so needs no button.
    const bool step = !due.empty() && due.front().id.detail.empty();
    due_->setText(step ? asMenuText(qt(due.front().label)) : QString());
    due_->setVisible(step);
}

} // namespace hmr::ui
