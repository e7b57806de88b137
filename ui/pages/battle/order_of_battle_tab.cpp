#include "rules/battle/cards.h"
#include "ui/pages/battle/battles_page.h"

#include <QMenu>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

class OrderOfBattleTab : public BattleBoard {
public:
    OrderOfBattleTab(PageContext given, Picked<Battle> picked) : BattleBoard(given, std::move(picked)) {
        name_->setAccessibleName(tr("The battle’s name"));
        name_->setPlaceholderText(name_->accessibleName());
        setViews(column({note(tr("An order of battle lists each side’s brigades, and their units.")),
                         row({primary(button(tr("New battle"), [this] { add(); })), {}})}),
                 column({row({{name_, 1},
                              menuButton(tr("Add"), [this](QMenu& menu) { fillAdd(menu); }),
                              menuButton(tr("Battle"), [this](QMenu& menu) { fillBattle(menu); })},
                             4),
                         {card(brigades_), 1},
                         {card(units_), 2}},
                        6));
    }

private:
    static constexpr int mostInField = 99;

    using Change = std::function<void(Battle&, const BattleRules&)>;

    void change(const QString& label, Change how, std::string mergeKey = {}) const {
        session().perform(editBattle(battle()->id, utf8(label), std::move(how), std::move(mergeKey)));
    }

    /// Returns a callback that sets one member of one of the battle's units, brigades or objectives.
    template <class Row, class Value>
    std::function<void(Value)> setting(std::vector<Row> Battle::* rows, decltype(Row::id) id,
                                       Value Row::* member, std::string_view typedIn = {}) const {
        return [=, this](const Value& value) {
            change(
                tr("change a battle"),
                [=](Battle& changed, const BattleRules&) { byId(changed.*rows, id).*member = value; },
                typedIn.empty() ? "" : typingIn(id, typedIn));
        };
    }

    template <class RowId>
    ActionCell removal(const QString& label, void (*remove)(Battle&, RowId), RowId id) const {
        return link(tr("Remove"), [=, this] {
            change(label, [=](Battle& changed, const BattleRules&) { remove(changed, id); });
        });
    }

    void display() override {
        if (showEmpty(battle() == nullptr)) {
            return suggest(tr("a new battle"), [this] { add(); });
        }
        name_->display(battle()->name);
        Lines brigades;
        Lines units;
        for (const BattleBrigade& brigade : battle()->brigades) {
            brigades.push_back(lineFor(brigade));
            units.push_back(
                {toHex(brigade.id.bits),
                 {words(titleOf(brigade), Cell::Style::Section),
                  pick(tr("Add a unit"), [this, id = brigade.id](QMenu& menu) { fillKinds(menu, id); })}});
            for (const Unit& unit : battle()->units) {
                if (unit.brigade == brigade.id) {
                    units.push_back(lineFor(unit));
                }
            }
        }
        for (const Objective& objective : battle()->objectives) {
            const ObjectiveId id = objective.id;
            brigades.push_back(
                {toHex(id.bits),
                 {faint(tr("Objective")),
                  {},
                  {},
                  {},
                  {},
                  written(objective.name, tr("What must be held"),
                          setting(&Battle::objectives, id, &Objective::name, "name")),
                  removal<ObjectiveId>(
                      tr("remove an objective"),
                      [](Battle& changed, ObjectiveId gone) { eraseById(changed.objectives, gone); }, id)}});
        }
        brigades_->display(std::move(brigades));
        units_->display(std::move(units));
        suggest(tr("List the units, set them out on the table, and go to “The turn”."));
    }

    ActionTable::Line lineFor(const BattleBrigade& brigade) {
        const BattleBrigadeId id = brigade.id;
        const auto set = [&](auto member, std::string_view typedIn = {}) {
            return setting(&Battle::brigades, id, member, typedIn);
        };
        return {toHex(id.bits),
                {written(brigade.name, tr("Its name"), set(&BattleBrigade::name, "name")),
                 oneOf(brigade.host, allHosts, set(&BattleBrigade::host)),
                 written(brigade.general, tr("His name"), set(&BattleBrigade::general, "general")),
                 figure(brigade.range, 1, mostInField, set(&BattleBrigade::range))
                     .tip(tr("His command range, in inches")),
                 figure(brigade.arrives, 1, mostInField, set(&BattleBrigade::arrives))
                     .tip(tr("The turn on which it comes on")),
                 written(brigade.orders, tr("Where it starts, and what it may not do"),
                         set(&BattleBrigade::orders, "orders"))
                     .wrapped(),
                 removal(tr("remove a brigade"), removeBrigade, id)}};
    }

    ActionTable::Line lineFor(const Unit& unit) {
        const UnitId id = unit.id;
        const auto set = [&](auto member, std::string_view typedIn = {}) {
            return setting(&Battle::units, id, member, typedIn);
        };
        const std::string special = specialRulesOf(unit);
        return {toHex(id.bits),
                {written(unit.name, tr("Its name"), set(&Unit::name, "name")), words(nameOf(unit.kind)),
                 rowOf(view().rules.powers, unit.power,
                       [this, id](const std::optional<PowerId>& power) {
                           change(tr("change a unit’s nation"),
                                  [=](Battle& changed, const BattleRules& tables) {
                                      setPower(byId(changed.units, id), *power, tables);
                                  });
                       }),
                 figure(unit.figures, 1, mostInField,
                        [this, id](int figures) {
                            change(tr("change a unit’s size"), [=](Battle& changed, const BattleRules&) {
                                setFigures(byId(changed.units, id), figures);
                            });
                        })
                     .tip(scaleOf(unit, view().rules.figures)),
                 oneOf(unit.mettle, allMettles, set(&Unit::mettle)),
                 pick(special.empty() ? tr("None") : qt(special),
                      [this, id](QMenu& menu) { fillSpecial(menu, view().unit(id)); })
                     .tip(special),
                 written(unit.special, tr("For its card"), set(&Unit::special, "special")).tip(unit.special),
                 removal(tr("remove a unit"), removeUnit, id)}};
    }

    void fillSpecial(QMenu& menu, const Unit& unit) {
        for (const auto& [flag, text] : {std::pair{&Unit::maySkirmish, tr("May skirmish")},
                                         {&Unit::mayMix, tr("May form ordre mixte")},
                                         {&Unit::oldGuard, tr("Old Guard")},
                                         {&Unit::lesser, tr("Less trained")}}) {
            addItem(menu, text, std::bind_front(setting(&Battle::units, unit.id, flag), !(unit.*flag)),
                    unit.*flag);
        }
    }

    void fillKinds(QMenu& menu, BattleBrigadeId brigade) {
        for (const UnitKind kind : allUnitKinds) {
            addItem(menu, qt(nameOf(kind)), [=, this, id = UnitId::random()] {
                change(tr("add a unit"), [=](Battle& changed, const BattleRules& tables) {
                    addUnit(changed, id, brigade, kind, tables);
                });
            });
        }
    }

    void fillAdd(QMenu& menu) {
        for (const Host host : allHosts) {
            addItem(menu, tr("A brigade for the %1").arg(qt(nameOf(host))),
                    [this, host, id = BattleBrigadeId::random()] {
                        change(tr("add a brigade"), [=](Battle& changed, const BattleRules& tables) {
                            changed.brigades.push_back(
                                {.id = id, .host = host, .range = tables.figures.commandRange});
                        });
                        brigades_->editAt(toHex(id.bits), 0);
                    });
        }
        addItem(menu, tr("An objective"), [this, id = ObjectiveId::random()] {
            change(tr("add an objective"),
                   [id](Battle& changed, const BattleRules&) { changed.objectives.push_back({id}); });
            brigades_->editAt(toHex(id.bits), 5);
        });
    }

    void fillBattle(QMenu& menu) {
        addItem(menu, tr("New battle"), [this] { add(); });
        addItem(menu, tr("Fight this one again"), [this] { add(battle()->id); });
        addItem(menu, tr("Delete this one"),
                [this] { discard(deleteBattle(battle()->id), titleOf(*battle())); });
    }

    LiveLine* name_ = new LiveLine([this](const std::string& name) {
        change(
            tr("name a battle"), [name](Battle& changed, const BattleRules&) { changed.name = name; },
            typingIn(battle()->id, "name"));
    });
    ActionTable* brigades_ = addTable(
        tr("Brigades"),
        {tr("Brigade"), tr("Side"), tr("General"), tr("Range"), tr("Arrives"), tr("Set-up and orders"), ""},
        {21, 8, 15, 8, 9, 30, 9});
    ActionTable* units_ = addTable(tr("Units"),
                                   {tr("Unit"), tr("Type"), tr("Nation"), tr("Figures"), tr("Morale"),
                                    tr("Special rules"), tr("Note"), ""},
                                   {21, 13, 9, 9, 10, 16, 13, 9});
};

} // namespace

QWidget* orderOfBattleTab(PageContext pageContext, const Picked<Battle>& picked) {
    return new OrderOfBattleTab(pageContext, picked);
}

} // namespace hmr::ui
