#include "ui/pages/move_menu.h"
#include "ui/pages/warband/warbands_page.h"

#include <QMenu>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace hmr::ui {

namespace {

class ListTab : public Board {
public:
    ListTab(PageContext given, Picked<Warband> picked) : Board(given), picked_(std::move(picked)) {
        setViews(
            column({note(tr("Inter Arma is a skirmish game of the Polish Commonwealth’s wars. Each commander "
                            "brings points, and spends them on troops.")),
                    row({primary(button(tr("New warband"), [this] { add(); })), {}})}),
            column({card(column({heading_, about_}, 4)),
                    {card(column({{list_, 1},
                                  row({button(tr("Add a commander"), [this] { addHero(); }),
                                       {},
                                       button(tr("New warband"), [this] { add(); }),
                                       button(tr("Delete this one"),
                                              [this] {
                                                  discard(deleteWarband(picked_.row()->id),
                                                          titleOf(*picked_.row()));
                                              })},
                                      4)},
                                 4)),
                     1}},
                   6));
    }

private:
    static constexpr int mostLevel = 20;
    static constexpr int mostMen = 99;
    static constexpr int mostRanks = 4;

    const WarbandRules& tables() const { return campaign().rules->warband; }

    void add() {
        if (const auto id = WarbandId::random(); session().perform(addWarband(id))) {
            picked_.turnTo(id);
            heading_->editAt(tr("Name"), 1);
        }
    }

    void change(const QString& label, std::function<void(Warband&)> how, std::string mergeKey = {}) const {
        session().perform(editWarband(picked_.row()->id, utf8(label), std::move(how), std::move(mergeKey)));
    }

    void addHero() {
        const auto id = HeroId::random();
        change(tr("add a commander"), [id](Warband& warband) { warband.heroes.push_back({id}); });
        list_->editAt(toHex(id.bits), 0);
    }

    template <class Value>
    std::function<void(Value)> setting(HeroId id, Value Hero::* member, std::string_view typedIn = {}) const {
        return [=, this](const Value& value) {
            change(
                tr("change a commander"), [=](Warband& warband) { byId(warband.heroes, id).*member = value; },
                typedIn.empty() ? "" : typingIn(id, typedIn));
        };
    }

    template <class Value>
    std::function<void(Value)> setting(HeroId hero, SquadId id, Value Squad::* member) const {
        return [=, this](const Value& value) {
            change(tr("change troops"),
                   [=](Warband& warband) { byId(byId(warband.heroes, hero).squads, id).*member = value; });
        };
    }

    void display() override {
        if (showEmpty(picked_.row() == nullptr)) {
            return suggest(tr("a new warband"), [this] { add(); });
        }
        const Warband& warband = *picked_.row();
        Lines lines;
        int spent = 0;
        int pools = 0;
        for (const Hero& hero : warband.heroes) {
            lines.push_back(lineFor(hero));
            lines.push_back({"who" + toHex(hero.id.bits),
                             {movesCell("    " + officerText(hero), {Game::War, warband.id, hero.id}, {})}});
            for (const Squad& squad : hero.squads) {
                lines.push_back(lineFor(hero.id, squad));
            }
            lines.push_back({"add" + toHex(hero.id.bits),
                             {pick("    " + tr("Add troops"),
                                   [this, id = hero.id](QMenu& menu) { fillTroops(menu, id); })}});
            spent += spentBy(hero, tables()).total();
            pools += poolOf(hero, tables()).total();
        }
        list_->display(std::move(lines));
        const Objections faults = faultsOf(warband, tables());
        heading_->display(
            {field(tr("Name"), written(warband.name, tr("The warband’s name"),
                                       [this, id = warband.id](const std::string& name) {
                                           change(
                                               tr("name a warband"),
                                               [name](Warband& named) { named.name = name; },
                                               typingIn(id, "name"));
                                       })),
             field(tr("Nation"), rowOf(tables().peoples, warband.nation,
                                       [this](const std::optional<PeopleId>& nation) {
                                           change(tr("change a warband’s nation"),
                                                  [nation](Warband& changed) { changed.nation = *nation; });
                                       })),
             field(tr("Points"), bold(tr("%1 of %2").arg(spent).arg(pools))
                                     .badge(tr("Legal"), Tone::Good)
                                     .objecting(faults, tr("Not legal")))});
        const std::string traits = fmt::format(
            "{}", fmt::join(traitsOf(byId(tables().peoples, warband.nation), tables().figures), " "));
        about_->setSpans(
            {{fmt::format("{}{}", fmt::join(faults, " "), faults.empty() ? "" : "\n"), Span::Style::Strong},
             {traits, Span::Style::Quiet},
             quiet(qt(traits).contains(u'†') ? tr(" († marks this app’s own figure.)") : "")});
        suggest(tr("Spend each commander’s points. With two lists, go to “The encounter”."));
    }

    QString officerText(const Hero& hero) const {
        const Character* officer = hero.officer ? campaign().roster.find(*hero.officer) : nullptr;
        return officer == nullptr ? tr("Make him a character")
                                  : (knownToPlayers(*officer) ? tr("He is %1") : tr("He is secretly %1"))
                                        .arg(qt(shortName(*officer, campaign().rules->character)));
    }

    ActionTable::Line lineFor(const Hero& hero) {
        const HeroId id = hero.id;
        const Explained pool = poolOf(hero, tables());
        const int left = pool.total() - spentBy(hero, tables()).total();
        return {toHex(id.bits),
                {written(hero.name, tr("The commander’s name"), setting(id, &Hero::name, "name")),
                 figure(hero.level, 1, mostLevel, setting(id, &Hero::level)),
                 rowOf(tables().weapons, hero.weapon, setting(id, &Hero::weapon), tr("Hand weapons")),
                 pick(wordsThatHold({{true, hero.mounted ? tr("Mounted") : tr("On foot")},
                                     {hero.armoured, tr("in armour")}}),
                      [mount = setting(id, &Hero::mounted), arm = setting(id, &Hero::armoured),
                       mounted = hero.mounted, armoured = hero.armoured](QMenu& menu) {
                          addItem(menu, tr("Mounted"), [=] { mount(!mounted); }, mounted);
                          addItem(menu, tr("In armour"), [=] { arm(!armoured); }, armoured);
                      }),
                 bold(tr("%1 of %2").arg(pool.total() - left).arg(pool.total()))
                     .explained(pool)
                     .badge(left < 0 ? tr("%1 over").arg(-left) : "", Tone::Warning),
                 link(tr("Remove"), [this, id] {
                     change(tr("remove a commander"),
                            [id](Warband& warband) { eraseById(warband.heroes, id); });
                 })}};
    }

    static QString orderText(int ranks) {
        return ranks == 0 ? tr("Open order") : countText(ranks, tr("rank"), tr("ranks"));
    }

    ActionTable::Line lineFor(HeroId hero, const Squad& squad) {
        const SquadId id = squad.id;
        const WarTroop& troop = byId(tables().troops, squad.troop);
        return {toHex(id.bits),
                {words("    " + troop.name),
                 figure(squad.count, 1, mostMen, setting(hero, id, &Squad::count)),
                 rowOf(tables().weapons, squad.weapon, setting(hero, id, &Squad::weapon), tr("Hand weapons")),
                 pick(orderText(squad.ranks),
                      [set = setting(hero, id, &Squad::ranks), now = squad.ranks](QMenu& menu) {
                          for (int ranks = 0; ranks <= mostRanks; ++ranks) {
                              addItem(menu, orderText(ranks), [=] { set(ranks); }, ranks == now);
                          }
                      }),
                 words(squad.count * troop.points).aside(tr("at %1").arg(troop.points)),
                 link(tr("Remove"), [this, hero, id] {
                     change(tr("remove troops"),
                            [=](Warband& warband) { eraseById(byId(warband.heroes, hero).squads, id); });
                 })}};
    }

    void fillTroops(QMenu& menu, HeroId hero) {
        QMenu* foreign = nullptr;
        for (const bool own : {true, false}) {
            for (const WarTroop& troop : onOffer(tables().troops)) {
                if (own != (!troop.nation || troop.nation == picked_.row()->nation)) {
                    continue;
                }
                foreign = own || foreign != nullptr ? foreign : menu.addMenu(tr("Other nations’"));
                addItem(own ? menu : *foreign, qt(fmt::format("{}: {}", troop.name, troop.points)),
                        [this, hero, squad = newSquad(SquadId::random(), troop.id, tables())] {
                            change(tr("add troops"), [=](Warband& warband) {
                                byId(warband.heroes, hero).squads.push_back(squad);
                            });
                            list_->editAt(toHex(squad.id.bits), 1);
                        });
            }
        }
    }

    Picked<Warband> picked_;
    ActionTable* heading_ = addTable(tr("Warband"), {}, {10, 90}, true);
    SpanLabel* about_ = new SpanLabel(4);
    ActionTable* list_ = addTable(
        tr("List"),
        {tr("Commander or troops"), tr("Level, or men"), tr("Weapon"), tr("Order"), tr("Points"), ""},
        {25, 14, 16, 19, 17, 9});
};

} // namespace

QWidget* warbandListTab(PageContext pageContext, const Picked<Warband>& picked) {
    return new ListTab(pageContext, picked);
}

} // namespace hmr::ui
