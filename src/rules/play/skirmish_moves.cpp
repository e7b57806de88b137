#include "core/text.h"
#include "rules/combat/muster.h"
#include "rules/play/seated.h"
#include "rules/skirmish/bout.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/finale.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/rulings.h"
#include "rules/skirmish/tallies.h"
#include "rules/story/challenges.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

void addDuty(const MoveList& list, const SkirmishView& view, const Skirmisher& man) {
    const Skirmish& skirmish = view.skirmish;
    const bool rounds = skirmish.stage == Skirmish::Stage::Rounds;
    const auto owed = dutyOf(view, man);
    const bool replaceable =
        rounds ? man.bout.roll && !man.bout.wounded : skirmish.commander == man.id && skirmish.finaleRoll;
    if (!owed && !replaceable) {
        return;
    }
    const Duty duty = owed.value_or(rounds ? Duty::Act : Duty::Finale);
    const std::string name =
        possessive(view.nameOf(man.id)) + " " +
        std::array{"roll to obey", "roll", "Morale attack", "finale"}.at(static_cast<std::size_t>(duty));
    // A man who has fumbled his orders does well to wait for the sergeant's roll.
    list.add({"skirmish.roll", man.id, duty, skirmish.round}, name,
             with<SkirmishDraft>(takeRoll, man.id, duty))
        .rolls()
        .row(man.id)
        .due(!owed                                                        ? Due::No
             : coverPending(view, man) != nullptr && nextUp(view) != &man ? Due::Later
                                                                          : Due::Now)
        .by(owed ? playerOf(list.campaign(), man.id) : std::nullopt)
        .needs(man.id)
        .undo(name);
}

/// A roll that could stop a man comes before all else. Then comes a wound, or the man whose turn it is.
void addSkirmishRound(const MoveList& list, const SkirmishView& view) {
    const bool stopped = addStoppingRolls(list, Game::Skirmish);
    const Skirmisher* next = nextUp(view);
    if (!stopped && (next == nullptr || awaitsWound(*next))) {
        list.add("skirmish.proceed",
                 next != nullptr ? fmt::format("Apply {} wound", possessive(view.nameOf(next->id)))
                 : view.skirmish.stage >= Skirmish::Stage::Decided ? "End the skirmish"
                                                                   : "End the round",
                 withChallengesJudged(proceedInSkirmish(list.campaign())))
            .row(next != nullptr ? next->id : view.skirmish.commander)
            .due();
    }
    if (next != nullptr) {
        addDuty(list, view, *next);
    }
    for (const Skirmisher& man : view.skirmish.men) {
        if (&man != next) {
            addDuty(list, view, man);
        }
    }
}

void addSetup(const MoveList& list, const SkirmishView& view) {
    Command begin = proceedInSkirmish(list.campaign());
    begin.mergeKey = beginningKey;
    list.add("skirmish.begin", "Begin", begin);
    if (view.commander() != nullptr) {
        const StatAndSkill& tactics = view.rules.tactics;
        list.add("skirmish.leader", "Roll the enemy’s commander",
                 [](const Arguments& given) { return with(rollLeader, given.get<RollPlan>()); })
            .planned({.roller = {.who = view.skirmish.commander,
                                 .stat = tactics.stat,
                                 .skill = SkillRef{tactics.skill, {}}}},
                     "for the enemy’s commander", "The wider the set, the better he is.")
            .rolls();
    }
}

void addRecruits(const MoveList& list, const SkirmishView& view) {
    for (const auto& man : view.roster.all()) {
        if (findById(view.skirmish.men, man->id) == nullptr && onStrength(man->role) && !man->absent) {
            list.add({"skirmish.join", man->id}, fullName(*man, view.characters),
                     with<SkirmishDraft>(join, man->id))
                .needs(man->id)
                .undo("add a man to the skirmish");
        }
    }
    const MoveList recruits = list.section().submenu("A new member of the party", 'n');
    for (const TemplateInfo& kind : onOffer(view.characters.templates)) {
        recruits
            .add({"skirmish.enlist", kind.id}, kind.name + "…",
                 [kind](const Arguments& given) {
                     return [kind, name = given.get<std::string>()](const SkirmishDraft& draft) {
                         join(draft, enlist(draft.combat, kind, name));
                     };
                 })
            .asking({{"His name", "", 1}})
            .undo("bring in a replacement");
    }
}

void addCarrying(const MoveList& list, const Skirmish& skirmish) {
    for (const Company& company : *list.campaign().companies) {
        if (skirmish.ending && company.fate == Company::Fate::Standing && company.players) {
            list.add({"skirmish.carry", company.id},
                     "Carry its outcome into the next roll of " + titleOf(company),
                     carryOutcome(skirmish.id, company.id));
        }
    }
}

void addWholeSkirmish(const MoveList& list, const SkirmishView& view) {
    const Skirmish& skirmish = view.skirmish;
    if (skirmish.stage != Skirmish::Stage::Setup) {
        const Tallies tallies = talliesShown(skirmish, view.rules);
        for (const auto tally : {&Mark::next, &Mark::last}) {
            if (const bool next = tally == &Mark::next; next || !view.rules.oneTally) {
                const char* name = next ? "skirmish.next_tally" : "skirmish.last_tally";
                list.submenu("Set " + lowered(nameOfTally(tally, view.rules)))
                    .numbers(name, {-dieFaces, dieFaces}, next ? tallies.next : tallies.last,
                             [&](int value) { return with(setTally, tally, value); });
            }
        }
        const MoveList endings = list.submenu("Rule the outcome", 'o');
        for (const Ending ending : allEndings) {
            endings
                .add({"skirmish.decide", ending}, std::string(nameOf(ending)),
                     with(decide, ending, Origin::Gm))
                .ticked(skirmish.ending == ending);
        }
        addCarrying(list, skirmish);
    }
    const MoveList shelf = list.section();
    shelf.add("skirmish.put_aside", "Put it aside for later", takeUpSkirmish(std::nullopt));
    shelf.add("skirmish.delete", "Delete it", deleteSkirmish(skirmish.id));
}

} // namespace

void skirmishMoves(const MovesWanted& wanted) {
    const Skirmishes& skirmishes = *wanted.campaign.skirmishes;
    const auto view = skirmishOf(wanted.campaign);
    if (const auto list = wanted.about()) {
        if (view) {
            (view->skirmish.stage == Skirmish::Stage::Setup ? addSetup : addSkirmishRound)(*list, *view);
            addWholeSkirmish(list->named("skirmish.whole"), *view);
        } else {
            addBringingBack(*list, [](const Meeting& meeting) { return meeting.skirmish.has_value(); });
            list->add("skirmish.set_up", "Set up a skirmish",
                      [](const Arguments&) { return setUpSkirmish(SkirmishId::random()); });
        }
        for (const Skirmish& other : skirmishes.all) {
            if (other.id != skirmishes.current && other.stage != Skirmish::Stage::Over) {
                list->add({"skirmish.take_up", other.id}, "Take up " + titleOf(other),
                          takeUpSkirmish(other.id));
            }
        }
    }
    for (const Skirmish& other : skirmishes.all) {
        if (const auto list = wanted.about(other.id); list && other.id != skirmishes.current) {
            addCarrying(*list, other);
            list->add("skirmish.delete", "Delete it", deleteSkirmish(other.id));
        }
    }
    if (!view) {
        return;
    }
    if (const auto list = wanted.about("newcomers")) {
        addRecruits(*list, *view);
    }
    wanted.aboutEach(view->skirmish.men, addSkirmisher, *view);
}

} // namespace hmr
