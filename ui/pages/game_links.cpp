#include "ui/pages/game_links.h"

#include "ui/pages/game_page.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/regiment/careers_page.h"

#include <map>
#include <utility>

namespace hmr::ui {

void showGame(PageContext pageContext, Game game, const QWidget& window) {
    static const std::map<Game, std::pair<Act, int>> places{
        {Game::Skirmish, {Act::SkirmishPage, 0}},
        {Game::Careers, {Act::CareersPage, CareersPage::SummerCampaign}},
        {Game::Battles, {Act::BattlesPage, 0}},
        {Game::Warbands, {Act::WarbandsPage, 1}},
        {Game::Realms, {Act::RealmsPage, 5}}};
    const auto [act, tab] = places.at(game);
    pageContext.actions[act]->trigger();
    for (GamePage* page : window.findChildren<GamePage*>()) {
        if (page->isVisible()) {
            page->turnTo(tab);
        }
    }
}

void linkGames(PageContext pageContext, QWidget& window) {
    // A roll against bleeding is loaded when it is called for, and again while it fails, so that its dice do
    // not go to another roll. A fight or a skirmish asks for its own.
    QObject::connect(&pageContext.tray, &DiceTray::played, &window, [pageContext](const MoveId& move) {
        for (const ToDo& toDo : pageContext.session.campaign().combat->toDos) {
            const MoveId owed(Game::Table, "table.owed", toDo.id);
            const bool called = move.name == "care.stanch" && move.about == About(Game::Person, toDo.who);
            if (toDo.kind == ToDo::Kind::Bleeding && !pageContext.tray.seatedGame() &&
                (called || move == owed)) {
                pageContext.tray.start(owed);
                return;
            }
        }
    });
    QObject::connect(&pageContext.tray, &DiceTray::played, &window,
                     [pageContext, &window](const MoveId& move) {
                         static const std::map<std::string, Game> opened{{"battle.episode", Game::Skirmish},
                                                                         {"war.skirmish", Game::Skirmish},
                                                                         {"war.battle", Game::Battles},
                                                                         {"war.warbands", Game::Warbands},
                                                                         {"war.summer", Game::Careers}};
                         if (opened.contains(move.name)) {
                             showGame(pageContext, opened.at(move.name), window);
                         }
                     });
    QObject::connect(&pageContext.tray, &DiceTray::formWanted, &window,
                     [pageContext, &window](const Move& move) { makeMove(pageContext, move, &window); });
}

} // namespace hmr::ui
