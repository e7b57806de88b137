#include "core/text.h"
#include "rules/realm/marriages.h"
#include "rules/realm/nobility.h"
#include "ui/pages/realm/realm_board.h"
#include "ui/widgets/parts.h"

#include <QWidget>

namespace hmr::ui {
namespace {

class MarriagesTab : public RealmBoard {
public:
    explicit MarriagesTab(const RealmPageContext& given) : RealmBoard(given) {
        setViews(noRealm(),
                 column({{card(column({{daughters_, 1},
                                       faults_,
                                       note(tr("Rivals roll only for the nobleman of a neutral city, which "
                                               "no realm owns. Offer her to him, and the app asks which "
                                               "graded daughters of other realms want him too."))},
                                      4)),
                          1},
                         {card(matches_), 1}},
                        6));
    }

private:
    void display() override {
        if (lacksRealm()) {
            return;
        }
        daughters_->display(seatsOf(view(), realm().row()->id),
                            [this](const Area* city) { return lineFor(city->id); });
        faults_->setSpans(faultSpans(faultsInGrades(view())));
        matches_->display(theatre().marriages, [this](const Marriage& match) { return lineFor(match); });
        suggest(tr("Each city has a daughter. Grade her painted figure, and then offer her hand."));
    }

    ActionTable::Line lineFor(AreaId city) {
        const Family family = familyOf(view(), city);
        const Explained charm = charmOf(view(), city);
        const About about(Game::Realms, "family", city);
        return {toHex(city.bits),
                {words(brideOf(view(), city)),
                 written(family.daughter, tr("Her name"),
                         [this, city](const std::string& name) {
                             session().perform(nameInFamily(city, &Family::daughter, name));
                         }),
                 movesCell(family.grade ? QString::number(*family.grade) : tr("Not painted"), about,
                           "realm.grade"),
                 family.grade ? words(withSign(charm.total())).explained(charm) : ActionCell(),
                 findById(theatre().marriages, city) != nullptr
                     ? faint(tr("Married"))
                     : movesCell(tr("Offer her to"), about, "realm.propose")}};
    }

    ActionTable::Line lineFor(const Marriage& match) {
        const AreaId id = match.id;
        const Corps* dowry = match.dowry ? findById(theatre().corps, *match.dowry) : nullptr;
        return {toHex(id.bits),
                {words(brideOf(view(), id)),
                 words(titleOf(view().area(match.groom)))
                     .aside(match.to ? qt(titleOf(view().realm(*match.to))) : tr("neutral")),
                 dowry != nullptr ? words(nameOf(dowry->branch)).tip(titleOf(*dowry)) : faint(tr("None")),
                 written(match.treaty, tr("Any further terms"),
                         setting(&Theatre::marriages, id, &Marriage::treaty, tr("write a treaty")))
                     .wrapped(),
                 movesCell(match.broken   ? tr("Broken")
                           : match.sealed ? tr("Signed")
                                          : tr("Not signed"),
                           {Game::Realms, "treaty", id}, {})}};
    }

    ActionTable* daughters_ =
        addTable(tr("Daughters"), {tr("Daughter"), tr("Name"), tr("Grade"), tr("Against rivals"), ""},
                 {32, 24, 14, 14, 16});
    SpanLabel* faults_ = new SpanLabel(2);
    ActionTable* matches_ =
        addTable(tr("Marriages"), {tr("Bride"), tr("The nobleman of"), tr("Dowry"), tr("Treaty"), ""},
                 {25, 23, 13, 28, 11});
};

} // namespace

QWidget* marriagesTab(const RealmPageContext& pageContext) {
    return new MarriagesTab(pageContext);
}

} // namespace hmr::ui
