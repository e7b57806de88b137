#pragma once

#include "core/context.h"
#include "core/lookup.h"
#include "rules/character/character_rules.h"
#include "rules/character/roster.h"
#include "rules/combat/fight.h"
#include "rules/company/company.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

using CompanyActionId = Key<struct CompanyActionTag>;
using AimId = Key<struct AimTag>;

struct CompanyRules {
    /// One way to use an action.
    struct Aim {
        /// `Take` costs the other Company a Quality, and `Seize` may also win it.
        enum class Effect { None, Take, Seize, Boost, Raise, Repair };

        AimId id;
        std::string name;
        /// What the Company tries to do, for the recap. "{}" stands for the other Company.
        std::string goal;
        /// The action whose pool blocks this aim.
        std::optional<CompanyActionId> blockedBy;
        Effect effect = Effect::None;
        std::optional<Quality> quality;
    };

    struct Action {
        CompanyActionId id;
        std::string name;
        std::vector<Quality> pool;
        /// For a defence, the action that it is rolled against. A defence has no aims.
        std::optional<CompanyActionId> answers;
        std::vector<Aim> aims;
        Origin origin = Origin::Reign;
    };

    /// Places in a company of foot. Any of the ranks fills one, and a new man has the first.
    struct Place {
        std::vector<RankId> ranks;
        int count = 0;
    };

    int highestQuality = 0;
    int highestRaise = 0;
    int leastSovereignty = 0;
    int mostDeeds = 0;
    int assetDice = 0;
    int assetDiceOnce = 0;
    int strangerDice = 0;
    /// The dice carried over for each skirmish outcome, from worst to best.
    std::vector<int> skirmishDice;
    std::vector<Action> actions;
    std::vector<Place> establishment;

    /// House rule.
    bool attacksWearDown = false;
};

/// A read-only view of the Companies.
struct CompanyView {
    const Companies& companies;
    const CharacterRules& characters;
    const CompanyRules& rules;
};

/// The part of the campaign that the Company rules may change.
struct CompanyDraft {
    Companies& companies;
    const Roster& roster;
    const CharacterRules& characters;
    const CompanyRules& rules;
    Context& context;

    CompanyView view() const { return {companies, characters, rules}; }

    Company& company(CompanyId id) const { return byId(companies, id); }

    /// Logs an event about these Companies. It is secret unless one is the players' and they know of the
    /// others.
    void say(std::string_view kind, std::initializer_list<CompanyId> about, Event facts = {}) const {
        facts.kind = {std::string(kind)};
        bool theirs = false;
        bool known = true;
        for (const CompanyId id : about) {
            facts.subjects.push_back({std::nullopt, titleOf(company(id))});
            theirs = theirs || company(id).players;
            known = known && knownToPlayers(company(id));
        }
        facts.visibility = theirs && known ? Visibility::Everyone : Visibility::GmOnly;
        context.note(std::move(facts));
    }
};

} // namespace hmr
