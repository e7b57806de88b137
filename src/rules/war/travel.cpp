#include "rules/war/travel.h"

#include "core/text.h"
#include "rules/character/fitness.h"
#include "rules/commands/calendar.h"
#include "rules/commands/realms.h"

#include <algorithm>
#include <utility>

namespace hmr {

void marchParty(Campaign& campaign, Context& context, const TownId& to, int days) {
    const Peninsula& peninsula = *campaign.rules->peninsula;
    const Town town = byId(peninsula.towns, to);
    Event event{.kind = {"story.arrived"}, .words = {{"place", town.name}}, .origin = Origin::Ours};
    if (campaign.town && days > 0) {
        event.kind = {"war.marched"};
        event.numbers = {{"miles", milesByRoad(byId(peninsula.towns, *campaign.town), town, peninsula)},
                         {"days", days}};
    }
    context.note(std::move(event));
    if (days > 0) {
        passInterval({.minutes = days * Moment::day, .appRolls = true}).apply(campaign, context);
    }
    campaign.town = to;
    campaign.whereabouts = town.name;
}

Objections objectionsToMarching(const Campaign& campaign) {
    const CharacterRules& rules = campaign.rules->character;
    std::vector<std::string> reasons;
    for (const auto& man : campaign.roster.all()) {
        if (man->role == Role::Party) {
            const auto why =
                isPrisoner(*man) ? whyOutOfTheWar(*man) : whyUnfit(*man, Requirement::Walking, rules);
            if (!why) {
                return {};
            }
            reasons.push_back(shortName(*man, rules) + " " + *why);
        }
    }
    return reasons.empty() ? Objections()
                           : Objections{"Nobody in the party can walk: " + listed(reasons) + "."};
}

std::vector<const HistoricEvent*> recentHistory(const Campaign& campaign) {
    constexpr int days = 90;
    const Moment now = campaign.clock.now;
    return campaign.historyShown
               ? eventsBetween({now.minute - days * Moment::day}, now, *campaign.rules->peninsula)
               : std::vector<const HistoricEvent*>();
}

void passWeek(Campaign& campaign, Context& context, bool resting) {
    const Moment now = campaign.clock.now;
    const Moment end = later(std::min(campaign.theatre->weekBegan.value_or(now), now), 7 * Moment::day);
    inRealms({}, [&](const RealmDraft& draft) {
        nextWeek(draft);
        draft.theatre.weekBegan = end;
    }).apply(campaign, context);
    if (end > now) {
        passInterval({end.minute - now.minute, resting, true}).apply(campaign, context);
    }
}

} // namespace hmr
