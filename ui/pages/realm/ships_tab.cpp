#include "core/text.h"
#include "rules/realm/ships.h"
#include "ui/pages/realm/realm_board.h"

#include <QLabel>
#include <QWidget>

#include <utility>

namespace hmr::ui {
namespace {

class ShipsTab : public RealmBoard {
public:
    explicit ShipsTab(const RealmPageContext& given) : RealmBoard(given) {
        setViews(noRealm(), column({{card(column({{yards_, 1}, about_}, 4)), 1}, {card(ships_), 2}}, 6));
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
            lines.push_back({toHex(province->id.bits),
                             {bold(titleOf(*province)),
                              words(mastsBuilt(view(), *province))
                                  .aside(tr("of %1").arg(masts.total()))
                                  .explained(masts)
                                  .objecting(faultsInYards(view(), *province), tr("Not legal")),
                              movesCell(tr("Build"), {Game::Realms, province->id}, "realm.build")}});
        }
        yards_->display(std::exchange(lines, {}));
        about_->setText(
            tr("Its navy has %1. Leave guns ashore to make room in a ship, and then put troops aboard in "
               "“Forces”.")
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
        suggest(
            tr("Build ships in provinces with ports. In a fight, click a ship’s State to enter its hits."));
    }

    ActionTable::Line lineFor(const Ship& ship) {
        const ShipId id = ship.id;
        const About about(Game::Realms, id);
        const auto tally = [&](const char* name, int now, int most) {
            return figure(now, 0, most, entering({about, name})).aside(tr("of %1").arg(most));
        };
        const Explained room = roomIn(view(), ship);
        const Explained dice = broadsideOf(view(), ship, true);
        const Explained sailors = sailorsOf(view(), ship);
        const Explained morale = moraleOf(view(), ship);
        const QString condition = qt(capitalised(conditionOf(view(), ship)));
        const QStringList aboard =
            textsOf(rowsWhere(theatre().corps,
                              [&](const Corps& corps) { return corps.ship == id && strengthOf(corps) > 0; }),
                    [](const Corps* corps) { return titleOf(*corps); });
        return {
            toHex(id.bits),
            {written(ship.name, tr("The ship’s name"),
                     setting(&Theatre::ships, id, &Ship::name, tr("name a ship")))
                 .below(aboard.isEmpty() ? "" : tr("With %1").arg(aboard.join(", ")))
                 .wrapped()
                 .tip(rateOf(ship.masts)),
             movesCell(ship.area ? qt(titleOf(view().area(*ship.area))) : tr("At sea"), about, "realm.sail"),
             tally("realm.landed", ship.landed, ship.masts * figures().perMast.at(0))
                 .explained(batteriesOf(view(), ship)),
             words(room.total()).explained(room).badge(room.total() < 0 ? tr("Over") : "", Tone::Warning),
             bold(tr("%1d").arg(dice.total()))
                 .aside(tr("%1d at anchor").arg(broadsideOf(view(), ship, false).total()))
                 .explained(dice),
             tally("realm.sailors", ship.sailorsLost, sailors.total() + ship.sailorsLost).explained(sailors),
             tally("realm.hull", ship.hull, hullOf(ship, figures())),
             tally("realm.rigging", ship.rigging, riggingOf(ship, figures())),
             movesCell(condition.isEmpty() ? tr("Sound") : condition, about, "realm.ship")
                 .aside(afloat(ship, figures()) ? tr("morale %1").arg(morale.total()) : "")
                 .wrapped()
                 .explained(morale)}};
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
