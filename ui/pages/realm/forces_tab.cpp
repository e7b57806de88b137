#include "rules/realm/gazette.h"
#include "rules/realm/marches.h"
#include "rules/realm/prices.h"
#include "ui/pages/realm/realm_board.h"

#include <QWidget>

#include <algorithm>

namespace hmr::ui {
namespace {

class ForcesTab : public RealmBoard {
public:
    explicit ForcesTab(const RealmPageContext& given) : RealmBoard(given) {
        setViews(noRealm(), column({{card(column({{purses_, 1}, faults_}, 4)), 2}, {card(units_), 4}}, 6));
        connect(&given.pageContext.tray, &DiceTray::played, this, [this](const MoveId& move) {
            if (move.name == "realm.buy") {
                units_->turnTo(toHex(theatre().corps.back().id.bits));
            }
        });
    }

private:
    void display() override {
        if (lacksRealm()) {
            return;
        }
        const RealmId id = realm().row()->id;
        const auto provinces = view().provincesOf(id);
        suggest(provinces.empty() ? tr("It has no province to pay for troops. Take one in “Realm”.")
                                  : tr("Buy units from each province. Then form armies in “The week”."));
        purses_->display(provinces, [this](const Province* province) { return lineFor(*province); });
        faults_->setSpans(faultSpans(faultsInForces(view(), id)));
        units_->display(rowsWhere(theatre().corps, [&](const Corps& corps) { return corps.realm == id; }),
                        [this](const Corps* corps) { return lineFor(*corps); });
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
        line.entries.push_back(movesCell(tr("Buy"), {Game::Realms, province.id}, "realm.buy"));
        return line;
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
                 movesCell(kindOf(view(), corps), {Game::Realms, id}, "realm.options")
                     .aside(options)
                     .tip(options),
                 figure(corps.morale, leastUnitMorale, mostUnitMorale, numbering(id, "realm.morale"))
                     .aside(morale.total() == corps.morale ? "" : tr("now %1").arg(morale.total()))
                     .explained(morale),
                 figure(corps.strength, 1, mostUnitStrength, numbering(id, "realm.strength")),
                 figure(corps.lost, 0, corps.strength, numbering(id, "realm.losses")),
                 words(price.total()).explained(price),
                 movesCell(stationOf(view(), corps), {Game::Realms, id}, "realm.stations")}};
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
