#include "core/text.h"
#include "rules/realm/nobility.h"
#include "rules/realm/provinces.h"
#include "rules/realm/wars.h"
#include "ui/pages/realm/realm_board.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QWidget>

#include <array>

namespace hmr::ui {
namespace {

class RealmTab : public RealmBoard {
public:
    explicit RealmTab(const RealmPageContext& given) : RealmBoard(given) {
        form_->setObjectName("realm form");
        setViews(
            noRealm(),
            row({{card(column({{form_, 1},
                               row({button(tr("New realm"), [this] { addRealm(); }),
                                    button(tr("Delete this one"),
                                           [this] {
                                               const Realm& going = *realm().row();
                                               discard(inRealms(utf8(tr("delete a realm")),
                                                                [id = going.id](const RealmDraft& draft) {
                                                                    eraseById(draft.theatre.realms, id);
                                                                    draft.tidy();
                                                                }),
                                                       titleOf(going));
                                           }),
                                    {}},
                                   4)},
                              4)),
                  1},
                 {column(
                      {{card(column({{provinces_, 1}, faults_}, 4)), 1}, {card(column({{leaders_, 1}})), 1}},
                      6),
                  2}},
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
        lines.push_back(
            {tr("Take a province"),
             {pick(tr("Take a province"), [this, id = ours.id](QMenu& menu) { fillProvinces(menu, id); })}});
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
                lines.push_back(field(qt(titleOf(other)),
                                      oneOf(view().footing(id, other.id),
                                            std::array{Footing::Peace, Footing::Allied, Footing::War},
                                            [this, id, with = other.id](Footing footing) {
                                                ordering(tr("war and peace"), [=](const RealmDraft& draft) {
                                                    setFooting(draft, id, with, footing);
                                                })();
                                            })));
            }
        }
        form_->display(std::move(lines));
    }

    std::function<void()> ceding(ProvinceId id, std::optional<RealmId> to) const {
        return ordering(tr("a province changes hands"),
                        [=](const RealmDraft& draft) { cede(draft, id, to); });
    }

    void fillProvinces(QMenu& menu, RealmId id) {
        const auto take = [this, id](ProvinceId province) { ceding(province, id)(); };
        for (const Province& province : theatre().provinces) {
            if (!province.realm) {
                QStringList areas;
                for (const Area* each : view().areasOf(province.id)) {
                    areas << qt(titleOf(*each));
                }
                addItem(menu, qt(titleOf(province)) + '\t' + areas.mid(0, 5).join(", "),
                        [take, free = province.id] { take(free); });
            }
        }
        for (const Realm& other : theatre().realms) {
            if (const auto theirs = view().provincesOf(other.id); other.id != id && !theirs.empty()) {
                addHeading(menu, tr("Ceded by %1").arg(qt(titleOf(other))));
                addRows(menu, theirs, take);
            }
        }
    }

    void fillProvince(QMenu& menu, ProvinceId id) {
        const Province& province = *view().province(id);
        addHeading(menu, tr("Take an advantage"));
        for (const Boon& boon : onOffer(view().rules.boons)) {
            addItem(menu, qt(boon.name + ": " + lowered(effectOf(boon))),
                    ordering(tr("take an advantage"),
                             [id, taken = boon.id](const RealmDraft& draft) { takeBoon(draft, id, taken); }));
        }
        menu.addSeparator();
        addItem(menu, tr("A Military Border"),
                ordering(tr("a Military Border"),
                         [id, border = !province.border](const RealmDraft& draft) {
                             setBorder(draft, id, border);
                         }),
                province.border);
        addItem(menu, tr("Give it up"), ceding(id, std::nullopt));
    }

    void fillEndowment(QMenu& menu, ProvinceId id, std::size_t index) {
        addHeading(menu, tr("At the GM’s word"));
        const auto suffering = [=, this](std::optional<Bane> bane) {
            return ordering(tr("change a disadvantage"), [=](const RealmDraft& draft) {
                draft.province(id).endowments.at(index).bane = bane;
            });
        };
        for (int face = 0; face < baneCount; ++face) {
            addItem(menu, qt(nameOf(static_cast<Bane>(face))), suffering(static_cast<Bane>(face)));
        }
        addItem(menu, tr("No disadvantage"), suffering(std::nullopt));
        addItem(menu, tr("Remove the advantage too"),
                ordering(tr("remove an advantage"), [=](const RealmDraft& draft) {
                    std::vector<Endowment>& all = draft.province(id).endowments;
                    all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
                }));
    }

    void addProvince(Lines& lines, const Province& province) {
        const ProvinceId id = province.id;
        lines.push_back(
            {toHex(id.bits),
             {pick(titleOf(province), [this, id](QMenu& menu) { fillProvince(menu, id); })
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
                              pick(each.bane ? tr("Paid for by %1").arg(qt(nameOf(*each.bane))) : tr("Free"),
                                   [=, this](QMenu& menu) { fillEndowment(menu, id, index); })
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
                line.entries[1] =
                    written(familyOf(view(), *city).officer, tr("His name"),
                            [this, id = *city](const std::string& name) {
                                session().perform(inRealms(
                                    utf8(tr("name a noble")),
                                    [=](const RealmDraft& draft) { draft.family(id).officer = name; },
                                    typingIn(id, "officer")));
                            });
                line.entries[2] = pick(commander.command, [this, id = *city](QMenu& menu) {
                    addItem(menu, tr("Make him the most senior"),
                            ordering(tr("advance a noble"),
                                     [id](const RealmDraft& draft) { advance(draft, id); }));
                });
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
