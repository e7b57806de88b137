#include "core/text.h"
#include "rules/cases/adapters.h"
#include "rules/company/venture.h"
#include "rules/magic/spell.h"
#include "storage/campaign/rulebook_file.h"

#include <string>

namespace hmr {

namespace {

Json companyMonth(const Json& given) {
    const Rulebook& book = *storage::standardRulebook();
    Companies companies{{.id = CompanyId::random()}};
    for (const Quality quality : allQualities) {
        companies[0].qualities[quality].lasting = given.at("qualities").at(lowered(nameOf(quality)));
    }
    Json pools = Json::array();
    for (const Json& name : given.at("actions")) {
        const CompanyActionId action{name.get<std::string>()};
        pools.push_back(
            poolOf({companies, book.character, book.company}, {.company = companies[0].id}, action).dice);
        erode(companies[0], byId(book.company.actions, action));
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
