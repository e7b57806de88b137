
#include "storage/checker.h"

#include <string>

namespace hmr::storage {

void checkCompanies(Checker& check, const Campaign& campaign) {
    const Companies& companies = *campaign.companies;
    check.each(companies, "companies", [&](const Company& company, const std::string& at) {
        check.each(company.assets, at + ".assets");
        check.each(company.goals, at + ".goals");
        check.each(company.members, at + ".members", [&](const Member& member, const std::string& place) {
            check.known(campaign.rules->character.ranks, member.rank, place + ".rank");
            check.someone(campaign.roster, member.character, place + ".character");
        });
        check.each(company.reputations, at + ".reputations",
                   [&](const Reputation& reputation, const std::string& place) {
                       check.require(!reputation.person, place + ".person",
                                     "a Company’s Reputations are with groups");
                       check.require(!reputation.company ||
                                         findById(companies, *reputation.company) != nullptr,
                                     place + ".company", "no Company has this id");
                   });
    });
}

} // namespace hmr::storage
