#include "rules/commands/skirmishes.h"

#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/commands/combat.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/rounds.h"
#include "rules/skirmish/rulings.h"

#include <fmt/format.h>

#include <utility>

namespace hmr {

Command inSkirmish(std::string label, std::function<void(const SkirmishDraft&)> rule, std::string mergeKey) {
    return {std::move(label),
            [rule = std::move(rule)](Campaign& campaign, Context& context) {
                if (!campaign.skirmishes->current) {
                    throw Refusal("No skirmish is on the table.");
                }
                inCombat(campaign, context, [&](const CombatDraft& draft) {
                    campaign.skirmishes.edit([&](Skirmishes& skirmishes) {
                        Skirmish& skirmish = byId(skirmishes.all, *skirmishes.current);
                        rule({draft, skirmish, campaign.rules->skirmish});
                        if (skirmish.stage == Skirmish::Stage::Over) {
                            skirmishes.current.reset();
                        }
                    });
                });
            },
            std::move(mergeKey)};
}

Command editTerms(std::string label, std::function<void(SkirmishTerms&)> change, const std::string& field) {
    return inSkirmish(
        std::move(label),
        [change = std::move(change)](const SkirmishDraft& draft) {
            SkirmishTerms terms = draft.skirmish.terms;
            change(terms);
            setTerms(draft, terms);
        },
        field.empty() ? "" : "skirmish " + field);
}

Command keepForecasts(std::vector<ForecastSummary> forecasts) {
    return inSkirmish(
        "begin the skirmish",
        [forecasts = std::move(forecasts)](const SkirmishDraft& draft) {
            draft.skirmish.forecasts = forecasts;
        },
        std::string(beginningKey));
}

Command setUpSkirmish(SkirmishId id) {
    return {"set up a skirmish", [id](Campaign& campaign, Context&) {
                requireCampaign(campaign);
                campaign.skirmishes.edit([&](Skirmishes& skirmishes) {
                    skirmishes.all.push_back(newSkirmish(id, campaign.roster, campaign.rules->character,
                                                         campaign.rules->combat, campaign.rules->skirmish));
                    skirmishes.current = id;
                });
            }};
}

Command takeUpSkirmish(std::optional<SkirmishId> id) {
    return {id ? "take up a skirmish" : "put a skirmish aside", [id](Campaign& campaign, Context& context) {
                if (id && byId(campaign.skirmishes->all, *id).stage == Skirmish::Stage::Over) {
                    throw Refusal("That skirmish is over.");
                }
                inCombat(campaign, context, [&](const CombatDraft&) {
                    campaign.skirmishes.edit([&](Skirmishes& skirmishes) {
                        skirmishes.current = id;
                        // One that was prepared without the party takes those who are here tonight.
                        if (Skirmish* taken = id ? &byId(skirmishes.all, *id) : nullptr;
                            taken != nullptr && taken->men.empty() &&
                            taken->stage == Skirmish::Stage::Setup) {
                            const SkirmishTerms terms = taken->terms;
                            *taken = newSkirmish(*id, campaign.roster, campaign.rules->character,
                                                 campaign.rules->combat, campaign.rules->skirmish);
                            taken->terms = terms;
                        }
                    });
                });
                if (id) {
                    inSkirmish({}, leaveTheDead).apply(campaign, context);
                }
            }};
}

Command deleteSkirmish(SkirmishId id) {
    return {"delete a skirmish", [id](Campaign& campaign, Context& context) {
                untie(campaign, id);
                inCombat(campaign, context, [&](const CombatDraft& draft) {
                    campaign.skirmishes.edit([&](Skirmishes& skirmishes) {
                        Skirmish& skirmish = byId(skirmishes.all, id);
                        if (skirmish.stage != Skirmish::Stage::Setup &&
                            skirmish.stage != Skirmish::Stage::Over) {
                            for (const Skirmisher& man : skirmish.men) {
                                standDown({draft, skirmish, campaign.rules->skirmish}, man);
                            }
                        }
                        eraseById(skirmishes.all, id);
                        if (skirmishes.current == id) {
                            skirmishes.current.reset();
                        }
                    });
                });
            }};
}

Command proceedInSkirmish(const Campaign& campaign) {
    std::string label = "go on";
    if (const auto view = skirmishOf(campaign)) {
        const Skirmish::Stage stage = view->skirmish.stage;
        const Skirmisher* next = nextUp(*view);
        label = stage == Skirmish::Stage::Setup    ? "begin the skirmish"
                : stage != Skirmish::Stage::Rounds ? "end the skirmish"
                : next != nullptr                  ? possessive(view->nameOf(next->id)) + " wound"
                                                   : fmt::format("end round {}", view->skirmish.round);
    }
    return inSkirmish(label, [](const SkirmishDraft& draft) { proceed(draft); });
}

} // namespace hmr
