#pragma once

#include "rules/campaign/command.h"
#include "rules/company/company.h"
#include "rules/company/company_rules.h"

#include <functional>
#include <string>
#include <string_view>

namespace hmr {

/// Runs a Company rule on its slice of a draft.
void inCompanies(Campaign& campaign, Context& context, const std::function<void(const CompanyDraft&)>& rule);

/// A command that does so.
Command inCompanies(std::string label, std::function<void(const CompanyDraft&)> rule,
                    std::string mergeKey = {});

CompanyView companiesOf(const Campaign& campaign);

/// The first is the players'.
Command addCompany(CompanyId id);

/// Edits of the same `field` in a row undo as one.
Command editCompany(CompanyId id, std::string label, std::function<void(Company&)> change,
                    std::string_view field = {});

/// Reputations with it follow. `was` is its name before the typing began.
Command renameCompany(CompanyId id, std::string name, std::string was);
Command deleteCompany(CompanyId id);

/// The one Company that goes by this name.
const Company* companyNamed(const Campaign& campaign, std::string_view name);

/// Gives a man of the muster roll a sheet, from a template.
Command promoteMember(CompanyId id, MemberId member, CharacterId sheet, TemplateId kind);

/// Its outcome adds to that Company's next roll, or takes from it.
Command carryOutcome(SkirmishId skirmish, CompanyId company);

} // namespace hmr
