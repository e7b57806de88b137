#pragma once

#include "rules/company/company_rules.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

// How Companies rise and fall.

Company newCompany(CompanyId id, const CompanyRules& rules);

/// Raises the Quality permanently by one.
void raise(const CompanyDraft& draft, CompanyId id, Quality quality, Origin origin);

/// Applies a successful attack on a Quality. With `seizing`, an attacker who had less of that Quality gains a
/// point. Conquest may follow.
void takeQuality(const CompanyDraft& draft, CompanyId target, Quality quality,
                 std::optional<CompanyId> attacker, bool seizing);

/// True if two Qualities are at 0, and one is Territory or Sovereignty.
bool overrun(const Company& company);

/// Returns how many of his Qualities a victor raises.
int spoilsOf(const Company& victor, const Company& loser);
void conquer(const CompanyDraft& draft, CompanyId victor, CompanyId loser, Origin origin);

/// Merges `other` into `into`, with its men, Assets, goals and Reputations.
void merge(const CompanyDraft& draft, CompanyId into, CompanyId other);

/// Ends the month: Qualities recover and last month's gains come in. A Company with no Sovereignty dissolves.
void endMonth(const CompanyDraft& draft);

/// Carries a skirmish's outcome over to the Company's next roll. `outcome` counts from the worst.
void carry(const CompanyDraft& draft, CompanyId id, const std::string& from, int outcome);

std::vector<std::string> warningsFor(const Company& company, const CompanyRules& rules);

} // namespace hmr
