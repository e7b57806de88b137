#include "ui/models/text.h"
#include "ui/pages/campaign/cards.h"
#include "ui/widgets/parts.h"

#include <algorithm>

namespace hmr::ui {

bool pageInUse(Act page, const Campaign& campaign) {
    switch (page) {
    case Act::CampaignPage:
    case Act::CharactersPage:
    case Act::RulesPage:
    case Act::DicePage:
    case Act::Search:
    case Act::ShowLog: return true;
    case Act::CareersPage:
        return *campaign.army != Army{} || std::ranges::any_of(campaign.roster.all(), [](const auto& man) {
            return man->service.has_value();
        });
    case Act::BattlesPage: return !campaign.battles->empty();
    case Act::WarbandsPage: return !campaign.warbands->lists.empty();
    case Act::RealmsPage: return !campaign.theatre->realms.empty() || !campaign.theatre->provinces.empty();
    default: return campaign.kind == FileKind::Campaign;
    }
}

QWidget* companionsTab(const Actions& actions) {
    const auto game = [&](Act page, const QString& text) {
        const QString name = actions[page]->text();
        return Item(card(column({heading(name, 1.55),
                                 note(text),
                                 {},
                                 row({actions.button(page, tr("Open %1").arg(name)), {}})},
                                6)),
                    1);
    };
    return scrolling(column(
        {note(
             tr("None of these is needed to play. A game joins the list of pages once you have started it.")),
         row({game(Act::CareersPage, tr("Follow an officer through his regiment: commissions, mess bills, "
                                        "summer campaigns, promotion and captivity.")),
              game(Act::BattlesPage, tr("Umpire a battle of brigades on the table, with the app keeping "
                                        "orders, losses and morale."))}),
         row({game(Act::WarbandsPage, tr("Build lists of a few dozen figures, and fight them man by man.")),
              game(Act::RealmsPage,
                   tr("Run a war on a map, week by week: taxes, armies, marches and sieges."))}),
         {}}));
}

} // namespace hmr::ui
