#include "rules/realm/gazette.h"
#include "rules/realm/marches.h"
#include "rules/realm/nobility.h"
#include "rules/realm/supply.h"
#include "rules/war/officers.h"
#include "ui/chart/map_view.h"
#include "ui/pages/realm/realm_board.h"
#include "ui/widgets/asking.h"

#include <QMenu>
#include <QWidget>

#include <algorithm>

namespace hmr::ui {
namespace {

class WeekTab : public RealmBoard {
public:
    explicit WeekTab(const RealmPageContext& given) : RealmBoard(given) {
        setViews(noRealm(),
                 row({{card(column({{map_, 1}, province_}, 2)), 11},
                      {card(column({row({{week_, 1},
                                         menuButton(tr("This area"), [this](QMenu& menu) { fillArea(menu); }),
                                         onward(tr("Next week"), playing({Game::Realms, "realm.next_week"}))},
                                        4),
                                    {armies_, 3},
                                    {units_, 2},
                                    mapKey()},
                                   4)),
                       9}},
                     6));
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
                play({{Game::Realms, id}, "realm.march", to});
            }
        });
        connect(&given.pageContext.tray, &DiceTray::played, this, [this](const MoveId& move) {
            for (const FieldArmy& army : theatre().armies) {
                if (move.name == "realm.march" && move.about == About(Game::Realms, army.id)) {
                    return area().turnTo(army.area);
                }
            }
        });
    }

private:
    void choose(FieldArmyId id) {
        army_ = id;
        area().turnTo(view().army(id).area);
    }

    void display() override {
        if (lacksRealm()) {
            return;
        }
        week_->setText(tr("Week %1").arg(theatre().week));
        map_->display(campaign(), area().row() != nullptr ? std::optional(area().row()->id) : std::nullopt,
                      army_);
        const Province* shaded = area().row() != nullptr ? view().province(area().row()->province) : nullptr;
        province_->setText(
            shaded == nullptr
                ? QString()
                : tr("%1, in the province of %2").arg(qt(titleOf(*area().row())), qt(titleOf(*shaded))) +
                      (shaded->realm ? "  ·  " + qt(titleOf(view().realm(*shaded->realm))) : ""));
        follow(Game::Realms);
        Lines lines = dueLines(Game::Realms);
        // The moves that hold up the week come first.
        for (auto due = std::ranges::count(tasksOf(view()), true, &RealmTask::required); due-- > 0;) {
            lines.at(due).entries.front().cell.badge = {tr("Due"), Tone::Warning};
        }
        if (const std::string& last = theatre().lastBattle; !last.empty()) {
            lines.push_back({tr("Last"), {faint(last).wrapped()}});
        }
        for (const Province& province : theatre().provinces) {
            if (province.rebels > 0) {
                lines.push_back({toHex(province.id.bits),
                                 {words(titleOf(province))
                                      .aside(countText(province.rebels, tr("battalion of rebels"),
                                                       tr("battalions of rebels")))
                                      .badge(tr("In revolt"), Tone::Bad)}});
            }
        }
        for (const std::string& reminder : remindersOf(view())) {
            lines.push_back({reminder, {faint(reminder).wrapped()}});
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
        if (army_ && findById(theatre().armies, *army_) != nullptr) {
            armies_->turnTo(toHex(army_->bits));
        }
        showUnits();
        suggest(theatre().armies.empty() ? tr("Click an area, and form an army there from “This area”.")
                                         : tr("Drag an army’s counter to march it. N ends the week."));
    }

    void addArmy(Lines& lines, const FieldArmy& army, const std::vector<Supply::Stage>& line) {
        const FieldArmyId id = army.id;
        const bool river = std::ranges::any_of(line, &Supply::Stage::river);
        const Character* officer = inCommand(campaign().roster, army.officer);
        const auto commander = commanderOf(view(), army);
        const std::string general = officer != nullptr ? nameOf(*officer) : commander ? commander->name : "";
        const QString state = wordsThatHold(
            {{true, tr("In %1").arg(qt(titleOf(view().area(army.area))))},
             {!general.empty(), tr("under %1").arg(qt(general))},
             {line.size() > 1, line.empty() ? ""
                                            : (river ? tr("fed by river from %1") : tr("fed from %1"))
                                                  .arg(qt(titleOf(view().area(line.back().area))))},
             {army.marches > 0, army.marches > 1 ? tr("goes no further this week") : tr("has marched")},
             {army.works > 0, tr("works %1").arg(army.works)},
             {army.bridging, tr("bridging")}});
        lines.push_back({toHex(id.bits),
                         {pick(titleOf(army), [this, id](QMenu& menu) { fillArmy(menu, id); })
                              .below(state)
                              .wrapped()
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
                     {movesCell(titleOf(corps), {Game::Realms, corps.id}, "realm.losses")
                          .aside(strengthOf(corps) == 0
                                     ? qt(lowered(stationOf(view(), corps)))
                                     : tr("%1 of %2, morale %3, %4")
                                           .arg(strengthOf(corps))
                                           .arg(corps.strength)
                                           .arg(morale.total())
                                           .arg(needs.total() > 6
                                                    ? tr("marches only one area")
                                                    : tr("marches a second area on %1+").arg(needs.total())))
                          .wrapped()
                          .tip(qt(morale.reasons()) + '\n' + qt(needs.reasons()))}});
            }
        }
        units_->setVisible(!lines.empty());
        units_->display(std::move(lines));
    }

    void fillArmy(QMenu& menu, FieldArmyId id) {
        addMoves(menu, pageContext(), {Game::Realms, id}, "realm.army");
        addMoves(*menu.addMenu(tr("Its general, as a character")), pageContext(), {Game::War, "army", id});
        addItem(menu, tr("Rename…"), [this, id, name = qt(view().army(id).name)] {
            if (const auto typed = askText(this, tr("The army’s name"), name)) {
                setting(&Theatre::armies, id, &FieldArmy::name, tr("name an army"))(utf8(*typed));
            }
        });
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
                    playing({{Game::Realms, army->id}, "realm.march", id}));
        }
        addMoves(menu, pageContext(), {Game::Realms, "area", id});
    }

    std::optional<FieldArmyId> army_;
    MapView* map_ = new MapView;
    ElidedLabel* province_ = new ElidedLabel;
    ElidedLabel* week_ = new ElidedLabel(1.4);
    ActionTable* armies_ = addTable(tr("Armies"), {}, {1});
    ActionTable* units_ = addTable(tr("Units"), {tr("The selected army’s units")}, {1});
};

} // namespace

QWidget* weekTab(const RealmPageContext& pageContext) {
    return new WeekTab(pageContext);
}

} // namespace hmr::ui
