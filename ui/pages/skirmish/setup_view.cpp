#include "ui/pages/skirmish/setup_view.h"

#include "rules/skirmish/company.h"
#include "rules/skirmish/rounds.h"
#include "ui/pages/skirmish/company_menus.h"

#include <QFrame>
#include <QMenu>

namespace hmr::ui {

SetupView::SetupView(PageContext pageContext, SkirmishFocus& focus)
    : Panel(pageContext.session), focus_(focus), terms_(new TermsForm(pageContext)),
      forecast_(new ForecastCard(focus, forecastModel_)), commander_(new Choice([this](int index) {
          focus_.run(tr("appoint the commander"), [id = focus_.view()->skirmish.men.at(index).id](
                                                      const SkirmishDraft& draft) { appoint(draft, id); });
      })),
      preset_(new PresetChoice(pageContext.session)) {
    const CompanyMenus menus(pageContext, focus, *this);
    connect(forecast_, &ForecastCard::manChosen, this, [this, menus](CharacterId who, const QPoint& place) {
        popUp(this, place, [&](QMenu& menu) { menus.man(menu, who); });
    });
    pageContext.actions.on(Act::Begin, this, [this] { begin(); });
    QFrame* form = card(column({scrolling(
        column({terms_,
                row({{labelled(tr("Our commander"), commander_), 1}, {labelled(tr("Rules"), preset_), 1}}),
                {}},
               8))}));
    setLayout(column(
        {row({{heading(tr("Set up a skirmish"), 2.0), 1},
              menuButton(tr("Add a man"), [menus](QMenu& menu) { menus.add(menu); }),
              menuButton(tr("Keep or delete"), [menus](QMenu& menu) { menus.shelve(menu); }),
              primary(pageContext.actions.button(Act::Begin, tr("Begin  (%1)").arg(keyOf(Act::Begin))))}),
         {row({{form, 2}, {forecast_, 3}}, 10), 1}},
        6));
}

void SetupView::begin() {
    if (isVisible()) {
        focus_.run(tr("begin the skirmish"),
                   [forecasts = forecastModel_.forecasts()](const SkirmishDraft& draft) {
                       draft.skirmish.forecasts = forecasts;
                       proceed(draft);
                   });
    }
}

void SetupView::refresh() {
    forecastModel_.follow(session().campaign());
    const auto view = focus_.view();
    if (!view) {
        return;
    }
    QStringList names;
    int commands = -1;
    for (const Skirmisher& man : view->skirmish.men) {
        commands = view->skirmish.commander == man.id ? countOf(names) : commands;
        names << qt(view->nameOf(man.id));
    }
    commander_->display(names, commands);
    forecast_->refresh();
}

void SetupView::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    refresh();
}

void SetupView::hideEvent(QHideEvent* event) {
    Panel::hideEvent(event);
    forecastModel_.stop();
}

} // namespace hmr::ui
