#include "rules/commands/companies.h"

#include "core/names.h"
#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/character/creation.h"
#include "rules/company/fortunes.h"
#include "rules/dice/throws.h"
#include "rules/skirmish/terms.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr {

void inCompanies(Campaign& campaign, Context& context, const std::function<void(const CompanyDraft&)>& rule) {
    requireCampaign(campaign);
    campaign.companies.edit([&](Companies& companies) {
        rule({companies, campaign.roster, campaign.rules->character, campaign.rules->company, context});
    });
}

Command inCompanies(std::string label, std::function<void(const CompanyDraft&)> rule) {
    return {std::move(label), [rule = std::move(rule)](Campaign& campaign, Context& context) {
                inCompanies(campaign, context, rule);
            }};
}

Command addCompany(CompanyId id) {
    return inCompanies("new Company", [id](const CompanyDraft& draft) {
        draft.companies.push_back(newCompany(id, draft.rules));
        draft.companies.back().players = draft.companies.size() == 1;
    });
}

namespace {

/// A Reputation that the players can read keeps the name that they know, until the Company is shown.
void renameInReputations(Campaign& campaign, CompanyId id) {
    const Company company = byId(*campaign.companies, id);
    editReputationsWith(campaign, id, [&](Reputation& reputation, bool read) {
        reputation.party = knownToPlayers(company) || !read ? titleOf(company) : reputation.party;
    });
}

} // namespace

Command editCompany(CompanyId id, std::string label, std::function<void(Company&)> change,
                    std::string_view field) {
    return {std::move(label),
            [id, change = std::move(change)](Campaign& campaign, Context& context) {
                inCompanies(campaign, context, [&](const CompanyDraft& draft) { change(draft.company(id)); });
                renameInReputations(campaign, id);
            },
            field.empty() ? "" : toHex(id.bits) + std::string(field)};
}

Command renameCompany(CompanyId id, std::string name, std::string was) {
    return {"rename a Company",
            [id, name = std::move(name), was = std::move(was)](Campaign& campaign, Context&) {
                campaign.journal.edit([&](Journal& journal) { claimLinks(journal, id, was); });
                campaign.companies.edit([&](Companies& companies) { byId(companies, id).name = name; });
                renameInReputations(campaign, id);
            },
            toHex(id.bits) + "name"};
}

Command deleteCompany(CompanyId id) {
    return {"delete a Company", [id](Campaign& campaign, Context&) {
                untie(campaign, id);
                campaign.companies.edit([&](Companies& companies) { eraseById(companies, id); });
            }};
}

const Company* companyNamed(const Campaign& campaign, std::string_view name) {
    const auto named = [&](const Company& company) {
        return !trimmed(name).empty() && sameName(company.name, name);
    };
    return std::ranges::count_if(*campaign.companies, named) == 1
               ? &*std::ranges::find_if(*campaign.companies, named)
               : nullptr;
}

void promoteMember(Campaign& campaign, Context& /*context*/, CompanyId id, MemberId member,
                   const TemplateId& kind) {
    const auto sheet = CharacterId::random();
    const CharacterRules& rules = campaign.rules->character;
    campaign.companies.edit([&](Companies& companies) {
        Member& man = byId(byId(companies, id).members, member);
        Character character = recruit(sheet, byId(rules.templates, kind), man.name, rules);
        character.role = Role::Other;
        character.shown = byId(companies, id).players;
        character.stage = Stage::InPlay;
        character.rank = man.rank;
        character.regiment = titleOf(byId(companies, id));
        campaign.roster.put(std::move(character));
        man = {.id = member, .character = sheet, .remarks = man.remarks};
    });
}

Command carryOutcome(SkirmishId skirmish, CompanyId company) {
    return {"carry a skirmish to a Company", [=](Campaign& campaign, Context& context) {
                const Skirmish& fought = byId(campaign.skirmishes->all, skirmish);
                if (!fought.ending) {
                    throw Refusal("That skirmish has no outcome yet.");
                }
                Objections objections;
                addIf(objections, fought.carried, "That skirmish’s outcome has been carried once already.");
                if (const auto& waiting = byId(*campaign.companies, company).carried) {
                    objections.push_back(fmt::format("It has yet to use the {}.", waiting->from));
                }
                confirmOverride(context, objections);
                inCompanies(campaign, context, [&](const CompanyDraft& draft) {
                    carry(draft, company,
                          fmt::format("{} at “{}”", lowered(nameOf(*fought.ending)), titleOf(fought)),
                          static_cast<int>(*fought.ending));
                });
                campaign.skirmishes.edit(
                    [&](Skirmishes& skirmishes) { byId(skirmishes.all, skirmish).carried = true; });
            }};
}

} // namespace hmr
