#include "rules/commands/battles.h"

#include "core/text.h"
#include "rules/battle/sequence.h"
#include "rules/commands/journal.h"
#include "rules/commands/realms.h"
#include "rules/commands/skirmishes.h"
#include "rules/journal/chronicle.h"
#include "rules/skirmish/terms.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr {

namespace {

std::string lossesText(const BattleView& view, const BattleBrigade& brigade) {
    std::vector<std::string> lost;
    std::vector<std::string> hurt;
    for (const Unit& unit : view.battle.units) {
        if (unit.brigade == brigade.id && unit.hits > 0) {
            (isLost(unit) ? lost : hurt)
                .push_back(
                    titleOf(unit) +
                    (isLost(unit) ? "" : fmt::format(" lost {} of {} figures", unit.hits, unit.figures)));
        }
    }
    const std::string who =
        titleOf(brigade) + (brigade.general.empty() ? "" : ", under " + brigade.general + ",");
    return asMarkdown(lost.empty() && hurt.empty()
                          ? who + " came off without loss."
                          : "In " + who + (brigade.general.empty() ? ", " : " ") +
                                (lost.empty() ? ""
                                              : listed(lost) + (lost.size() == 1 ? " was" : " were") +
                                                    " destroyed" + (hurt.empty() ? "" : "; ")) +
                                listed(hurt) + ".");
}

std::string accountOf(const BattleView& view, const std::string& result) {
    // A turn whose first step is not yet over has not been fought.
    const int turns = std::max(1, view.battle.turn - (view.battle.step == 1 ? 1 : 0));
    std::string text = fmt::format("{}, after {}.", result, counted(turns, "turn", "turns"));
    for (const Objective& objective : view.battle.objectives) {
        text += fmt::format(" {} {} at the end.",
                            objective.heldBy ? fmt::format("The {} held", nameOf(*objective.heldBy))
                                             : "Neither side held",
                            asMarkdown(inMidSentence(objective.name)));
    }
    text += view.battle.deeds == 0  ? ""
            : view.battle.deeds > 0 ? " The party’s own fight helped to turn the day."
                                    : " The party’s own fight went badly.";
    for (const Host host : allHosts) {
        text += fmt::format("\n\n**The {}.**", nameOf(host));
        for (const BattleBrigade& brigade : view.battle.brigades) {
            text += brigade.host == host ? " " + lossesText(view, brigade) : "";
        }
    }
    return text + '\n';
}

} // namespace

Command inBattle(BattleId id, std::string label, std::function<void(const BattleDraft&)> rule) {
    return {std::move(label), [id, rule = std::move(rule)](Campaign& campaign, Context& context) {
                campaign.battles.edit([&](std::vector<Battle>& battles) {
                    rule({byId(battles, id), campaign.rules->battle, context});
                });
            }};
}

Command editBattle(BattleId id, std::string label, std::function<void(Battle&, const BattleRules&)> change,
                   std::string mergeKey) {
    Command command = inBattle(id, std::move(label), [change = std::move(change)](const BattleDraft& draft) {
        change(draft.battle, draft.rules);
        requireRoom(draft.battle.brigades, draft.battle.units, draft.battle.objectives);
    });
    command.mergeKey = std::move(mergeKey);
    return command;
}

Command addBattle(BattleId id, std::optional<BattleId> like) {
    return {"new battle", [=](Campaign& campaign, Context&) {
                requireCampaign(campaign);
                campaign.battles.edit([&](std::vector<Battle>& battles) {
                    battles.push_back(like ? refought(byId(battles, *like), id)
                                           : newBattle(id, campaign.rules->battle));
                });
            }};
}

Command deleteBattle(BattleId id) {
    return {"delete a battle", [id](Campaign& campaign, Context&) {
                campaign.battles.edit([&](std::vector<Battle>& battles) { eraseById(battles, id); });
            }};
}

void openEpisode(Campaign& campaign, Context& context, BattleId id, UnitId unit) {
    const auto skirmish = SkirmishId::random();
    setUpSkirmish(skirmish).apply(campaign, context);
    const BattleView view = battleOf(campaign, id);
    const Unit& ours = view.unit(unit);
    campaign.skirmishes.edit([&](Skirmishes& skirmishes) {
        SkirmishTerms& terms = byId(skirmishes.all, skirmish).terms;
        terms.objective = fmt::format("With {} at {}", titleOf(ours), titleOf(view.battle));
        terms.enemy = fmt::format("The {}", nameOf(enemyOf(view.hostOf(ours))));
        for (const Clash& clash : view.battle.clashes) {
            if (clash.attacker == unit || clash.defender == unit) {
                terms.enemy = titleOf(view.unit(clash.attacker == unit ? clash.defender : clash.attacker));
            }
        }
    });
    campaign.battles.edit(
        [&](std::vector<Battle>& battles) { byId(battles, id).episodes.push_back({skirmish, unit}); });
}

const Skirmish* outcomeOf(const Campaign& campaign, const Episode& episode) {
    const Skirmish* skirmish = findById(campaign.skirmishes->all, episode.skirmish);
    return skirmish != nullptr && skirmish->ending ? skirmish : nullptr;
}

void carryEpisode(Campaign& campaign, Context& context, BattleId id, SkirmishId skirmish) {
    inBattle(id, {}, [&](const BattleDraft& draft) {
        const auto episode = std::ranges::find(draft.battle.episodes, skirmish, &Episode::skirmish);
        const Skirmish* fought =
            episode == draft.battle.episodes.end() ? nullptr : outcomeOf(campaign, *episode);
        if (fought == nullptr) {
            throw Refusal("That skirmish has no outcome to carry.");
        }
        const int modifier =
            draft.rules.figures.skirmishModifiers.at(static_cast<std::size_t>(*fought->ending));
        draft.unit(episode->unit).fortune = modifier;
        draft.battle.deeds = std::clamp(draft.battle.deeds + modifier, -99, 99);
        draft.say("battle.carried", {episode->unit},
                  {.words = {{"modifier", withSign(modifier)}, {"ending", lowered(nameOf(*fought->ending))}},
                   .origin = Origin::Ours});
        draft.battle.episodes.erase(episode);
    }).apply(campaign, context);
}

void endBattle(Campaign& campaign, Context& context, BattleId id, std::optional<Host> victor) {
    const std::string result = victor ? fmt::format("A victory for the {}", nameOf(*victor)) : "A draw";
    const std::string title = titleOf(battleOf(campaign, id).battle);
    writeAccount(campaign, NoteId::random(), title, accountOf(battleOf(campaign, id), result));
    campaign.battles.edit([&](std::vector<Battle>& battles) {
        byId(battles, id).over = true;
        byId(battles, id).victor = victor;
    });
    Event event{.kind = {"battle.ended"},
                .subjects = {{std::nullopt, title}},
                .words = {{"result", result}},
                .origin = Origin::Gm};
    for (const Meeting& meeting : campaign.theatre->meetings) {
        if (meeting.battle == id) {
            event.words[std::string(stoodFor)] = titleOf(theatreOf(campaign).area(meeting.id));
        }
    }
    context.note(std::move(event));
}

} // namespace hmr
