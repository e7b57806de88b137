#include "rules/commands/realms.h"

#include "rules/realm/nobility.h"

#include <utility>

namespace hmr {

Command inRealms(std::string label, std::function<void(const RealmDraft&)> rule, std::string mergeKey) {
    return {std::move(label),
            [rule = std::move(rule)](Campaign& campaign, Context& context) {
                requireCampaign(campaign);
                campaign.theatre.edit([&](Theatre& theatre) {
                    rule({theatre, campaign.rules->realm, context});
                    requireRoom(theatre.atlas->areas, theatre.provinces, theatre.realms, theatre.corps,
                                theatre.ships, theatre.armies);
                });
            },
            std::move(mergeKey)};
}

Command editTheatre(std::string label, std::function<void(Theatre&)> change, std::string mergeKey) {
    return inRealms(
        std::move(label), [change = std::move(change)](const RealmDraft& draft) { change(draft.theatre); },
        std::move(mergeKey));
}

Command pruneTheatre(std::string label, std::function<void(Theatre&)> change) {
    return inRealms(std::move(label), [change = std::move(change)](const RealmDraft& draft) {
        change(draft.theatre);
        draft.tidy();
    });
}

Command addRealm(RealmId id) {
    return inRealms("new realm", [id](const RealmDraft& draft) {
        draft.theatre.realms.push_back(newRealm(draft.view(), id));
    });
}

Command nameInFamily(AreaId city, std::string Family::* who, std::string name) {
    const std::string label = who == &Family::officer ? "name a noble" : "name a daughter";
    return inRealms(
        label,
        [city, who, name = std::move(name)](const RealmDraft& draft) { draft.family(city).*who = name; },
        toHex(city.bits) + label);
}

Command editAtlas(std::string label, std::function<void(Atlas&)> change, std::string mergeKey) {
    return inRealms(
        std::move(label),
        [change = std::move(change)](const RealmDraft& draft) {
            const std::size_t areas = draft.theatre.atlas->areas.size();
            draft.theatre.atlas.edit(change);
            if (draft.theatre.atlas->areas.size() < areas) {
                draft.tidy();
            }
        },
        std::move(mergeKey));
}

Command setMapPicture(std::optional<PictureId> picture, const Shared<std::string>& bytes) {
    return {"change the map’s picture", [picture, bytes](Campaign& campaign, Context& context) {
                editAtlas({}, [&](Atlas& atlas) { atlas.picture = picture; }).apply(campaign, context);
                if (picture) {
                    campaign.pictures[*picture] = bytes;
                }
                dropUnusedPictures(campaign);
            }};
}

} // namespace hmr
