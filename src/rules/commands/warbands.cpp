#include "rules/commands/warbands.h"

#include "core/text.h"
#include "rules/character/fitness.h"
#include "rules/commands/journal.h"
#include "rules/commands/realms.h"
#include "rules/journal/chronicle.h"
#include "rules/warband/lists.h"

#include <fmt/format.h>

#include <utility>

namespace hmr {

Command addWarband(WarbandId id) {
    return {"new warband", [id](Campaign& campaign, Context&) {
                requireCampaign(campaign);
                campaign.warbands.edit([&](Warbands& warbands) {
                    warbands.lists.push_back({.id = id,
                                              .nation = campaign.rules->warband.peoples.front().id,
                                              .heroes = {{.id = {id.bits}}}});
                });
            }};
}

Command editWarband(WarbandId id, std::string label, std::function<void(Warband&)> change,
                    std::string mergeKey) {
    return {std::move(label),
            [id, change = std::move(change)](Campaign& campaign, Context&) {
                campaign.warbands.edit([&](Warbands& warbands) { change(byId(warbands.lists, id)); });
            },
            std::move(mergeKey)};
}

Command deleteWarband(WarbandId id) {
    return {"delete a warband", [id](Campaign& campaign, Context&) {
                campaign.warbands.edit([&](Warbands& warbands) { eraseById(warbands.lists, id); });
            }};
}

std::string nameInPlay(const Roster& roster, const Hero& hero) {
    const Character* man = hero.officer ? roster.find(*hero.officer) : nullptr;
    return man != nullptr && knownToPlayers(*man) ? nameOf(*man) : titleOf(hero);
}

Command beginEncounter(WarbandId first, WarbandId second) {
    return {"begin an encounter", [=](Campaign& campaign, Context& context) {
                campaign.warbands.edit([&](Warbands& warbands) {
                    if (warbands.encounter) {
                        throw Refusal("An encounter is already on the table.");
                    }
                    const auto named = [&](WarbandId id) {
                        Warband list = byId(warbands.lists, id);
                        for (Hero& hero : list.heroes) {
                            hero.name = nameInPlay(campaign.roster, hero);
                        }
                        return list;
                    };
                    warbands.encounter =
                        newEncounter(named(first), named(second), campaign.rules->warband, context);
                });
                Objections objections;
                for (const Party& party : campaign.warbands->encounter->parties) {
                    const Character* man = party.officer ? campaign.roster.find(*party.officer) : nullptr;
                    if (const auto gone = man == nullptr ? std::nullopt : whyOutOfTheWar(*man)) {
                        objections.push_back(
                            fmt::format("{} {}, and is still in his warband’s list.", nameOf(*man), *gone));
                    }
                }
                confirmOverride(context, objections);
            }};
}

Command inEncounter(std::string label, std::function<void(const WarbandDraft&)> rule) {
    return {std::move(label), [rule = std::move(rule)](Campaign& campaign, Context& context) {
                encounterOf(campaign);
                campaign.warbands.edit([&](Warbands& warbands) {
                    rule({*warbands.encounter, campaign.rules->warband, context});
                });
            }};
}

void endEncounter(Campaign& campaign, Context& context, std::optional<int> victor) {
    const Encounter encounter = encounterOf(campaign).encounter;
    const std::string result = victor ? "A victory for " + encounter.sides.at(*victor).name : "A draw";
    std::string text = fmt::format(
        "{}, after {}.\n", asMarkdown(result),
        counted(std::max(1, encounter.turn - (encounter.phase == Encounter::Phase::Movement ? 1 : 0)), "turn",
                "turns"));
    for (const int side : {0, 1}) {
        text += fmt::format("\n## {}\n\n", asMarkdown(encounter.sides.at(side).name));
        for (const Party& party : encounter.parties) {
            if (party.side == side) {
                const std::string losses = party.started > 1
                                               ? fmt::format("{} dead and {} wounded, of {}", party.dead,
                                                             party.wounded, party.started)
                                           : party.dead > 0    ? "dead"
                                           : party.wounded > 0 ? "wounded"
                                                               : "unhurt";
                text += fmt::format("- {}: {}{}\n", asMarkdown(party.name), losses,
                                    party.routed ? "; routed" : "");
            }
        }
    }
    writeAccount(campaign, NoteId::random(),
                 fmt::format("{} against {}", encounter.sides[0].name, encounter.sides[1].name), text);
    campaign.warbands.edit([](Warbands& warbands) { warbands.encounter.reset(); });
    Event event{
        .kind = {"warband.ended"},
        .words = {{"result", result}, {"sides", encounter.sides[0].name + " met " + encounter.sides[1].name}},
        .origin = Origin::Gm};
    for (const Meeting& meeting : campaign.theatre->meetings) {
        if (awaitsWarbands(meeting)) {
            event.words[std::string(stoodFor)] = titleOf(theatreOf(campaign).area(meeting.id));
        }
    }
    context.note(std::move(event));
}

} // namespace hmr
