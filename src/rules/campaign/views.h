#pragma once

#include "rules/battle/units.h"
#include "rules/campaign/campaign.h"
#include "rules/combat/combat_draft.h"
#include "rules/company/company.h"
#include "rules/gambling/play.h"
#include "rules/realm/week.h"
#include "rules/regiment/career_draft.h"
#include "rules/skirmish/skirmish_draft.h"
#include "rules/warband/parties.h"

#include <optional>

// Each topic's rules read the campaign through a view, which refers into it.

namespace hmr {

/// Returns a view of the current fight, if any.
inline std::optional<CombatView> combatOf(const Campaign& campaign) {
    if (!campaign.combat->current) {
        return std::nullopt;
    }
    return CombatView{campaign.roster, byId(campaign.combat->fights, *campaign.combat->current),
                      campaign.rules->character, campaign.rules->combat, campaign.clock};
}

/// Returns a view of the current skirmish, if any.
inline std::optional<SkirmishView> skirmishOf(const Campaign& campaign) {
    if (!campaign.skirmishes->current) {
        return std::nullopt;
    }
    return SkirmishView{campaign.roster, byId(campaign.skirmishes->all, *campaign.skirmishes->current),
                        campaign.rules->character, campaign.rules->combat, campaign.rules->skirmish};
}

inline CardView cardsOf(const Campaign& campaign) {
    return {campaign.roster, *campaign.cards, campaign.rules->character, campaign.rules->gambling};
}

inline CompanyView companiesOf(const Campaign& campaign) {
    return {*campaign.companies, campaign.rules->character, campaign.rules->company};
}

inline ArmyView armyOf(const Campaign& campaign) {
    return {campaign.roster, *campaign.army, campaign.clock.now, campaign.rules->character,
            campaign.rules->regiment};
}

inline BattleView battleOf(const Campaign& campaign, BattleId id) {
    return {byId(*campaign.battles, id), campaign.rules->battle};
}

/// Returns a view of the current encounter, or refuses the command if there is none.
inline EncounterView encounterOf(const Campaign& campaign) {
    if (!campaign.warbands->encounter) {
        throw Refusal("No encounter is on the table.");
    }
    return {*campaign.warbands->encounter, campaign.rules->warband};
}

inline RealmView theatreOf(const Campaign& campaign) {
    return {*campaign.theatre, campaign.rules->realm};
}

} // namespace hmr
