#include "rules/campaign/realm_commands.h"

#include "rules/campaign/journal_commands.h"
#include "rules/realm/field_plan.h"
#include "rules/realm/gazette.h"
#include "rules/realm/nobility.h"
#include "rules/realm/wars.h"

#include <fmt/format.h>

#include <utility>

namespace hmr {

namespace {

std::string forcesIn(const RealmView& view, AreaId area) {
    std::string text;
    for (const FieldArmy* army : view.armiesIn(area)) {
        text += fmt::format("\n## {} ({})\n\n", asMarkdown(titleOf(*army)),
                            asMarkdown(titleOf(view.realm(army->realm))));
        for (const Corps& corps : view.theatre.corps) {
            if (corps.army == army->id) {
                text += fmt::format("- {}: {} of {} left\n", asMarkdown(titleOf(corps)), strengthOf(corps),
                                    corps.strength);
            }
        }
    }
    return text;
}

} // namespace

RealmView theatreOf(const Campaign& campaign) {
    return {*campaign.theatre, campaign.rules->realm};
}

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
    return {"change the map’s picture",
            [picture = std::move(picture), bytes](Campaign& campaign, Context& context) {
                editAtlas({}, [&](Atlas& atlas) { atlas.picture = picture; }).apply(campaign, context);
                if (picture) {
                    campaign.pictures[*picture] = bytes;
                }
                dropUnusedPictures(campaign);
            }};
}

Command enterBattleResult(AreaId area, NoteId note) {
    return {"a battle’s result", [=](Campaign& campaign, Context& context) {
                const std::string forces = forcesIn(theatreOf(campaign), area);
                std::string result;
                inRealms({}, [&](const RealmDraft& draft) {
                    result = settleBattle(draft, area);
                }).apply(campaign, context);
                writeAccount(
                    campaign, note, "The battle of " + titleOf(theatreOf(campaign).area(area)),
                    fmt::format("{}, in week {}.\n{}", asMarkdown(result), campaign.theatre->week, forces));
            }};
}

Report realmPapers(const Campaign& campaign) {
    Report report{.title = "The realms"};
    for (const Realm& realm : campaign.theatre->realms) {
        report.sheets.push_back(realmSheet(theatreOf(campaign), realm));
    }
    return report;
}

Report battlefieldPapers(const Campaign& campaign) {
    Report report{.title = "Battlefields"};
    for (const FieldPlan& plan : campaign.theatre->plans) {
        report.sheets.insert(report.sheets.begin(), fieldSheet(theatreOf(campaign), plan));
    }
    return report;
}

} // namespace hmr
