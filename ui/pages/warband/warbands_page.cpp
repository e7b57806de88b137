#include "ui/pages/warband/warbands_page.h"

namespace hmr::ui {

QWidget* warbandsPage(PageContext pageContext) {
    const Picked<Warband> picked(pageContext.session, [](const Campaign& campaign) -> const auto& {
        return campaign.warbands->lists;
    });
    QWidget* chooser = picked.chooser(tr("Which list"));
    auto* page = new GamePage(tr("Warbands"), "warband", "warbands", chooser);
    page->addTab(tr("Lists"), [=] { return warbandListTab(pageContext, picked); });
    page->addTab(tr("The encounter"), [=] { return encounterTab(pageContext); });
    page->turnTo(pageContext.session.campaign().warbands->encounter ? 1 : 0);
    return page;
}

} // namespace hmr::ui
