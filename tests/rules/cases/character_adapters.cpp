#include "core/text.h"
#include "rules/cases/adapters.h"
#include "rules/character/advantages.h"
#include "rules/character/creation.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/warnings.h"
#include "rules/dice/notation.h"
#include "support/table.h"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace hmr {

namespace {

Json characterCost(const Json& given) {
    Character character = newCharacter(CharacterId::random(), rules());
    for (const Stat stat : allStats) {
        setStat(character, stat, given.at("stats").at(lowered(nameOf(stat))));
    }
    for (const auto& skill : given.at("skills").items()) {
        setLevel(character, {{skill.key()}, {}}, skill.value(), rules());
    }
    for (const Json& advantage : given.at("advantages")) {
        setAdvantage(character, {advantage.get<std::string>()}, 1, rules());
    }
    for (const ReputationKind kind : reputationKinds) {
        for (const Json& rating : given.at(lowered(nameOf(kind)))) {
            character.reputations.push_back({.id = ReputationId::random(), .kind = kind, .rating = rating});
        }
    }

    using Kind = Warning::Kind;
    const std::map<Kind, std::string> compared{{Kind::OverBudget, "over_budget"},
                                               {Kind::StatAboveLimit, "stat_above_5"},
                                               {Kind::SkillAboveLimit, "skill_above_5"},
                                               {Kind::ReputationUnspent, "reputation_unspent"},
                                               {Kind::ReputationAboveStat, "reputation_above_stat"}};
    std::set<std::string> warnings;
    for (const Warning& warning : warningsFor(character, rules())) {
        if (compared.contains(warning.kind)) {
            warnings.insert(compared.at(warning.kind));
        }
    }
    return {{"points", pointsSpent(character, rules()).total()}, {"warnings", warnings}};
}

std::string typed(const Json& set) {
    return set.is_null() ? "-" : fmt::format("{}x{}", set.at(0).get<int>(), set.at(1).get<int>());
}

Json reputation(const Json& given) {
    Character holder = soldier("private", "Holder");
    const ReputationId id = holder.reputations.front().id;
    holder.reputations.front().rating = given.at("rating");
    Table table({holder});
    for (const Json& step : given.at("steps")) {
        RollPlan plan{.roller = rollerFor(holder.id, {{"dodge"}, {}}, rules())};
        std::string dice = step.value("success", false) ? "2x10" : "-";
        if (step.contains("stake")) {
            plan.roller.stake = Stake{id, step.at("stake")};
        }
        if (step.value("disavow", false)) {
            plan.roller.hindrance = Hindrance{id, true};
        }
        if (step.contains("repair")) {
            plan = repairPlan(table[0], id, rules());
            dice = typed(step.at("repair"));
        }

        if (step.contains("sabotage")) {
            plan.rival = Roller{};
        }
        app::Play play(table.document);
        const MoveId move = plan.repair ? MoveId({Game::Person, holder.id, id}, "reputation.repair")
                                        : MoveId({Game::Table, holder.id}, "table.roll");
        if (!play.start(Viewer::gm(), move, {plan}) ||
            (plan.rival && !play.answer(Viewer::gm(), {std::nullopt, "rival"}, typed(step.at("sabotage")))) ||
            !play.answer(Viewer::gm(), {holder.id, "roll"}, dice) || play.pending(Viewer::gm()) != nullptr) {
            throw std::logic_error("the roll was refused, or wanted more");
        }
    }
    const Reputation& after = table[0].reputations.front();
    return {{"rating", after.rating}, {"damaged", after.damaged}, {"crisis", after.inCrisis()}};
}

} // namespace

void addCharacterAdapters(Adapters& adapters) {
    adapters["character.cost"] = characterCost;
    adapters["reputation"] = reputation;
}

} // namespace hmr
