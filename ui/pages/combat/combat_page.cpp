#include "ui/pages/combat/combat_page.h"

#include "rules/character/wounds.h"
#include "rules/combat/declaring.h"
#include "rules/combat/muster.h"
#include "rules/commands/combat.h"
#include "ui/pages/combat/ground_card.h"
#include "ui/pages/game_page.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/next_card.h"
#include "ui/pages/seated_page.h"
#include "ui/widgets/theme.h"

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

QString stepText(const CombatView& view, const Step& step) {
    const Action& action = view.fighter(step.who).actions.at(step.action);
    const QString what = action.strikes() && step.target ? "› " + qt(view.nameOf(view.fighter(*step.target)))
                                                         : qt(describe(view, view.fighter(step.who), action));
    return QString(" %1 %2").arg(qt(view.nameOf(view.fighter(step.who))),
                                 what.left(1).toLower() + what.mid(1));
}

class CombatPage : public SeatedPage {
public:
    explicit CombatPage(PageContext given)
        : SeatedPage(given, Game::Fight, tr("Fighters"),
                     {{tr("Fighter"), 21},
                      {tr("Declared"), 24, "fight.declare"},
                      {tr("Range"), 12},
                      {tr("Pool"), 5},
                      {tr("Sets"), 8},
                      {tr("Load"), 11, "fight.loads"},
                      {tr("Wounds"), 23, "care"}}) {
        const auto selectedMan = [given] { return About(Game::Fight, given.tray.row()); };
        next_->setUpright(true);
        QWidget* side = widgetOf(column({{next_, 5}, {log_, 2}}, 6));
        side->setFixedWidth(px(310));
        log_->setFixedWidth(px(310));
        thenCaption_->setWordWrap(true);
        QLayout* full =
            column({row({{name_, 1},
                         phase_,
                         rules_,
                         addChip(tr("Add")),
                         fightChip(Act::SkipRounds, tr("Skip until loaded"), "fight.skip_rounds"),
                         moveChip(given, Act::Cannon, tr("Cannon"), selectedMan, "care.cannon"),
                         wholeChip(tr("End or put aside"), "fight.whole")},
                        4),
                    {row({{column({{tableCard(), 1000}, forecast_, {ground_, 1}}, 5), 1}, side}, 8), 1}},
                   4);
        phase_->setFixedWidth(px(270));
        connect(ground_, &GroundCard::enlargedChanged, this, &CombatPage::refreshWhenSeen);
        QLayout* empty =
            row({{scrolling(column(
                      {heading(tr("Combat"), 2.1),
                       note(tr("Run a fight of a dozen or so, round by round. A new one begins with the "
                               "party; add the enemy, and play it now or put it aside for the evening.")),
                       row({primary(button(tr("Start a fight"), playing({Game::Fight, "fight.start"}))), {}}),
                       prepared_,
                       {}})),
                  1},
                 new LogPanel(session())},
                10);
        setPlainViews(empty, full);
    }

private:
    /// With more fighters than this, the rows are made shorter.
    static constexpr int roomyFighters = 8;

    Chip* fightChip(Act act, const QString& text, std::string_view name) const {
        return moveChip(pageContext(), act, text, [] { return About(Game::Fight); }, name);
    }

    void display() override {
        const auto view = combatOf(campaign());
        setPlaying(view.has_value());
        if (showEmpty(!view)) {
            return listFights();
        }
        const Fight& fight = view->fight;
        name_->setText(qt(fight.name));
        std::vector spans{plain(tr("Round %1  ·  ").arg(fight.round))};
        for (const auto& [phase, text] : {std::pair{Phase::Declare, tr("Declare")},
                                          {Phase::Roll, tr("Roll")},
                                          {Phase::Resolve, tr("Resolve")}}) {
            spans.insert(spans.end(), {fight.phase == phase ? strong(text) : quiet(text),
                                       quiet(phase == Phase::Resolve ? "" : " › ")});
        }
        phase_->setSpans(spans);
        showHouseRules(*rules_, campaign().rules.house(), {Switch::Topic::Dice, Switch::Topic::Combat});
        const bool crowded = countOf(fight.fighters) > roomyFighters;
        showRows([&](FighterId id) { return fighterCells(*view, view->fighter(id)); }, crowded);
        tableCard()->setVisible(!ground_->enlarged());
        forecast_->setVisible(!fight.begun());
        ground_->display();
        makeRoom();
        showNext(*view);
        showQueue(*view);
    }

    void listFights() {
        Lines lines;
        for (const Fight& fight : campaign().combat->fights) {
            const QString stage =
                !fight.begun() ? tr("ready to run") : tr("put aside in round %1").arg(fight.round);
            lines.push_back({toHex(fight.id.bits),
                             {link(fight.name, playing({Game::Fight, "fight.take_up", fight.id}))
                                  .below(tr("%1 fighters, %2").arg(fight.fighters.size()).arg(stage))}});
        }
        prepared_->setVisible(!lines.empty());
        fights_->display(std::move(lines));
    }

    void resizeEvent(QResizeEvent* event) override {
        SeatedPage::resizeEvent(event);
        makeRoom();
    }

    /// On a small screen the log gives way while sets are resolved.
    void makeRoom() {
        const auto view = combatOf(campaign());
        const bool previewing = view && view->fight.phase == Phase::Resolve;
        log_->setMaximumHeight(std::max(height() / 4, height() - px(560)));
        log_->setVisible(!previewing || height() > px(720));
    }

    void showNext(const CombatView& view) {
        const Fight& fight = view.fight;
        const Move* next = pageContext().tray.next();
        const bool resolving =
            fight.phase == Phase::Resolve && !fight.queue.empty() && next != nullptr && !next->rolls;
        change_->setVisible(resolving);
        skip_->setVisible(resolving);
        const auto picked = pageContext().tray.row();
        const Fighter* fighter = picked ? findById(fight.fighters, *picked) : nullptr;
        if (fight.phase == Phase::Resolve && next != nullptr && !next->rolls) {
            return resolving ? next_->showNext(tr("Next to resolve"), tr("Apply"), fight.queue.front().target)
                             : next_->showNext(tr("The round is over"), tr("Next round"), picked,
                                               enemyStands(view)
                                                   ? ""
                                                   : tr("No enemy is standing. Press %1 to end the fight.")
                                                         .arg(keyOf(Act::TableMenu)));
        }
        const bool declaring = fight.phase == Phase::Declare;
        const QString caption = declaring ? tr("Declare") : tr("Roll");
        const QString verb = declaring ? tr("Go to the rolls") : tr("Pass over optional rolls");
        if (fighter == nullptr || (declaring && !enemyStands(view))) {
            return fight.round > 1
                       ? next_->showMan(caption, verb, tr("No enemy is standing"),
                                        tr("Press %1 and choose “End this fight”. Each man then recovers "
                                           "half the Shock that he took in it.")
                                            .arg(keyOf(Act::TableMenu)))
                       : next_->showMan(caption, verb, tr("Whom do they face?"),
                                        tr("Press %1 to add enemies: named men with wound boxes, or a mob.")
                                            .arg(keyOf(Act::AddRow)));
        }
        const Character* character = view.characterOf(*fighter);
        next_->showMan(
            caption, verb,
            qt(view.nameOf(*fighter) +
               (character == nullptr ? "" : ": " + describeCondition(*character, view.characters))),
            fight.round > 1 ? QString()
            : declaring ? tr("To change what a man does, pick his row and press a key below. He keeps doing "
                             "it until you change it.")
                        : tr("Type each player’s sets, in any order. To replace an enemy’s roll, pick his "
                             "row and type over it."));
    }

    void showQueue(const CombatView& view) {
        const Fight& fight = view.fight;
        const bool resolving = fight.phase == Phase::Resolve && !pageContext().tray.planning();
        std::vector<Span> then;
        if (fight.phase == Phase::Declare) {
            const auto name = [&](const Fighter* fighter) { return view.nameOf(*fighter); };
            then = {quiet(textsOf(declaringOrder(view), name).join(", "))};
        }
        for (std::size_t index = resolving ? 1 : 0; index < fight.queue.size(); ++index) {
            then.insert(then.end(), {strong(qt(textOf(fight.queue[index].set))),
                                     plain(stepText(view, fight.queue[index]) + '\n')});
        }
        for (const Step& guard : fight.guards) {
            then.push_back(quiet(qt(textOf(guard.set)) + stepText(view, guard) +
                                 tr(", %1 to gobble with\n").arg(guard.set.width - guard.spent)));
        }
        thenCaption_->setText(fight.phase == Phase::Declare   ? tr("Lowest Sense declares first")
                              : then.empty()                  ? ""
                              : fight.phase == Phase::Resolve ? tr("Then")
                                                              : tr("Sets so far"));
        then_->setSpans(then);
    }

    ActionTable* fights_ = addTable(tr("Fights"), {}, {1}, true);
    QFrame* prepared_ = card(column({caption(tr("Prepared, or put aside")), fights_}, 4));
    Chip* change_ = fightChip(Act::ChangeSet, tr("Change"), "fight.set");
    Chip* skip_ = fightChip(Act::SkipSet, tr("Skip"), "fight.skip_set");
    QLabel* thenCaption_ = caption({});
    SpanLabel* then_ = new SpanLabel;
    NextCard* next_ = new NextCard(pageContext(), {change_, skip_},
                                   column({thenCaption_, {scrolling(column({then_, {}})), 1}}, 3));
    LogPanel* log_ = new LogPanel(session());
    ElidedLabel* name_ = new ElidedLabel(1.8);
    SpanLabel* phase_ = new SpanLabel(1);
    BadgeLabel* rules_ = new BadgeLabel;
    GroundCard* ground_ = new GroundCard(pageContext());
    QWidget* forecast_ = fightForecast(pageContext());
};

} // namespace

QWidget* combatPage(PageContext pageContext) {
    return new CombatPage(pageContext);
}

} // namespace hmr::ui
