#pragma once

#include "rules/company/company_rules.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

// How Companies rise and fall.

Company newCompany(CompanyId id, const CompanyRules& rules);

/// One more for good.
void raise(const CompanyDraft& draft, CompanyId id, Quality quality, Origin origin);

/// A blow that has got through. With `seizing`, an attacker who had less of it gains one. Conquest may
/// follow.
void takeQuality(const CompanyDraft& draft, CompanyId target, Quality quality,
                 std::optional<CompanyId> attacker, bool seizing);

/// Two Qualities are at 0, and one is Territory or Sovereignty.
bool overrun(const Company& company);

/// How many of his Qualities a victor raises.
int spoilsOf(const Company& victor, const Company& loser);
void conquer(const CompanyDraft& draft, CompanyId victor, CompanyId loser, Origin origin);

/// The first takes in the second, with its men, Assets, goals and Reputations.
void merge(const CompanyDraft& draft, CompanyId into, CompanyId other);

/// Qualities recover and last month's gains come in. A Company with no Sovereignty dissolves.
void endMonth(const CompanyDraft& draft);

/// `outcome` counts from the worst.
void carry(const CompanyDraft& draft, CompanyId id, const std::string& from, int outcome);

std::vector<std::string> warningsFor(const Company& company, const CompanyRules& rules);

} // namespace hmr
