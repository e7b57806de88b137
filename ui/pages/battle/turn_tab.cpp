#include "core/text.h"
#include "rules/battle/fire.h"
#include "rules/battle/heroics.h"
#include "rules/battle/manoeuvre.h"
#include "rules/battle/morale.h"
#include "rules/battle/sequence.h"
#include "rules/skirmish/terms.h"
#include "ui/pages/battle/battles_page.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QPushButton>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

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
        turn_->setFont(headingFont(1.4));
        steps_->setLeastRowHeight(px(21));
        setViews(column({note(tr("Le Baton is a game of brigades, with figures on your table. This page is "
                                 "its umpire: it keeps the turn’s "
                                 "thirteen steps, says what is due in each, and works out every roll.")),
                         row({primary(button(tr("Draw up the armies"), begin_)), {}})}),
                 row({{column({card(column({row({{turn_, 1}, next_}, 4), steps_}, 2)),
                               {card(column({{due_, 1}})), 1}},
                              6),
                       34},
                      {card(column(
                           {{units_, 1},
                            row({menuButton(tr("Heroic Event"), [this](QMenu& menu) { fillHeroics(menu); }),
                                 {},
                                 menuButton(tr("The result"), [this](QMenu& menu) { fillEnd(menu); })},
                                4)},
                           4)),
                       66}},
                     6));
    }

private:
    static constexpr int mostInches = 99;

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
                                   .tip(step.text);
            entry.pressed =
                ordering(tr("go to a step"), [number](const BattleDraft& draft) { goToStep(draft, number); });
            lines.push_back({number, {number == now.step ? bold(QString("▶")) : faint(number), entry}});
        }
        steps_->display(std::move(lines));
        steps_->turnTo(now.step);
        showDue();
        lines.clear();
        for (const Host host : allHosts) {
            lines.push_back(
                section(view().lossesOf(host) == 0
                            ? qt(nameOf(host))
                            : tr("%1: %2% lost").arg(qt(nameOf(host))).arg(view().lossesOf(host))));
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
            return due_->display({});
        }
        Lines lines;
        if (const BattleStep& step = stepOf(*battle()); step.kind == StepKind::Move) {
            lines.push_back({tr("Move"),
                             {bold(tr("The %1 move their figures").arg(qt(nameOf(*step.mover))))
                                  .below(tr("Click a unit’s name to declare its charge"))}});
        }
        for (const std::string& reminder : remindersOf(view())) {
            lines.push_back({reminder, {bold(reminder).tip(reminder)}});
        }
        for (const Episode& episode : battle()->episodes) {
            const QString unit = qt(titleOf(view().unit(episode.unit)));
            if (const Skirmish* fought = outcomeOf(campaign(), episode)) {
                const auto carry = [this, id = episode.skirmish] { start(carryEpisode(battle()->id, id)); };
                const QString text =
                    tr("Carry the players’ %1 to %2").arg(qt(lowered(nameOf(*fought->ending))), unit);
                lines.push_back({toHex(episode.skirmish.bits), {link(text, carry).tip(text)}});
                suggest(text, carry);
            } else if (findById(campaign().skirmishes->all, episode.skirmish) != nullptr) {
                lines.push_back({toHex(episode.skirmish.bits),
                                 {link(tr("The players fight with %1").arg(unit),
                                       [this] { pageContext().actions[Act::SkirmishPage]->trigger(); })}});
            }
        }
        for (const BattleTask& task : tasksOf(view())) {
            const auto go =
                ordering(qt(task.text), [task](const BattleDraft& draft) { perform(draft, task); });
            lines.push_back(
                {task.text,
                 {link(task.text, go).aside(task.chance ? percent(*task.chance) : "").tip(task.text)}});
            suggest(qt(task.text), go);
        }
        if (lines.empty()) {
            lines.push_back({tr("Nothing"), {faint(tr("Nothing"))}});
        }
        due_->display(std::move(lines));
        suggest(tr("end step %1").arg(battle()->step), [this] { next(); });
    }

    void next() {
        order(tr("end a step"), [](const BattleDraft& draft) { nextStep(draft, true); });
    }

    QString stateOf(const Unit& unit) const {
        const auto& clashes = battle()->clashes;
        const bool engaged = view().engaged(unit.id);
        return wordsThatHold(
            {{engaged, tr("in melee")},
             {!engaged && std::ranges::count(clashes, unit.id, &Clash::attacker) > 0, tr("charging")},
             {!engaged && std::ranges::count(clashes, unit.id, &Clash::defender) > 0, tr("charged")},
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
        ActionCell hits = figure(unit.hits, 0, unit.figures, [this, id](int now) {
                              order(tr("mark hits"), [=](const BattleDraft& draft) {
                                  draft.hit(id, now - draft.unit(id).hits);
                              });
                          }).aside(tr("of %1").arg(unit.figures));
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
                {pick(titleOf(unit), [this, id](QMenu& menu) { fillUnit(menu, id); })
                     .tip(fmt::format("{}: {} {}. {}", titleOf(unit), view().powerOf(unit).name,
                                      lowered(nameOf(unit.kind)), unit.special)),
                 pick(view().orderName(unit, unit.order), [this, id](QMenu& menu) { fillOrders(menu, id); })
                     .aside(unit.mixte ? tr("mixte") : ""),
                 hits,
                 figure(unit.moved, 0, mostInches,
                        [this, id](int inches) {
                            order(tr("move a unit"),
                                  [=](const BattleDraft& draft) { moveUnit(draft, id, inches); });
                        })
                     .aside(tr("of %1″").arg(move.total()))
                     .explained(move),
                 words(tr("%1+").arg(morale.total())).explained(morale),
                 pick(stateOf(unit), [this, id](QMenu& menu) { fillState(menu, id); }).tip(stateOf(unit))}};
    }

    void offer(QMenu& menu, const QString& text, UnitId id, void (*rule)(const BattleDraft&, UnitId)) {
        addItem(menu, text,
                ordering(qt(titleOf(view().unit(id))) + ": " + text.toLower(),
                         [=](const BattleDraft& draft) { rule(draft, id); }));
    }

    void fillUnit(QMenu& menu, UnitId id) {
        const Unit& unit = view().unit(id);
        if (!isBattery(unit)) {
            offer(menu, tr("Charge"), id, declareCharge);
        }
        if (isInfantry(unit)) {
            offer(menu, tr("Fire a volley"), id, fireVolley);
        }
        if (isBattery(unit) || unit.servesGuns) {
            offer(menu, tr("Fire the guns"), id, fireGuns);
        }
        offer(menu, tr("Cross rough ground"), id, crossRoughGround);
        addItem(menu, tr("Play its fight as a skirmish"), [this, id] {
            if (session().perform(openEpisode(battle()->id, id, SkirmishId::random()))) {
                pageContext().actions[Act::SkirmishPage]->trigger();
            }
        });
        addHeading(menu, tr("At the GM’s word"));
        offer(menu, tr("Test its morale"), id, testForLosses);
        offer(menu, tr("Call off its charge or melee"), id,
              [](const BattleDraft& draft, UnitId whose) { draft.disengage(whose); });
    }

    void fillOrders(QMenu& menu, UnitId id) {
        const Unit& unit = view().unit(id);
        for (const Order each : ordersFor(unit.kind)) {
            addItem(menu, qt(view().orderName(unit, each)),
                    ordering(tr("change formation"),
                             [=](const BattleDraft& draft) { changeOrder(draft, id, each); }),
                    each == unit.order);
        }
        if (isInfantry(unit)) {
            offer(menu, tr("Ordre mixte, in the centre"), id, formMixte);
        }
    }

    void fillState(QMenu& menu, UnitId id) {
        const Unit& unit = view().unit(id);
        const BattleBrigade& brigade = byId(battle()->brigades, unit.brigade);
        addFlags(menu, unit,
                 {{&Unit::inCover, tr("In cover")},
                  {&Unit::flanked, tr("Flanked")},
                  {&Unit::outOfCommand, tr("Out of command: over %1″ from its general").arg(brigade.range)},
                  {&Unit::withGeneral, tr("Its general is with it")}});
        if (isBattery(unit)) {
            addFlags(
                menu, unit,
                {{&Unit::unsupported,
                  tr("Unsupported: no formed friends within %1″").arg(view().rules.figures.supportInches)}});
        }
    }

    void fillHeroics(QMenu& menu) {
        const std::vector<Heroic> heroics = heroicsOf(view());
        for (const Host host : allHosts) {
            addHeading(menu, (contains(battle()->heroics, host) ? tr("The %1 have had theirs")
                                                                : tr("The %1 have one attempt"))
                                 .arg(qt(nameOf(host))));
            for (const Heroic& heroic : heroics) {
                if (view().hostOf(view().unit(heroic.unit)) == host) {
                    addItem(menu, qt(fmt::format("{}: {}", heroic.text, percent(heroic.chance))),
                            ordering(tr("a Heroic Event"),
                                     [heroic](const BattleDraft& draft) { attempt(draft, heroic); }));
                }
            }
        }
        if (heroics.empty()) {
            addHeading(menu, tr("Nothing calls for one yet. A charge may"));
        }
    }

    void fillEnd(QMenu& menu) {
        for (const Objective& objective : battle()->objectives) {
            QMenu* holders = menu.addMenu(asMenuText(tr("Who holds %1").arg(qt(objective.name))));
            for (const auto host :
                 {std::optional(Host::French), std::optional(Host::Allies), std::optional<Host>()}) {
                addItem(
                    *holders, host ? qt(nameOf(*host)) : tr("Neither"),
                    [host, set = setting(&Battle::objectives, objective.id, &Objective::heldBy)] {
                        set(host);
                    },
                    host == objective.heldBy);
            }
        }
        if (battle()->over) {
            addItem(
                menu, tr("Fight on after all"),
                ordering(tr("reopen a battle"), [](const BattleDraft& draft) { draft.battle.over = false; }));
            return;
        }
        addHeading(menu, tr("End it, and write it in the journal"));
        for (const auto victor :
             {std::optional(Host::French), std::optional(Host::Allies), std::optional<Host>()}) {
            addItem(menu, victor ? tr("A victory for the %1").arg(qt(nameOf(*victor))) : tr("A draw"),
                    [this, victor] { start(endBattle(battle()->id, victor, NoteId::random())); });
        }
    }

    std::function<void()> begin_;
    ElidedLabel* turn_ = new ElidedLabel;
    QPushButton* next_ = onward(tr("Next step"), [this] { next(); });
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
