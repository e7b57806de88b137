#include "rules/company/venture.h"

#include "core/text.h"
#include "rules/company/fortunes.h"
#include "rules/dice/odds.h"
#include "rules/dice/pool.h"
#include "rules/reputation/consequences.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

namespace hmr {

namespace {

using Aim = CompanyRules::Aim;
using Effect = Aim::Effect;

const Company* companyOf(const CompanyView& view, const Faction& faction) {
    return faction.company ? &byId(view.companies, *faction.company) : nullptr;
}

/// Returns the dice that the side stakes, which are at most its sound ones.
int stakedBy(const Company& company, const Faction& faction) {
    const Reputation* staked =
        faction.stake ? findById(company.reputations, faction.stake->reputation) : nullptr;
    return staked == nullptr ? 0 : std::min(faction.stake->dice, staked->sound());
}

Side sideOf(const CompanyView& view, const Faction& faction, const CompanyActionId& action,
            const std::string& why) {
    const Company* company = companyOf(view, faction);
    const std::string& name = byId(view.rules.actions, action).name;
    return {.prompt = {.key = {std::nullopt, why},
                       .name = company == nullptr ? "The opposition" : titleOf(*company),
                       .pool = poolOf(view, faction, action),
                       .byApp = !faction.typed && (company == nullptr || !company->players),
                       .what = name},
            .what = name};
}

std::string prizeOf(const CompanyView& view, const Aim& aim, const Company* actor, const Company* target) {
    const std::string_view quality = aim.quality ? nameOf(*aim.quality) : "";
    switch (aim.effect) {
    case Effect::Boost: return fmt::format("Success is +1 {} next month.", quality);
    case Effect::Raise: return fmt::format("Success is +1 {} for good.", quality);
    case Effect::Repair: return "Success mends its width in dice; failure damages another.";
    case Effect::None: return "What success means is for the GM to say.";
    case Effect::Take:
    case Effect::Seize: break;
    }
    if (target == nullptr) {
        return fmt::format("Success costs the opposition 1 {}.", quality);
    }
    const bool gains = aim.effect == Effect::Seize && actor != nullptr &&
                       target->rating(*aim.quality).lasting > actor->rating(*aim.quality).lasting;
    if (view.rules.attacksWearDown && target->rating(*aim.quality).now() > 2) {
        return fmt::format("Success wears {} {} down by 1 this month.", possessive(titleOf(*target)),
                           quality);
    }
    Company after = *target;
    int& lasting = after.qualities[*aim.quality].lasting;
    const bool conquers = actor != nullptr && lasting-- == 1 && overrun(after);
    return fmt::format("On a success, {} loses 1 {}{}.{}", titleOf(*target), quality,
                       gains ? fmt::format(", and {} gains it", titleOf(*actor)) : "",
                       conquers ? " That is conquest." : "");
}

Objections objectionsTo(const CompanyView& view, const Aim& aim, const Company* actor,
                        const Company* target) {
    Objections objections;
    for (const Company* company : {actor, target}) {
        if (company != nullptr && company->fate != Company::Fate::Standing) {
            objections.push_back(fmt::format("{} is {}.", titleOf(*company), lowered(nameOf(company->fate))));
        }
    }
    if (actor != nullptr && aim.effect == Effect::Raise) {
        if (actor->rating(*aim.quality).lasting >= view.rules.highestRaise) {
            objections.push_back(fmt::format("A raise stops at {}.", view.rules.highestRaise));
        } else if (actor->raised) {
            objections.emplace_back("It has had its lasting raise this month.");
        }
    }
    return objections;
}

void changeReputation(const CompanyDraft& draft, CompanyId id, ReputationId which, ReputationCause cause,
                      const std::function<void(Reputation&)>& change) {
    Reputation& reputation = byId(draft.company(id).reputations, which);
    const Reputation before = reputation;
    change(reputation);
    for (Event& event : eventsFor(Subject{}, before, reputation, cause)) {
        event.subjects.clear();
        draft.say(event.kind.text(), {id}, event);
    }
}

/// Erodes the Company's Qualities and uses up its one-off bonuses, whether it won or lost.
void spend(const CompanyDraft& draft, const Faction& faction, const CompanyActionId& action, bool missedAim) {
    if (!faction.company) {
        return;
    }
    Company& company = draft.company(*faction.company);
    erode(company, byId(draft.rules.actions, action));
    company.carried.reset();
    for (Asset& asset : company.assets) {
        asset.spent = asset.spent || (asset.once && contains(faction.assets, asset.id));
    }
    if (const int dice = stakedBy(company, faction); dice > 0 && missedAim) {
        changeReputation(draft, company.id, faction.stake->reputation, ReputationCause::Staked,
                         [dice](Reputation& staked) { harm(staked, dice); });
    }
}

void reward(const CompanyDraft& draft, const Venture& venture, const Aim& aim, Origin origin) {
    if (aim.effect == Effect::Take || aim.effect == Effect::Seize) {
        if (venture.blocker.company) {
            takeQuality(draft, *venture.blocker.company, *aim.quality, venture.actor.company,
                        aim.effect == Effect::Seize);
        }
    } else if (aim.effect == Effect::Raise && venture.actor.company) {
        draft.company(*venture.actor.company).raised = true;
        raise(draft, *venture.actor.company, *aim.quality, origin);
    } else if (aim.effect == Effect::Boost && venture.actor.company) {
        int& boost = draft.company(*venture.actor.company).qualities[*aim.quality].nextBoost;
        boost = std::min(boost + 1, highestRating);
        draft.say("company.boosted", {*venture.actor.company},
                  {.words = {{"quality", std::string(nameOf(*aim.quality))}}, .origin = origin});
    }
}

} // namespace

const CompanyRules::Aim& aimOf(const Venture& venture, const CompanyRules& rules) {
    return byId(byId(rules.actions, venture.action).aims, venture.aim);
}

Pool poolOf(const CompanyView& view, const Faction& faction, const CompanyActionId& action) {
    PoolDraft draft{.master = faction.special == Faction::Special::Master};
    if (faction.special == Faction::Special::Expert) {
        draft.expert = faction.expertFace;
    }
    draft.modifiers.add("the characters’ deeds", faction.deeds, Origin::Reign);
    const Company* company = companyOf(view, faction);
    if (company == nullptr) {
        draft.base.add("the GM’s choice of", faction.dice, Origin::Gm);
        return settle(std::move(draft), view.characters.dice);
    }
    for (const Quality quality : byId(view.rules.actions, action).pool) {
        const Rating rating = company->rating(quality);
        draft.base.add(fmt::format("{}{}", nameOf(quality), rating.used > 0 ? ", worn to" : ""), rating.now(),
                       Origin::Reign);
    }
    for (const Asset& asset : company->assets) {
        if (contains(faction.assets, asset.id) && !asset.spent) {
            draft.modifiers.add(textOr(asset.name, "an Asset"),
                                asset.once ? view.rules.assetDiceOnce : view.rules.assetDice, Origin::Reign);
        }
    }
    if (company->carried) {
        draft.modifiers.add(company->carried->from, company->carried->dice, Origin::Ours);
    }
    if (const int dice = stakedBy(*company, faction); dice > 0) {
        draft.modifiers.add(
            fmt::format("“{}”", titleOf(byId(company->reputations, faction.stake->reputation))), dice,
            Origin::Ours);
    }
    return settle(std::move(draft), view.characters.dice);
}

VentureSetup setUp(const CompanyView& view, const Venture& venture) {
    const Aim& aim = aimOf(venture, view.rules);
    const Company* actor = companyOf(view, venture.actor);
    const Company* target = aim.blockedBy ? companyOf(view, venture.blocker) : nullptr;
    VentureSetup setup{.side = sideOf(view, venture.actor, venture.action, "company"),
                       .objections = objectionsTo(view, aim, actor, target)};
    setup.side.what = setup.side.prompt.what = fmt::format("{} ({})", setup.side.what, aim.name);
    if (venture.difficulty) {
        setup.difficulty.add("Difficulty", *venture.difficulty, Origin::Gm);
    } else if (aim.effect == Effect::Raise && actor != nullptr) {
        setup.difficulty.add(std::string(nameOf(*aim.quality)), actor->rating(*aim.quality).lasting,
                             Origin::Reign);
    }
    if (aim.effect == Effect::Repair) {
        const Reputation* damaged =
            actor != nullptr && venture.repair ? findById(actor->reputations, *venture.repair) : nullptr;
        if (damaged == nullptr || damaged->damaged == 0) {
            throw Refusal("It has no damaged Reputation to repair.");
        }
        setup.difficulty =
            venture.difficulty ? setup.difficulty : repairDifficulty(*damaged, view.characters.reputation);
    }
    setup.check.difficulty = std::max(1, setup.difficulty.total());
    if (aim.blockedBy) {
        if (venture.actor.company && venture.actor.company == venture.blocker.company) {
            throw Refusal("A Company cannot act against itself.");
        }
        setup.rival = sideOf(view, venture.blocker, *aim.blockedBy, "company.rival");
        setup.check.contest = Contest::Block;
    }
    setup.chance =
        oddsOf(setup.check, setup.side.prompt.pool, setup.rival ? setup.rival->prompt.pool : Pool{}).win;
    setup.prize =
        setup.side.prompt.pool.dice < 2 ? "So few dice can make no set." : prizeOf(view, aim, actor, target);
    setup.side.prompt.risks = {setup.prize};
    setup.side.prompt.odds = {{setup.chance, setup.rival ? "to get past " + textOf(setup.rival->prompt.pool)
                                             : setup.check.difficulty > 1
                                                 ? fmt::format("at Difficulty {}", setup.check.difficulty)
                                                 : "for a set"}};
    if (setup.rival) {
        setup.rival->prompt.odds = {
            {1 - setup.chance, "that it fails, with " + textOf(setup.side.prompt.pool)}};
        setup.rival->prompt.what += " against " + setup.side.what;
    }
    return setup;
}

void erode(Company& company, const CompanyRules::Action& action) {
    for (const Quality quality : action.pool) {
        Rating& rating = company.qualities[quality];
        rating.used += rating.now() > 0 ? 1 : 0;
    }
}

void undertake(const CompanyDraft& draft, const Venture& venture) {
    const Aim& aim = aimOf(venture, draft.rules);
    const VentureSetup setup = setUp(draft.view(), venture);
    Resolution resolution = resolve(setup.check, setup.side, setup.rival, draft.context);
    confirmOverride(draft.context, setup.objections);
    offerOverruling(resolution, setup.side, draft.context);
    // The players see their own roll, if they know whom it is against, and never one made against them.
    const bool open =
        venture.actor.company && draft.company(*venture.actor.company).players &&
        (!setup.rival || !venture.blocker.company || knownToPlayers(draft.company(*venture.blocker.company)));
    const bool success = !failed(resolution.verdict.outcome);
    std::vector<Event> events = eventsFor(setup.check, setup.side, setup.rival, resolution);
    if (open) {
        const Company* other = setup.rival ? companyOf(draft.view(), venture.blocker) : nullptr;
        events.push_back(
            {.kind = {success ? "company.managed" : "company.failed"},
             .subjects = {{std::nullopt, titleOf(draft.company(*venture.actor.company))}},
             .words = {
                 {"aim", replaced(aim.goal, "{}", other == nullptr ? "the opposition" : titleOf(*other))}}});
    }
    for (Event& event : events) {
        event.visibility = open ? Visibility::Everyone : Visibility::GmOnly;
        draft.context.note(std::move(event));
    }
    spend(draft, venture.actor, venture.action, !success);
    if (aim.blockedBy) {
        spend(draft, venture.blocker, *aim.blockedBy, success);
    }
    if (aim.effect == Effect::Repair) {
        changeReputation(draft, *venture.actor.company, *venture.repair, ReputationCause::Repair,
                         [&](Reputation& damaged) {
                             applyRepair(damaged, resolution.verdict.width, draft.characters.reputation);
                         });
    } else if (success) {
        reward(draft, venture, aim, setup.objections.empty() ? Origin::Reign : Origin::Gm);
    }
}

} // namespace hmr
