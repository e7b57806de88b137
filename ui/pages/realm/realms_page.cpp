#include "ui/pages/realm/realms_page.h"

#include "ui/pages/realm/realm_board.h"

namespace hmr::ui {

QWidget* realmsPage(PageContext pageContext) {
    const RealmPageContext shared{
        pageContext,
        {pageContext.session,
         [](const Campaign& campaign) -> const auto& { return campaign.theatre->realms; }},
        {pageContext.session,
         [](const Campaign& campaign) -> const auto& { return campaign.theatre->atlas->areas; }}};
    auto* page = new GamePage(RealmBoard::tr("Realms"), "realm", "realms",
                              shared.realm.chooser(RealmBoard::tr("Which realm")));
    for (const auto& [title, build] : {std::pair{RealmBoard::tr("Map"), &atlasTab},
                                       {RealmBoard::tr("Realm"), &realmTab},
                                       {RealmBoard::tr("Forces"), &forcesTab},
                                       {RealmBoard::tr("Ships"), &shipsTab},
                                       {RealmBoard::tr("Marriages"), &marriagesTab},
                                       {RealmBoard::tr("The week"), &weekTab},
                                       {RealmBoard::tr("Sieges"), &siegesTab},
                                       {RealmBoard::tr("Battlefield"), &battlefieldTab}}) {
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
