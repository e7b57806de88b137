#include "rules/character/make_roll.h"

#include "core/lookup.h"
#include "rules/character/rerolls.h"

#include <cstddef>
#include <utility>
#include <vector>

namespace hmr {

namespace {

class Rolling {
public:
    Rolling(Roster& roster, const RollPlan& plan, const CharacterRules& rules, Context& context)
        : roster_(roster), plan_(plan), rules_(rules), context_(context) {}

    Verdict run(RollSetup setup) {
        disavow(plan_.roller);
        if (plan_.rival) {
            disavow(*plan_.rival);
        }
        Resolution resolution = resolve(setup.check, setup.side, setup.rival, context_);
        const RollRecord first{setup.side.prompt.pool, setup.check.difficulty, resolution.roll,
                               resolution.verdict.used};
        if (takesReroll({roster_, plan_.roller, rules_, context_, plan_.secret}, setup.side.prompt, first)) {
            setup.side.prompt.key.why += ".again";
            resolution = resolve(setup.check, setup.side, setup.rival, context_);
        }
        if (context_.listening()) {
            offerOverruling(resolution, setup.side, context_);
            logRoll(setup, resolution);
        }

        const Verdict& verdict = resolution.verdict;
        if (plan_.repair) {
            change(plan_.roller, *plan_.repair, ReputationCause::Repair,
                   [&](Reputation& r) { applyRepair(r, verdict.width, rules_.reputation); });
        }
        if (failed(verdict.outcome)) {
            loseStake(plan_.roller);
        } else if (plan_.rival && verdict.outcome == Outcome::Success) {
            loseStake(*plan_.rival);
        }
        return verdict;
    }

    void disavow(const Roller& roller) {
        if (roller.hindrance && roller.hindrance->disavowed) {
            change(roller, roller.hindrance->reputation, ReputationCause::Disavowed,
                   [&](Reputation& r) { harm(r, rules_.reputation.disavowalHarm); });
        }
    }

    void loseStake(const Roller& roller) {
        if (const auto& stake = roller.stake) {
            change(roller, stake->reputation, ReputationCause::Staked,
                   [dice = stake->dice](Reputation& r) { harm(r, dice); });
        }
    }

private:
    void note(Event event) {
        event.visibility = plan_.secret ? Visibility::GmOnly : Visibility::Everyone;
        context_.note(std::move(event));
    }

    void logRoll(const RollSetup& setup, const Resolution& resolution) {
        const bool passed = !failed(resolution.verdict.outcome);
        for (Event& event : eventsFor(setup.check, setup.side, setup.rival, resolution)) {
            if (plan_.results && outcomeOf(event)) {
                const Event& result = passed ? plan_.results->success : plan_.results->failure;
                event.kind = result.kind;
                event.numbers = result.numbers;
                event.numbers["passed"] = passed ? 1 : 0;
                event.origin = resolution.overruled ? Origin::Gm : result.origin;
            }
            note(std::move(event));
        }
    }

    void change(const Roller& roller, ReputationId id, ReputationCause cause,
                const std::function<void(Reputation&)>& how) {
        if (roller.who) {
            changeReputation(roster_, *roller.who, id, cause, how, rules_,
                             [this](Event event) { note(std::move(event)); });
        }
    }

    Roster& roster_;
    const RollPlan& plan_;
    const CharacterRules& rules_;
    Context& context_;
};

} // namespace

void changeReputation(Roster& roster, CharacterId who, ReputationId id, ReputationCause cause,
                      const std::function<void(Reputation&)>& change, const CharacterRules& rules,
                      const std::function<void(Event)>& note) {
    roster.edit(who, [&](Character& character) {
        Reputation& reputation = byId(character.reputations, id);
        const Reputation before = reputation;
        change(reputation);
        for (Event& event : eventsFor(subjectOf(character, rules), before, reputation, cause)) {
            note(std::move(event));
        }
    });
}

void settleStakes(Roster& roster, const Roller& roller, bool missedAim, const CharacterRules& rules,
                  Context& context) {
    const RollPlan plan;
    Rolling rolling(roster, plan, rules, context);
    rolling.disavow(roller);
    if (missedAim) {
        rolling.loseStake(roller);
    }
}

Verdict makeRoll(Roster& roster, const RollPlan& plan, const CharacterRules& rules, Context& context) {
    if (!context.listening() && !plan.wholeParty) {
        // A plan that nobody hears of was made by a rule a moment ago, and needs no tidying.
        return Rolling(roster, plan, rules, context).run(setUp(roster, plan, rules, false));
    }
    const std::vector<RollPlan> plans = plansOf(roster, tidied(roster, plan, rules), rules);
    std::vector<RollSetup> setups;
    std::vector<RollPrompt> prompts;
    for (const RollPlan& each : plans) {
        const RollSetup& setup = setups.emplace_back(setUp(roster, each, rules));
        prompts.push_back(setup.side.prompt);
        if (setup.rival) {
            prompts.push_back(setup.rival->prompt);
        }
    }
    context.expect(prompts);
    Verdict verdict;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        verdict = Rolling(roster, plans[index], rules, context).run(std::move(setups[index]));
    }
    return verdict;
}

} // namespace hmr
