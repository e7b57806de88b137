#include "rules/realm/marches.h"
#include "rules/realm/sieges.h"
#include "ui/pages/realm/realm_board.h"
#include "ui/widgets/plan_view.h"

#include <QMenu>
#include <QWidget>

namespace hmr::ui {
namespace {

class SiegesTab : public RealmBoard {
public:
    explicit SiegesTab(const RealmPageContext& given) : RealmBoard(given) {
        plan_->setAccessibleName(tr("Plan of the siege"));
        setViews(column({note(tr("No fortress is besieged. March an army to an enemy’s fortress in “The "
                                 "week”, and lay siege from the army’s menu."))}),
                 column({row({{day_, 1},
                              menuButton(tr("Siege"), [this](QMenu& menu) { fillSiege(menu); }),
                              onward(tr("Next day"), [this] { play({about(), "realm.siege_day"}); })},
                             4),
                         {row({{card(column({{works_, 2}, {plan_, 1}})), 1}, {card(units_), 1}}, 6), 1}},
                        6));
    }

private:
    About about() const { return {Game::Realms, "siege", siege_.row()->id}; }

    void display() override {
        if (showEmpty(siege_.row() == nullptr)) {
            return suggest(tr("No fortress is besieged."));
        }
        const Siege& siege = *siege_.row();
        day_->setText(tr("The siege of %1: day %2, with %3 of this week’s %4 gone")
                          .arg(qt(titleOf(view().area(siege.id))))
                          .arg(siege.days + 1)
                          .arg(siege.daysThisWeek)
                          .arg(figures().siegeDays));
        showWorks(siege);
        plan_->display(siegePlan(view(), siege));
        Lines lines;
        for (const bool besiegers : {true, false}) {
            lines.push_back(section(besiegers ? tr("Besiegers") : tr("Garrison")));
            for (const Corps* corps : corpsAt(view(), siege, besiegers)) {
                const Explained morale = moraleOf(view(), *corps);
                lines.push_back(
                    {toHex(corps->id.bits),
                     {words(titleOf(*corps)).badge(corps->caught ? tr("Routed") : "", Tone::Warning),
                      words(morale.total()).explained(morale),
                      figure(corps->lost, 0, corps->strength, numbering(corps->id, "realm.losses"))
                          .aside(tr("of %1").arg(corps->strength)),
                      isFoot(*corps) ? tick(corps->digging,
                                            [this, id = corps->id](bool) {
                                                play({{Game::Realms, id}, "realm.work_party"});
                                            })
                                     : ActionCell()}});
            }
        }
        units_->display(std::move(lines));
        follow(about());
        suggest(tr("This week’s siege days are gone. Go on in “The week”."));
    }

    void showWorks(const Siege& siege) {
        const auto digging = [&](bool besiegers) {
            const Explained points = diggingOf(corpsAt(view(), siege, besiegers), figures());
            return bold(points.total())
                .aside(points.total() == 0 ? tr("nobody is at work") : tr("points"))
                .explained(points);
        };
        Lines lines{section(tr("The works")), field(tr("A day’s digging"), digging(true)),
                    field(tr("Goes into"), movesCell(nameOf(siege.building), about(), "realm.dig"))};
        for (const Earthwork work : allEarthworks) {
            lines.push_back(field(qt(nameOf(work)),
                                  figure(siege.works.contains(work) ? siege.works.at(work) : 0, 0,
                                         mostInLongTally, entering({about(), "realm.works", work}))
                                      .aside(tr("points make %1″").arg(inchesOf(siege, work, figures())))));
        }
        const Explained dice = fortressDice(view(), siege);
        lines.insert(
            lines.end(),
            {field(tr("Hits on the redoubt"),
                   figure(siege.redoubtHits, 0, mostInTally, entering({about(), "realm.redoubt_hits"}))
                       .aside(siege.redoubtHits >= figures().hitsToBreach.at(0)
                                  ? tr("breached: its guns can be hit")
                                  : tr("of %1 to breach it").arg(figures().hitsToBreach.at(0)))),
             section(tr("The fortress")),
             field(tr("Inches of wall bearing"),
                   figure(siege.wall, 0, mostInTally, entering({about(), "realm.wall"}))
                       .aside(tr("give %1").arg(
                           countText(embrasuresOf(siege, figures()), tr("embrasure"), tr("embrasures"))))),
             field(tr("Hits on the wall"),
                   figure(siege.wallHits, 0, mostInTally, entering({about(), "realm.wall_hits"}))
                       .aside(tr("make %1").arg(
                           countText(breachesOf(siege, figures()), tr("breach"), tr("breaches"))))
                       .tip(tr("Every %1 hits make a breach.").arg(figures().hitsToBreach.at(1)))),
             field(tr("It fires"), bold(tr("%1 dice").arg(dice.total())).explained(dice)),
             field(tr("A day’s mending"), digging(false)),
             field(tr("Mended so far"),
                   words(siege.mending).aside(tr("of %1 for a breach").arg(figures().mending)))});
        works_->display(std::move(lines));
    }

    void fillSiege(QMenu& menu) {
        const AreaId id = siege_.row()->id;
        addMoves(menu, pageContext(), about(), "realm.siege");
        menu.addSeparator();
        for (const Siege& other : theatre().sieges) {
            if (other.id != id) {
                addItem(menu, tr("Go to the siege of %1").arg(qt(titleOf(view().area(other.id)))),
                        [this, at = other.id] { siege_.turnTo(at); });
            }
        }
    }

    Picked<Siege> siege_{session(), [](const Campaign& open) -> const auto& { return open.theatre->sieges; }};
    PlanView* plan_ = new PlanView;
    ElidedLabel* day_ = new ElidedLabel(1.4);
    ActionTable* works_ = addTable(tr("Works"), {}, {40, 60});
    ActionTable* units_ =
        addTable(tr("Troops"), {tr("Unit"), tr("Morale"), tr("Lost"), tr("At work")}, {52, 15, 16, 17});
};

} // namespace

QWidget* siegesTab(const RealmPageContext& pageContext) {
    return new SiegesTab(pageContext);
}

} // namespace hmr::ui
