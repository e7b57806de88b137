#include "ui/pages/skirmish/setup_view.h"

#include "rules/commands/skirmishes.h"
#include "ui/models/text.h"
#include "ui/pages/move_menu.h"

#include <QFrame>
#include <QMenu>

namespace hmr::ui {

SetupView::SetupView(PageContext pageContext)
    : Panel(pageContext.session), terms_(new TermsForm(pageContext)),
      forecast_(new ForecastCard(pageContext, forecastModel_)),
      commander_(new Choice([pageContext](int index) {
          const CharacterId id = seatsAt(pageContext.session.campaign(), Game::Skirmish).at(index).id;
          pageContext.tray.start({{Game::Skirmish, id}, "skirmish.command"});
      })),
      preset_(new PresetChoice(pageContext.session)) {
    pageContext.actions.on(Act::Begin, this, [this, pageContext] {
        if (isVisible()) {
            session().perform(keepForecasts(forecastModel_.forecasts()));
            pageContext.tray.start({Game::Skirmish, "skirmish.begin"});
        }
    });
    QFrame* form = card(column({scrolling(
        column({terms_,
                row({{labelled(tr("Our commander"), commander_), 1}, {labelled(tr("Rules"), preset_), 1}}),
                {}},
               8))}));
    setLayout(column(
        {row({{heading(tr("Set up a skirmish"), 2.0), 1},
              menuButton(
                  tr("Add a man"),
                  [pageContext](QMenu& menu) { addMoves(menu, pageContext, {Game::Skirmish, "newcomers"}); }),
              menuButton(tr("Keep or delete"),
                         [pageContext](QMenu& menu) {
                             addMoves(menu, pageContext, Game::Skirmish, "skirmish.whole");
                         }),
              primary(pageContext.actions.button(Act::Begin, tr("Begin  (%1)").arg(keyOf(Act::Begin))))}),
         {row({{form, 2}, {forecast_, 3}}, 10), 1}},
        6));
}

void SetupView::refresh() {
    forecastModel_.follow(session().campaign());
    const auto view = skirmishOf(session().campaign());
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
