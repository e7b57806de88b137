#include "storage/company/references.h"

#include "storage/checker.h"

#include <string>

namespace hmr::storage {

Status checkReferences(const Companies& companies, const Roster& roster, const CharacterRules& rules) {
    Checker check;
    const auto idOf = [](const auto& row) { return row.id; };
    const auto anyRow = [](const auto&, const std::string&) {};
    check.each(companies, "", idOf, [&](const Company& company, const std::string& at) {
        check.each(company.assets, at + ".assets", idOf, anyRow);
        check.each(company.goals, at + ".goals", idOf, anyRow);
        check.each(company.members, at + ".members", idOf,
                   [&](const Member& member, const std::string& place) {
                       check.known(rules.ranks, member.rank, place + ".rank");
                       check.require(!member.character || roster.find(*member.character) != nullptr,
                                     place + ".character", "no character has this id");
                   });
        check.each(company.reputations, at + ".reputations", idOf,
                   [&](const Reputation& reputation, const std::string& place) {
                       check.require(!reputation.person, place + ".person",
                                     "a Company’s Reputations are with groups");
                       check.require(!reputation.company ||
                                         findById(companies, *reputation.company) != nullptr,
                                     place + ".company", "no Company has this id");
                   });
    });
    return check.status();
}

} // namespace hmr::storage
