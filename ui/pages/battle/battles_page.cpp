#include "ui/pages/battle/battles_page.h"

namespace hmr::ui {

void BattleBoard::add(std::optional<BattleId> like) const {
    if (const auto id = BattleId::random(); session().perform(addBattle(id, like))) {
        picked_.turnTo(id);
    }
}

QWidget* battlesPage(PageContext pageContext) {
    const Picked<Battle> picked(pageContext.session,
                                [](const Campaign& campaign) -> const auto& { return *campaign.battles; });
    auto* page = new GamePage(tr("Battles"), "battle", "brigades", picked.chooser(tr("Which battle")));
    QObject::connect(&pageContext.tray, &DiceTray::played, page, [=](const MoveId& move) {
        if (move.name == "war.battle") {
            picked.turnTo(pageContext.session.campaign().battles->back().id);
        }
    });
    QObject::connect(&pageContext.session, &Session::battleWanted, page,
                     [=](BattleId id) { picked.turnTo(id); });
    page->addTab(tr("The turn"),
                 [=] { return battleTurnTab(pageContext, picked, [page] { page->turnTo(1); }); });
    page->addTab(tr("Order of battle"), [=] { return orderOfBattleTab(pageContext, picked); });
    return page;
}

} // namespace hmr::ui
