#include "rules/realm/prices.h"
#include "rules/realm/ships.h"
#include "ui/pages/realm/realm_board.h"
#include "ui/widgets/asking.h"

#include <QLabel>
#include <QMenu>
#include <QWidget>

#include <utility>

namespace hmr::ui {
namespace {

class ShipsTab : public RealmBoard {
public:
    explicit ShipsTab(const RealmPageContext& given) : RealmBoard(given) {
        setViews(noRealm(),
                 column({{card(column({{yards_, 1}, about_}, 4)), 1}, {card(column({{ships_, 1}})), 2}}, 6));
    }

private:
    void display() override {
        if (lacksRealm()) {
            return;
        }
        const RealmId id = realm().row()->id;
        Lines lines;
        for (const Province* province : view().provincesOf(id)) {
            const Explained masts = mastsOf(view(), *province);
            lines.push_back(
                {toHex(province->id.bits),
                 {bold(titleOf(*province)),
                  words(mastsBuilt(view(), *province))
                      .aside(tr("of %1").arg(masts.total()))
                      .explained(masts)
                      .objecting(faultsInYards(view(), *province), tr("Not legal")),
                  pick(tr("Build"), [this, home = province->id](QMenu& menu) { fillYard(menu, home); })}});
        }
        yards_->display(std::exchange(lines, {}));
        about_->setText(
            tr("Its navy has %1. Put troops and bought batteries aboard in “Forces”.")
                .arg(countText(marinesOf(view(), id), tr("company of marines"), tr("companies of marines"))));
        // Every realm's ships are listed, since a sea fight needs both sides.
        for (const Realm& each : theatre().realms) {
            const auto navy =
                rowsWhere(theatre().ships, [&](const Ship& ship) { return ship.realm == each.id; });
            if (!navy.empty()) {
                lines.push_back(section(titleOf(each)));
            }
            for (const Ship* ship : navy) {
                lines.push_back(lineFor(*ship));
            }
        }
        ships_->display(std::move(lines));
        suggest(tr("Build ships in provinces with ports. In a fight, a ship’s state takes its hits."));
    }

    void fillYard(QMenu& menu, ProvinceId home) {
        for (int masts = 1; masts <= mostMasts; ++masts) {
            addItem(menu, qt(rateOf(masts)) + '\t' + countText(masts, tr("mast"), tr("masts")),
                    ordering(tr("build a ship"), [=, id = ShipId::random()](const RealmDraft& draft) {
                        const Ship ship = newShip(draft.view(), id, draft.province(home), masts);
                        muster(draft, ship.realm, [&] { draft.theatre.ships.push_back(ship); });
                    }));
        }
    }

    template <class Value>
    std::function<void(Value)> marking(ShipId id, Value Ship::* member) const {
        return setting(&Theatre::ships, id, member, tr("change a ship"));
    }

    ActionTable::Line lineFor(const Ship& ship) {
        const ShipId id = ship.id;
        const auto tally = [&](int Ship::* member, int most) {
            return figure(ship.*member, 0, most, marking(id, member)).aside(tr("of %1").arg(most));
        };
        const Explained room = roomIn(view(), ship);
        const Explained dice = broadsideOf(view(), ship, true);
        const Explained sailors = sailorsOf(view(), ship);
        const Explained morale = moraleOf(view(), ship);
        const QString condition = qt(conditionOf(view(), ship));
        return {
            toHex(id.bits),
            {written(ship.name, tr("The ship’s name"), marking(id, &Ship::name)).tip(rateOf(ship.masts)),
             pick(ship.area ? qt(titleOf(view().area(*ship.area))) : tr("At sea"),
                  [this, id](QMenu& menu) {
                      addItem(menu, tr("At sea"), [this, id] { marking(id, &Ship::area)(std::nullopt); });
                      addAreas(menu, marking(id, &Ship::area), [this](const Area& each) {
                          return each.coast || each.port != Port::None || hasRiver(view().atlas(), each.id);
                      });
                  }),
             tally(&Ship::landed, ship.masts * figures().perMast.at(0)).explained(batteriesOf(view(), ship)),
             words(room.total()).explained(room).badge(room.total() < 0 ? tr("Over") : "", Tone::Warning),
             bold(tr("%1d").arg(dice.total()))
                 .aside(tr("%1d at anchor").arg(broadsideOf(view(), ship, false).total()))
                 .explained(dice),
             tally(&Ship::sailorsLost, sailors.total() + ship.sailorsLost).explained(sailors),
             tally(&Ship::hull, hullOf(ship, figures())), tally(&Ship::rigging, riggingOf(ship, figures())),
             pick(condition.isEmpty() ? tr("Sound") : condition,
                  [this, id](QMenu& menu) { fillState(menu, id); })
                 .aside(tr("morale %1").arg(morale.total()))
                 .explained(morale)}};
    }

    void fillState(QMenu& menu, ShipId id) {
        const Ship& ship = byId(theatre().ships, id);
        addItem(menu, tr("It takes hits…"), [this, id] {
            if (const auto typed =
                    askNumbers(this, tr("Hits that were not saved"), {{tr("Hits"), 1, 1, 20}})) {
                ordering(tr("hits on a ship"),
                         [id, hits = typed->at(0)](const RealmDraft& draft) { hitShip(draft, id, hits); })();
            }
        });
        addItem(menu, tr("Batteries silenced: %1…").arg(ship.silenced), [this, id, now = ship.silenced] {
            if (const auto typed = askNumbers(this, tr("Batteries that have failed their morale"),
                                              {{tr("Batteries"), now, 0, mostInTally}})) {
                marking(id, &Ship::silenced)(typed->at(0));
            }
        });
        addItem(
            menu, tr("Its T is crossed"),
            [this, id, now = ship.crossed] { marking(id, &Ship::crossed)(!now); }, ship.crossed);
        addItem(
            menu, tr("It has struck"), [this, id, now = ship.struck] { marking(id, &Ship::struck)(!now); },
            ship.struck);
        menu.addSeparator();
        addItem(menu, tr("Remove it"), removing(&Theatre::ships, ship));
    }

    ActionTable* yards_ = addTable(tr("Yards"), {tr("Province"), tr("Masts built"), ""}, {30, 30, 40});
    QLabel* about_ = note();
    ActionTable* ships_ = addTable(tr("Ships"),
                                   {tr("Ship"), tr("Where"), tr("Guns ashore"), tr("Room"), tr("Broadside"),
                                    tr("Men lost"), tr("Hull hits"), tr("Rigging"), tr("State")},
                                   {15, 11, 11, 7, 14, 8, 8, 8, 18});
};

} // namespace

QWidget* shipsTab(const RealmPageContext& pageContext) {
    return new ShipsTab(pageContext);
}

} // namespace hmr::ui
