#include "core/text.h"
#include "rules/cases/adapters.h"
#include "rules/commands/companies.h"
#include "rules/company/venture_plan.h"
#include "rules/magic/spell.h"
#include "storage/campaign/rulebook_file.h"
#include "support/table.h"

#include <string>
#include <vector>

namespace hmr {

namespace {

Json companyMonth(const Json& given) {
    Table table;
    const auto id = CompanyId::random();
    table.play(addCompany(id));
    table.play(editCompany(id, "qualities", [&](Company& company) {
        for (const Quality quality : allQualities) {
            company.qualities[quality].lasting = given.at("qualities").at(lowered(nameOf(quality)));
        }
    }));
    Json pools = Json::array();
    for (const Json& name : given.at("actions")) {
        const CompanyView view = companiesOf(table.campaign());
        const VenturePlan plan =
            planFor(view, view.companies.front(),
                    VenturePlan{.action = {name.get<std::string>()}, .theirs = {.typed = true}});
        pools.push_back(poolOf(view, plan.ours, plan.action).dice);
        // Neither side rolls a set, so that only erosion changes the Company.
        const Venture venture = ventureOf(plan, view.rules);
        table.make({{Game::Company, id}, "company.act", plan.action},
                   std::vector<std::string>(aimOf(venture, view.rules).blockedBy ? 2 : 1, "-"), {venture});
    }
    return {{"pools", pools}};
}

Json spellCost(const Json& given) {
    Spell spell{.normal = given.at("normal"), .hard = given.at("hard"), .wiggle = given.at("wiggle")};
    for (const Json& quality : given.at("qualities")) {
        spell.powers.push_back({.twists = {{"Extras", quality.at("extras").get<int>()},
                                           {"Flaws", -quality.at("flaws").get<int>()}}});
    }
    const SpellPrice price = priceOf(spell, storage::standardRulebook()->character.magic);
    return {{"points", price.points.total()}, {"xp", price.xp}};
}

} // namespace

void addCompanyAdapters(Adapters& adapters) {
    adapters["company.month"] = companyMonth;
    adapters["spell.cost"] = spellCost;
}

} // namespace hmr
