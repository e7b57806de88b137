#include "core/text.h"
#include "rules/realm/gazette.h"
#include "rules/realm/marches.h"
#include "rules/realm/prices.h"
#include "ui/pages/realm/realm_board.h"

#include <QMenu>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace hmr::ui {
namespace {

class ForcesTab : public RealmBoard {
public:
    explicit ForcesTab(const RealmPageContext& given) : RealmBoard(given) {
        setViews(
            noRealm(),
            column({{card(column({{purses_, 1}, faults_}, 4)), 2}, {card(column({{units_, 1}})), 4}}, 6));
    }

private:
    static constexpr int leastMorale = 4;
    static constexpr int mostMorale = 7;
    static constexpr int mostStrength = 9;

    void display() override {
        if (lacksRealm()) {
            return;
        }
        const RealmId id = realm().row()->id;
        Lines lines;
        for (const Province* province : view().provincesOf(id)) {
            lines.push_back(lineFor(*province));
        }
        suggest(lines.empty() ? tr("It has no province to pay for troops. Take one in “Realm”.")
                              : tr("Buy units from each province. Then form armies in “The week”."));
        purses_->display(std::exchange(lines, {}));
        faults_->setSpans(faultSpans(faultsInForces(view(), id)));
        for (const Corps& corps : theatre().corps) {
            if (corps.realm == id) {
                lines.push_back(lineFor(corps));
            }
        }
        units_->display(std::move(lines));
    }

    ActionTable::Line lineFor(const Province& province) {
        ActionTable::Line line{toHex(province.id.bits), {bold(titleOf(province))}};
        for (const auto& [purse, account] : accountsOf(view(), province)) {
            const int left = account.yield.total() - account.spent.total();
            line.entries.push_back(
                words(std::max(0, left))
                    .aside(tr("of %1").arg(account.yield.total()))
                    .badge(left < 0 ? tr("%1 over").arg(-left) : "",
                           purse == Purse::Special ? Tone::Warning : Tone::Neutral)
                    .tip(tr("Yield: %1\nSpent: %2")
                             .arg(qt(account.yield.reasons()),
                                  account.spent.total() == 0 ? tr("nothing") : qt(account.spent.reasons()))));
        }
        line.entries.push_back(pick(tr("Buy"), [this, home = province.id](QMenu& menu) {
            for (const Branch branch : allBranches) {
                addItem(menu, qt(nameOf(branch)), [=, this] {
                    const auto id = CorpsId::random();
                    ordering(tr("buy a unit"),
                             [=](const RealmDraft& draft) { buyCorps(draft, id, home, branch); })();
                    units_->turnTo(toHex(id.bits));
                });
            }
        }));
        return line;
    }

    /// Any fault that the change brings is put to the GM.
    void change(CorpsId id, const std::function<void(Corps&)>& how) const {
        ordering(tr("change a unit"), [=](const RealmDraft& draft) {
            muster(draft, draft.corps(id).realm, [&] { how(draft.corps(id)); });
        })();
    }

    ActionTable::Line lineFor(const Corps& corps) {
        const CorpsId id = corps.id;
        const Explained morale = moraleOf(view(), corps);
        const Explained price = priceOf(corps, figures());
        const QString options = qt(optionsText(corps));
        return {toHex(id.bits),
                {written(corps.name, qt(nameOf(corps.branch)),
                         setting(&Theatre::corps, id, &Corps::name, tr("name a unit")))
                     .objecting(faultsOf(view(), corps), tr("Not legal")),
                 pick(kindOf(view(), corps), [this, id](QMenu& menu) { fillOptions(menu, id); })
                     .aside(options)
                     .tip(options),
                 figure(corps.morale, leastMorale, mostMorale,
                        [this, id](int value) {
                            change(id, [value](Corps& changed) { setMorale(changed, value); });
                        })
                     .aside(morale.total() == corps.morale ? "" : tr("now %1").arg(morale.total()))
                     .explained(morale),
                 figure(corps.strength, 1, mostStrength,
                        [this, id](int value) {
                            change(id, [value](Corps& changed) { changed.strength = value; });
                        }),
                 figure(corps.lost, 0, corps.strength,
                        setting(&Theatre::corps, id, &Corps::lost, tr("mark losses"))),
                 words(price.total()).explained(price),
                 pick(stationOf(view(), corps), [this, id](QMenu& menu) { fillStations(menu, id); })}};
    }

    void fillOptions(QMenu& menu, CorpsId id) {
        const Corps& corps = byId(theatre().corps, id);
        if (const Province* home = view().province(corps.home)) {
            addHeading(menu, tr("Raised in %1").arg(qt(titleOf(*home))));
        }
        const auto offer = [&](std::string_view name, bool has, const std::function<void(Corps&)>& how) {
            Corps changed = corps;
            how(changed);
            addItem(
                menu,
                tr("%1\t%2 points")
                    .arg(qt(name), qt(withSign(priceOf(changed, figures()).total() -
                                               priceOf(corps, figures()).total()))),
                [=, this] { change(id, how); }, has);
        };
        if (corps.branch == Branch::Battery || corps.branch == Branch::NavalBattery) {
            for (const Calibre calibre : allCalibres) {
                offer(nameOf(calibre), calibre == corps.calibre,
                      [calibre](Corps& changed) { changed.calibre = calibre; });
            }
            menu.addSeparator();
        }
        for (const CorpsOption& option : optionsFor(corps.branch)) {
            offer(option.name, corps.*option.flag,
                  [flag = option.flag](Corps& changed) { changed.*flag = !(changed.*flag); });
        }
        menu.addSeparator();
        addItem(menu, tr("Disband it"), removing(&Theatre::corps, corps));
    }

    void fillStations(QMenu& menu, CorpsId id) {
        const Corps& corps = byId(theatre().corps, id);
        const auto send = [this, id](std::optional<FieldArmyId> to) {
            ordering(tr("transfer a unit"), [=](const RealmDraft& draft) { transfer(draft, id, to); })();
        };
        const auto ours = [&](const auto& each) { return each.realm == corps.realm; };
        addItem(menu, tr("At home"), [send] { send(std::nullopt); }, !corps.army && !corps.ship);
        addRows(menu, rowsWhere(theatre().armies, ours), send, corps.army);
        addRows(
            menu, rowsWhere(theatre().ships, ours),
            [this, id](ShipId ship) {
                change(id, [ship](Corps& changed) {
                    changed.ship = ship;
                    changed.army.reset();
                });
            },
            corps.ship);
        addAreas(
            *menu.addMenu(tr("A new army or garrison in")),
            [this, id](AreaId at) {
                ordering(tr("form an army"), [=, army = FieldArmyId::random()](const RealmDraft& draft) {
                    formArmy(draft, army, draft.corps(id).realm, at);
                    transfer(draft, id, army);
                })();
            },
            [&](const Area& each) { return view().holderOf(each) == corps.realm; });
        for (const Province* province : view().provincesOf(corps.realm)) {
            if (corps.branch == Branch::LightCavalry &&
                (timesIn(province, Bane::Brigandage) > 0 || corps.policing == province->id)) {
                addItem(
                    menu, tr("Keeps down the brigands of %1").arg(qt(titleOf(*province))),
                    [this, id,
                     policed = corps.policing == province->id ? std::nullopt : std::optional(province->id)] {
                        change(id, [policed](Corps& changed) { changed.policing = policed; });
                    },
                    corps.policing == province->id);
            }
        }
    }

    ActionTable* purses_ = addTable(
        tr("Points"), {tr("Points left"), tr("Infantry"), tr("Cavalry"), tr("Artillery"), tr("Special"), ""},
        {24, 17, 17, 17, 17, 8});
    SpanLabel* faults_ = new SpanLabel(2);
    ActionTable* units_ = addTable(tr("Units"),
                                   {tr("Unit"), tr("Kind and options"), tr("Morale"), tr("Strength"),
                                    tr("Lost"), tr("Price"), tr("With")},
                                   {24, 29, 9, 8, 6, 6, 18});
};

} // namespace

QWidget* forcesTab(const RealmPageContext& pageContext) {
    return new ForcesTab(pageContext);
}

} // namespace hmr::ui
