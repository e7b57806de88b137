#include "rules/realm/marches.h"
#include "rules/realm/nobility.h"
#include "rules/realm/sieges.h"
#include "rules/realm/wars.h"
#include "ui/pages/realm/map_view.h"
#include "ui/pages/realm/realm_board.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/theme.h"

#include <QLineEdit>
#include <QMenu>
#include <QWidget>

#include <algorithm>

namespace hmr::ui {
namespace {

class WeekTab : public RealmBoard {
public:
    explicit WeekTab(const RealmPageContext& given) : RealmBoard(given) {
        week_->setFont(headingFont(1.4));
        setViews(noRealm(),
                 row({{card(column({{map_, 1}})), 11},
                      {card(column({row({{week_, 1},
                                         menuButton(tr("This area"), [this](QMenu& menu) { fillArea(menu); }),
                                         onward(tr("Next week"), ordering(tr("next week"), nextWeek))},
                                        4),
                                    {armies_, 3},
                                    {units_, 2},
                                    mapKey()},
                                   4)),
                       9}},
                     6));
        map_->setDragging(MapView::Dragging::Marches);
        connect(map_, &MapView::clicked, this, [this](std::optional<AreaId> id) {
            if (id) {
                area().turnTo(*id);
            }
        });
        connect(map_, &MapView::stepped, this, [this](AreaId id) { area().turnTo(id); });
        connect(map_, &MapView::entered, this, [this](AreaId id) {
            popUp(this, map_->mapToGlobal(map_->pointOf(id)), [this](QMenu& menu) { fillArea(menu); });
        });
        connect(map_, &MapView::armyChosen, this, [this](FieldArmyId id) {
            choose(id);
            armies_->turnTo(toHex(id.bits));
        });
        connect(map_, &MapView::armyDragged, this, [this](FieldArmyId id, AreaId to) {
            if (view().army(id).area != to) {
                send(id, to);
            }
        });
    }

private:
    void choose(FieldArmyId id) {
        army_ = id;
        area().turnTo(view().army(id).area);
    }

    void send(FieldArmyId id, AreaId to) {
        ordering(tr("march to %1").arg(qt(titleOf(view().area(to)))),
                 [=](const RealmDraft& draft) { march(draft, id, to); })();
        area().turnTo(to);
    }

    void display() override {
        if (lacksRealm()) {
            return;
        }
        week_->setText(tr("Week %1").arg(theatre().week));
        map_->display(campaign(), area().row() != nullptr ? std::optional(area().row()->id) : std::nullopt,
                      army_);
        Lines lines;
        for (const RealmTask& task : tasksOf(view())) {
            const auto go = [this, task] { start(realmTask(task, NoteId::random())); };
            lines.push_back(
                {task.text, {link(task.text, go).badge(task.required() ? tr("Due") : "", Tone::Warning)}});
            if (task.required()) {
                suggest(qt(task.text), go);
            }
        }
        for (const std::string& reminder : remindersOf(view())) {
            lines.push_back({reminder, {faint(reminder).tip(reminder)}});
        }
        const auto supply = supplyLines(view());
        for (const Realm& each : theatre().realms) {
            lines.push_back(section(titleOf(each)));
            for (std::size_t index = 0; index < supply.size(); ++index) {
                if (const FieldArmy& army = theatre().armies[index]; army.realm == each.id) {
                    addArmy(lines, army, supply[index]);
                }
            }
        }
        armies_->display(std::move(lines));
        showUnits();
        suggest(theatre().armies.empty() ? tr("Click an area, and form an army there from “This area”.")
                                         : tr("Drag an army’s counter to march it. N ends the week."));
    }

    void addArmy(Lines& lines, const FieldArmy& army, const std::vector<Supply::Stage>& line) {
        const FieldArmyId id = army.id;
        const bool river = std::ranges::any_of(line, &Supply::Stage::river);
        const QString state = wordsThatHold(
            {{true, tr("In %1").arg(qt(titleOf(view().area(army.area))))},
             {line.size() > 1, line.empty() ? ""
                                            : (river ? tr("fed by river from %1") : tr("fed from %1"))
                                                  .arg(qt(titleOf(view().area(line.back().area))))},
             {army.marches > 0, tr("moved %1").arg(army.marches)},
             {army.works > 0, tr("works %1").arg(army.works)},
             {army.bridging, tr("bridging")}});
        lines.push_back({toHex(id.bits),
                         {pick(titleOf(army), [this, id](QMenu& menu) { fillArmy(menu, id); })
                              .below(state)
                              .badge(line.empty() ? tr("Cut off") : "", Tone::Warning)},
                         [this, id] { choose(id); }});
    }

    void showUnits() {
        Lines lines;
        for (const Corps& corps : theatre().corps) {
            if (army_ && corps.army == army_) {
                const FieldArmy& army = view().army(*army_);
                const Explained morale = moraleOf(view(), corps);
                const Explained needs = marchNeeds(view(), corps, view().area(army.area));
                lines.push_back(
                    {toHex(corps.id.bits),
                     {pick(titleOf(corps), [this, unit = corps.id](QMenu& menu) { fillLosses(menu, unit); })
                          .aside(tr("%1 of %2, morale %3, %4")
                                     .arg(strengthOf(corps))
                                     .arg(corps.strength)
                                     .arg(morale.total())
                                     .arg(needs.total() > 6 ? tr("one area")
                                                            : tr("two areas on %1+").arg(needs.total())))
                          .tip(qt(morale.reasons()) + '\n' + qt(needs.reasons()))}});
            }
        }
        units_->display(std::move(lines));
    }

    void fillLosses(QMenu& menu, CorpsId id) {
        const Corps& corps = byId(theatre().corps, id);
        for (int lost = 0; lost <= corps.strength; ++lost) {
            addItem(
                menu, lost == 0 ? tr("No losses") : tr("Has lost %1").arg(lost),
                [=, this] { setting(&Theatre::corps, id, &Corps::lost, tr("mark losses"))(lost); },
                lost == corps.lost);
        }
    }

    void fillArmy(QMenu& menu, FieldArmyId id) {
        const FieldArmy& army = view().army(id);
        const auto offer = [&](const QString& text, void (*rule)(const RealmDraft&, FieldArmyId)) {
            addItem(menu, text, ordering(text.toLower(), [=](const RealmDraft& draft) { rule(draft, id); }));
        };
        addHeading(menu, army.marches == 1 ? tr("Roll to march on to") : tr("March to"));
        addRows(menu, neighboursOf(view().atlas(), army.area), [this, id](AreaId to) { send(id, to); });
        menu.addSeparator();
        offer(tr("Lay siege"), laySiege);
        offer(tr("Engineers build works"), digIn);
        offer(tr("Pioneers build a bridge"), beginBridge);
        offer(tr("Gather the units at home"), gather);
        for (const FieldArmy* other : view().armiesIn(army.area)) {
            if (other->id != id && other->realm == army.realm) {
                addItem(menu, tr("Take in %1").arg(qt(titleOf(*other))),
                        ordering(tr("join armies"), [id, joining = other->id](const RealmDraft& draft) {
                            joinArmies(draft, id, joining);
                        }));
            }
        }
        QMenu* leaders = menu.addMenu(tr("Commander"));
        for (const Commander& commander : commandersOf(view(), army.realm)) {
            addItem(
                *leaders, qt(commander.name) + '\t' + qt(commander.command),
                [this, id, leader = commander.leader] {
                    setting(&Theatre::armies, id, &FieldArmy::leader, tr("appoint a commander"))(leader);
                },
                commander.leader == army.leader);
        }
        addItem(menu, tr("Rename…"), [this, id, name = qt(army.name)] {
            if (const auto typed = askText(this, tr("The army’s name"), name)) {
                setting(&Theatre::armies, id, &FieldArmy::name, tr("name an army"))(utf8(*typed));
            }
        });
        addAreas(*menu.addMenu(tr("At the GM’s word, put it in")), [this, id](AreaId at) {
            ordering(tr("place an army"), [=](const RealmDraft& draft) { arrive(draft, id, at); })();
        });
        if (army.hungry) {
            addItem(menu, tr("Waive its want of supply"), [this, id] {
                setting(&Theatre::armies, id, &FieldArmy::hungry, tr("waive a penalty"))(false);
            });
        }
        addItem(menu, tr("Send its units home"), removing(&Theatre::armies, army));
    }

    void fillArea(QMenu& menu) {
        if (area().row() == nullptr) {
            return addHeading(menu, tr("The map has no areas"));
        }
        const Area& here = *area().row();
        const AreaId id = here.id;
        addHeading(menu, qt(titleOf(here)));
        if (const FieldArmy* army = army_ ? findById(theatre().armies, *army_) : nullptr;
            army != nullptr && army->area != id) {
            addItem(menu, tr("%1 marches here").arg(qt(titleOf(*army))),
                    [this, id, marching = army->id] { send(marching, id); });
        }
        std::vector<const Realm*> realms = everyOne(theatre().realms);
        std::ranges::stable_partition(realms,
                                      [&](const Realm* each) { return each->id == view().holderOf(here); });
        for (const Realm* each : realms) {
            addItem(menu, tr("Form an army of %1").arg(qt(titleOf(*each))),
                    ordering(tr("form an army"),
                             [id, owner = each->id, army = FieldArmyId::random()](const RealmDraft& draft) {
                                 takeTheField(draft, army, owner, id);
                             }));
        }
        addHeading(menu, tr("At the GM’s word"));
        addRows(
            *menu.addMenu(tr("It is the ground of")), everyOne(theatre().realms),
            [this, id](RealmId holder) {
                ordering(tr("change whose ground it is"),
                         [=](const RealmDraft& draft) { draft.theatre.crossed[id] = holder; })();
            },
            view().holderOf(here));
        if (const auto owner = view().ownerOf(here)) {
            addItem(menu, tr("Call out the militia"),
                    ordering(tr("call out the militia"),
                             [owner](const RealmDraft& draft) { callMilitia(draft, *owner); }));
        }
        addItem(menu, tr("Enter a battle’s result"), [this, id] {
            start(realmTask({.kind = RealmTask::Kind::Battle, .area = id}, NoteId::random()));
        });
    }

    std::optional<FieldArmyId> army_;
    MapView* map_ = new MapView;
    ElidedLabel* week_ = new ElidedLabel;
    ActionTable* armies_ = addTable(tr("Armies"), {}, {1});
    ActionTable* units_ = addTable(tr("Units"), {tr("The units of the army in hand")}, {1});
};

} // namespace

QWidget* weekTab(const RealmPageContext& pageContext) {
    return new WeekTab(pageContext);
}

} // namespace hmr::ui
