#pragma once

#include "rules/campaign/views.h"
#include "rules/commands/command.h"

namespace hmr {

/// Returns a command that runs a rule on the card table.
inline Command atCards(std::string label, std::function<void(const GamblingDraft&)> rule) {
    return {
        std::move(label), [rule = std::move(rule)](Campaign& campaign, Context& context) {
            requireCampaign(campaign);
            campaign.cards.edit([&](CardTable& table) {
                rule({campaign.roster, table, campaign.rules->character, campaign.rules->gambling, context});
            });
        }};
}

} // namespace hmr
