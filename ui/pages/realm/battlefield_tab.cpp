#include "rules/realm/field_plan.h"
#include "ui/pages/realm/realm_board.h"
#include "ui/widgets/plan_view.h"
#include "ui/widgets/requests.h"

#include <QMenu>
#include <QPushButton>
#include <QWidget>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hmr::ui {
namespace {

class BattlefieldTab : public RealmBoard {
public:
    explicit BattlefieldTab(const RealmPageContext& given) : RealmBoard(given) {
        plan_->setAccessibleName(tr("Plan of the battlefield"));
        setViews(
            column({note(tr("A battlefield is drawn from an area of the map, and there is no map yet."))}),
            row({{card(plan_), 7},
                 {card(column({name_,
                               menuButton(tr("Another area"),
                                          [this](QMenu& menu) {
                                              addAreas(menu, [this](AreaId id) { area().turnTo(id); });
                                          }),
                               draw_,
                               print_,
                               key_,
                               {}},
                              6)),
                  3}},
                6));
    }

private:
    About field() const { return {Game::Realms, "field", area().row()->id}; }

    void display() override {
        if (showEmpty(area().row() == nullptr)) {
            return suggest(tr("Make a map first."));
        }
        const FieldPlan* plan = findById(theatre().plans, area().row()->id);
        name_->setText(qt(titleOf(*area().row())));
        draw_->setText(plan == nullptr ? tr("Draw it") : tr("Draw it afresh"));
        print_->setEnabled(plan != nullptr);
        plan_->display(plan == nullptr ? std::nullopt : std::optional(drawingOf(view(), *plan)));
        key_->setSpans({{plan == nullptr ? utf8(tr("Its ground, rivers and roads follow from the map. The "
                                                   "villages and passes are rolled."))
                                         : fmt::format("{}", fmt::join(keyTo(view(), *plan), " "))}});
        follow(field());
        suggest(tr("Lay out the table by this plan. The defender picks his ground."));
    }

    PlanView* plan_ = new PlanView;
    ElidedLabel* name_ = new ElidedLabel(1.4);
    QPushButton* draw_ = primary(button({}, [this] { play({field(), "realm.draw_field"}); }));
    QPushButton* print_ = button(tr("Print the plans"), [this] { printPaper(*this, "battlefields"); });
    SpanLabel* key_ = new SpanLabel(12);
};

} // namespace

QWidget* battlefieldTab(const RealmPageContext& pageContext) {
    return new BattlefieldTab(pageContext);
}

} // namespace hmr::ui
