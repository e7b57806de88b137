#include "core/text.h"
#include "rules/battle/manoeuvre.h"
#include "rules/battle/morale.h"
#include "rules/battle/sequence.h"
#include "ui/pages/battle/battles_page.h"
#include "ui/pages/battle/brigades_view.h"
#include "ui/pages/move_menu.h"
#include "ui/widgets/requests.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QPushButton>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <string>
#include <utility>

namespace hmr::ui {

namespace {

class TurnTab : public BattleBoard {
public:
    TurnTab(PageContext given, Picked<Battle> picked, const std::function<void()>& showOrderOfBattle)
        : BattleBoard(given, std::move(picked)), begin_([this, showOrderOfBattle] {
              if (battle() == nullptr) {
                  add();
              }
              showOrderOfBattle();
          }) {
        steps_->setLeastRowHeight(px(21));
        setViews(
            column({note(tr("Le Baton is a game of brigades, with figures on your table. This page is "
                            "its umpire: it keeps the turn’s "
                            "thirteen steps, says what is due in each, and works out every roll.")),
                    row({primary(button(tr("Draw up the armies"), begin_)), {}})}),
            row({{column({card(column({row({{turn_, 1}, next_}, 4), steps_}, 2)), {card(due_), 1}}, 6), 34},
                 {card(column(
                      {brigades_,
                       {units_, 1},
                       row({menuButton(tr("Heroic Event"), [this](QMenu& menu) { fillHeroics(menu); }),
                            movesButton(tr("Officers"),
                                        [this] { return About(Game::War, "battle", battle()->id); }, {}),
                            {},
                            movesButton(
                                tr("The result"), [this] { return about(); }, "battle.result")},
                           4)},
                      4)),
                  66}},
                6));
    }

private:
    static constexpr int mostInches = 99;

    About about() const { return {Game::Battles, battle()->id}; }

    void display() override {
        if (showEmpty(battle() == nullptr || battle()->units.empty())) {
            return suggest(tr("draw up the armies"), begin_);
        }
        const Battle& now = *battle();
        turn_->setText(now.over ? tr("Over") : tr("Turn %1").arg(now.turn));
        next_->setEnabled(!now.over);
        Lines lines;
        for (const BattleStep& step : battleSteps()) {
            const int number = countOf(lines) + 1;
            ActionCell entry = words(step.text, number == now.step  ? Cell::Style::Strong
                                                : number < now.step ? Cell::Style::Quiet
                                                                    : Cell::Style::Plain)
                                   .wrapped();
            if (!now.over && number != now.step) {
                entry.pressed = playing({about(), "battle.go_to_step", number});
            }
            lines.push_back({number, {number == now.step ? bold(QString("▶")) : faint(number), entry}});
        }
        steps_->display(std::move(lines));
        steps_->turnTo(now.step);
        showDue();
        brigades_->display(now);
        lines.clear();
        for (const Host host : allHosts) {
            lines.push_back(
                section(view().lossesOf(host) == 0
                            ? qt(nameOf(host))
                            : tr("%1: %2% of units lost").arg(qt(nameOf(host))).arg(view().lossesOf(host))));
            for (const Unit& unit : now.units) {
                if (view().hostOf(unit) == host) {
                    lines.push_back(lineFor(unit));
                }
            }
        }
        units_->display(std::move(lines));
    }

    void showDue() {
        if (battle()->over) {
            suggest(tr("This battle is over, and its account is in the journal."));
            follow(about());
            return due_->display(dueLines(about()));
        }
        Lines lines;
        if (const BattleStep& step = stepOf(*battle()); step.kind == StepKind::Move) {
            lines.push_back({tr("Move"),
                             {bold(tr("The %1 move their figures").arg(qt(nameOf(*step.mover))))
                                  .below(tr("Click a unit’s name to declare its charge"))}});
        }
        for (const std::string& reminder : remindersOf(view())) {
            lines.push_back({reminder, {bold(reminder).wrapped()}});
        }
        for (const Episode& episode : battle()->episodes) {
            if (outcomeOf(campaign(), episode) == nullptr &&
                findById(campaign().skirmishes->all, episode.skirmish) != nullptr) {
                lines.push_back(
                    {toHex(episode.skirmish.bits),
                     {link(tr("The players fight with %1").arg(qt(titleOf(view().unit(episode.unit)))),
                           [this] { pageContext().actions[Act::SkirmishPage]->trigger(); })}});
            }
        }
        std::ranges::move(dueLines(about()), std::back_inserter(lines));
        due_->display(std::move(lines));
        follow(about());
    }

    QString stateOf(const Unit& unit) const {
        const auto& clashes = battle()->clashes;
        const bool engaged = view().engaged(unit.id);
        return wordsThatHold(
            {{engaged, tr("in melee")},
             {!engaged && std::ranges::count(clashes, unit.id, &Clash::attacker) > 0, tr("charging")},
             {!engaged && std::ranges::count(clashes, unit.id, &Clash::defender) > 0, tr("charged")},
             {std::ranges::any_of(clashes,
                                  [&](const Clash& each) { return each.defender == unit.id && each.spared; }),
              tr("stands firm")},
             {!unit.tests.empty(), tr("must test")},
             {unit.away, tr("to recall")},
             {unit.servesGuns, tr("serving guns")},
             {unit.fortune != 0, tr("players %1").arg(qt(withSign(unit.fortune)))},
             {unit.inCover, tr("in cover")},
             {unit.flanked, tr("flanked")},
             {unit.outOfCommand, tr("out of command")},
             {unit.withGeneral, tr("with general")},
             {unit.unsupported, tr("unsupported")}},
            "—");
    }

    ActionTable::Line lineFor(const Unit& unit) {
        const UnitId id = unit.id;
        const About subject(Game::Battles, battle()->id, id);
        ActionCell hits = figure(unit.hits, 0, unit.figures, entering({subject, "battle.hits"}))
                              .aside(tr("of %1").arg(unit.figures));
        if (!view().onTable(unit)) {
            return {toHex(id.bits),
                    {faint(titleOf(unit)),
                     faint(isLost(unit) ? tr("Lost")
                                        : tr("Turn %1").arg(byId(battle()->brigades, unit.brigade).arrives)),
                     hits}};
        }
        const Explained move = moveOf(view(), unit);
        const Explained morale = moraleOf(view(), unit);
        return {toHex(id.bits),
                {movesCell(titleOf(unit), subject, "battle.orders")
                     .tip(fmt::format("{}: {} {}. {}", titleOf(unit), view().powerOf(unit).name,
                                      lowered(nameOf(unit.kind)), unit.special)),
                 movesCell(view().orderName(unit, unit.order), subject, "battle.formations")
                     .aside(unit.mixte ? tr("mixte") : ""),
                 hits,
                 figure(unit.moved, 0, mostInches, entering({subject, "battle.move"}))
                     .aside(tr("of %1″").arg(move.total()))
                     .explained(move),
                 words(tr("%1+").arg(morale.total())).explained(morale),
                 movesCell(stateOf(unit), subject, "battle.mark").wrapped()}};
    }

    void fillHeroics(QMenu& menu) {
        const About heroics(Game::Battles, battle()->id, "heroics");
        if (pageContext().tray.moves(heroics).empty()) {
            addHeading(menu, tr("None fits what is happening now"));
            addItem(menu, tr("When can one be tried?"), [this] { lookUp(*this, "Heroic Events"); });
        } else {
            addMoves(menu, pageContext(), heroics);
        }
    }

    std::function<void()> begin_;
    BrigadesView* brigades_ = new BrigadesView;
    ElidedLabel* turn_ = new ElidedLabel(1.4);
    QPushButton* next_ = onward(tr("Next step"), [this] { play({about(), "battle.next_step"}); });
    ActionTable* steps_ = addTable(tr("Steps"), {}, {11, 89}, true);
    ActionTable* due_ = addTable(tr("Due"), {tr("Due in this step")}, {1});
    ActionTable* units_ = addTable(
        tr("Units"), {tr("Unit"), tr("Formation"), tr("Hits"), tr("Moved"), tr("Morale"), tr("State")},
        {27, 16, 11, 12, 10, 24});
};

} // namespace

QWidget* battleTurnTab(PageContext pageContext, const Picked<Battle>& picked,
                       const std::function<void()>& showOrderOfBattle) {
    return new TurnTab(pageContext, picked, showOrderOfBattle);
}

} // namespace hmr::ui
