#pragma once

#include "rules/company/company_rules.h"

#include <vector>

namespace hmr {

// Who belongs to a Company.

/// Returns the members, highest rank first and then in the order that they joined. A man who has a sheet has
/// the name and rank that it gives.
std::vector<Member> musterRoll(const Company& company, const Roster& roster,
                               const CharacterRules& characters);

void enrol(const CompanyDraft& draft, CompanyId id, CharacterId who);

/// Fills every empty place in the establishment with a new man of that nation.
void muster(const CompanyDraft& draft, CompanyId id, const NationId& nation);

/// Keeps a character on the muster rolls as a name only. Call this before deleting him.
void forgetMember(Companies& companies, const Character& character);

} // namespace hmr
