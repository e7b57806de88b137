#include "rules/realm/nobility.h"
#include "rules/realm/provinces.h"
#include "rules/realm/wars.h"
#include "ui/pages/realm/realm_board.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QWidget>

namespace hmr::ui {
namespace {

class RealmTab : public RealmBoard {
public:
    explicit RealmTab(const RealmPageContext& given) : RealmBoard(given) {
        form_->setObjectName("realm form");
        setViews(
            noRealm(),
            row({{card(column({{form_, 1},
                               row({button(tr("New realm"), [this] { foundRealm(); }),
                                    button(tr("Delete this one"),
                                           [this] {
                                               const Realm& going = *realm().row();
                                               discard(removal(&Theatre::realms, going), titleOf(going));
                                           }),
                                    {}},
                                   4)},
                              4)),
                  1},
                 {column({{card(column({{provinces_, 1}, faults_}, 4)), 1}, {card(leaders_), 1}}, 6), 2}},
                6));
    }

private:
    void display() override {
        if (lacksRealm()) {
            return;
        }
        const Realm& ours = *realm().row();
        showForm(ours);
        Lines lines;
        for (const Province* province : view().provincesOf(ours.id)) {
            addProvince(lines, *province);
        }
        lines.push_back({tr("Take a province"),
                         {movesCell(tr("Take a province"), {Game::Realms, ours.id}, "realm.take_province")}});
        provinces_->display(std::move(lines));
        faults_->setSpans(faultSpans(faultsOf(view(), ours)));
        showLeaders(ours);
        suggest(theatre().provinces.empty()
                    ? tr("The map has no provinces yet.")
                    : tr("Take provinces and their advantages. Then spend their points in “Forces”."));
    }

    void showForm(const Realm& ours) {
        const RealmId id = ours.id;
        const auto changing = [&](auto member, const QString& label) {
            return setting(&Theatre::realms, id, member, label);
        };
        const Dignity& dignity = dignityOf(view(), ours);
        const QStringList colours = realmColourNames();
        Lines lines{
            field(tr("Name"),
                  written(ours.name, tr("The realm’s name"), changing(&Realm::name, tr("name a realm")))),
            field(tr("Colour"),
                  pick(colours.at(ours.colour),
                       [colours, set = changing(&Realm::colour, tr("colour a realm"))](QMenu& menu) {
                           for (int colour = 0; colour < realmColours; ++colour) {
                               addItem(menu, colours.at(colour), [=] { set(colour); });
                           }
                       })),
            field(tr("Title"), rowOf(view().rules.dignities, dignity.id,
                                     changing(&Realm::dignity, tr("change a realm’s title")))),
            field(tr("Sovereign"),
                  written(ours.sovereign, tr("A name"), changing(&Realm::sovereign, tr("name a sovereign")))),
            field(tr("Styled"), written(ours.style, qt(ours.female ? dignity.lady : dignity.lord),
                                        changing(&Realm::style, tr("style a sovereign")))),
            field(tr("A woman"), tick(ours.female, changing(&Realm::female, tr("change a sovereign")))),
            field(tr("Fields a consort"),
                  tick(ours.consort, changing(&Realm::consort, tr("change a consort")))),
            field(tr("Capital"),
                  pick(ours.capital ? qt(titleOf(view().area(*ours.capital))) : tr("None"),
                       [this, id, set = changing(&Realm::capital, tr("move a capital"))](QMenu& menu) {
                           addRows(menu,
                                   rowsWhere(view().atlas().areas,
                                             [&](const Area& city) {
                                                 return city.city && view().ownerOf(city) == id;
                                             }),
                                   set, view().realm(id).capital);
                       }))};
        for (const Realm& other : theatre().realms) {
            if (other.id != id) {
                lines.push_back(
                    field(qt(titleOf(other)), movesCell(nameOf(view().footing(id, other.id)),
                                                        {Game::Realms, id, other.id}, "realm.footing")));
            }
        }
        form_->display(std::move(lines));
    }

    void addProvince(Lines& lines, const Province& province) {
        const ProvinceId id = province.id;
        lines.push_back(
            {toHex(id.bits),
             {movesCell(titleOf(province), {Game::Realms, id}, "realm.province")
                  .aside(wordsThatHold(
                      {{isCapital(view(), province), tr("capital")}, {province.border, tr("border")}})),
              written(province.general, tr("Its major general"),
                      setting(&Theatre::provinces, id, &Province::general, tr("name a general"))),
              written(province.governor, tr("Its governor"),
                      setting(&Theatre::provinces, id, &Province::governor, tr("name a governor")))}});
        for (std::size_t index = 0; index < province.endowments.size(); ++index) {
            const Endowment& each = province.endowments[index];
            const Boon boon = each.boon ? byId(view().rules.boons, *each.boon) : Boon{};
            lines.push_back({toHex(id.bits) + std::to_string(index),
                             {words("    " + boon.name).below("    " + effectOf(boon)), ActionCell(),
                              movesCell(each.bane ? tr("Disadvantage: %1").arg(qt(nameOf(*each.bane)))
                                                  : tr("No disadvantage"),
                                        {Game::Realms, id, index}, {})
                                  .below(each.bane ? effectOf(*each.bane, figures()) : "")}});
        }
    }

    void showLeaders(const Realm& ours) {
        Lines lines;
        for (const Commander& commander : commandersOf(view(), ours.id)) {
            ActionTable::Line& line = lines.emplace_back(
                commander.name, std::vector{words(commander.name), ActionCell(), faint(commander.command)});
            if (const std::optional<AreaId> city = commander.leader.city) {
                line.key = qt(toHex(city->bits));
                line.entries[1] = written(familyOf(view(), *city).officer, tr("His name"),
                                          [this, id = *city](const std::string& name) {
                                              session().perform(nameInFamily(id, &Family::officer, name));
                                          });
                line.entries[2] =
                    movesCell(commander.command, {Game::Realms, "family", *city}, "realm.advance");
            }
        }
        leaders_->display(std::move(lines));
    }

    ActionTable* form_ = addTable(tr("Realm"), {}, {45, 55});
    ActionTable* provinces_ = addTable(
        tr("Provinces"), {tr("Province and advantages"), tr("General"), tr("Governor")}, {37, 20, 43});
    SpanLabel* faults_ = new SpanLabel(2);
    ActionTable* leaders_ = addTable(tr("Leaders"), {tr("Leader"), tr("Name"), tr("Commands")}, {42, 24, 34});
};

} // namespace

QWidget* realmTab(const RealmPageContext& pageContext) {
    return new RealmTab(pageContext);
}

} // namespace hmr::ui
