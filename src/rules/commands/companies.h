#pragma once

#include "rules/campaign/views.h"
#include "rules/commands/command.h"

#include <functional>
#include <string>
#include <string_view>

namespace hmr {

/// Runs a Company rule on the campaign.
void inCompanies(Campaign& campaign, Context& context, const std::function<void(const CompanyDraft&)>& rule);

/// Returns a command that runs a Company rule on the campaign.
Command inCompanies(std::string label, std::function<void(const CompanyDraft&)> rule);

/// Adds a Company. The first one added belongs to the players.
Command addCompany(CompanyId id);

/// Edits of the same `field` in a row undo as one.
Command editCompany(CompanyId id, std::string label, std::function<void(Company&)> change,
                    std::string_view field = {});

/// Renames the Company and updates the Reputations with it. `was` is its name before the typing began.
Command renameCompany(CompanyId id, std::string name, std::string was);
Command deleteCompany(CompanyId id);

/// Returns the one Company that goes by this name.
const Company* companyNamed(const Campaign& campaign, std::string_view name);

/// Gives a man of the muster roll a sheet, from a template.
void promoteMember(Campaign& campaign, Context& context, CompanyId id, MemberId member,
                   const TemplateId& kind);

/// Applies a skirmish's outcome as a bonus or penalty to the Company's next roll.
Command carryOutcome(SkirmishId skirmish, CompanyId company);

} // namespace hmr
