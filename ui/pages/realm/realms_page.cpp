#include "ui/pages/pages.h"
#include "ui/pages/realm/realm_board.h"

namespace hmr::ui {

QWidget* realmsPage(PageContext pageContext) {
    const RealmPageContext shared{
        pageContext,
        {pageContext.session,
         [](const Campaign& campaign) -> const auto& { return campaign.theatre->realms; }},
        {pageContext.session,
         [](const Campaign& campaign) -> const auto& { return campaign.theatre->atlas->areas; }}};
    auto* page = new GamePage(tr("Realms"), "realm", "realms", shared.realm.chooser(tr("Which realm")));
    for (const auto& [title, build] : {std::pair{tr("Map"), &atlasTab},
                                       {tr("Realm"), &realmTab},
                                       {tr("Forces"), &forcesTab},
                                       {tr("Ships"), &shipsTab},
                                       {tr("Marriages"), &marriagesTab},
                                       {tr("The week"), &weekTab},
                                       {tr("Sieges"), &siegesTab},
                                       {tr("Battlefield"), &battlefieldTab}}) {
        page->addTab(
            title, [shared, make = build] { return make(shared); },
            build == &battlefieldTab                  ? "battlefields"
            : build == &atlasTab || build == &weekTab ? "map"
                                                      : "");
    }
    constexpr int theWeek = 5;
    page->turnTo(pageContext.session.campaign().theatre->armies.empty() ? 0 : theWeek);
    return page;
}

} // namespace hmr::ui
