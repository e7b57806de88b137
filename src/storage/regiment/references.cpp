#include "storage/checker.h"
#include "storage/limits.h"

#include <fmt/format.h>

#include <cstddef>
#include <string>

namespace hmr::storage {

namespace {

void checkSummer(Checker& check, const ArmyView& view, const Summer& summer) {
    check.require(summer.formations.size() <= mostRows, "army.summer.formations", "there are too many");
    check.each(summer.formations, "army.summer.formations",
               [&](const SummerFormation& formation, const std::string& place) {
                   check.known(view.rules.regiments, formation.regiment, place + ".regiment");
                   check.require(formation.regiment || formation.echelon != Echelon::Regiment, place,
                                 "“regiment” is missing");
                   const SummerFormation* parent =
                       formation.parent ? findById(summer.formations, *formation.parent) : nullptr;
                   check.require(!formation.parent ||
                                     (parent != nullptr && parent->echelon < formation.echelon),
                                 place + ".parent", "no larger formation has this id");
               });
    check.each(summer.men, "army.summer.men", [&](const Campaigner& man, const std::string& place) {
        check.someone(view.roster, man.id, place + ".id");
        check.require(findById(summer.formations, man.with) != nullptr, place + ".with",
                      "no formation has this id");
    });
}

} // namespace

void checkArmy(Checker& check, const ArmyView& view) {
    for (std::size_t index = 0; index < view.roster.all().size(); ++index) {
        if (const Service* service = serviceOf(*view.roster.all()[index])) {
            const std::string place = fmt::format("characters[{}].service", index);
            check.known(view.rules.regiments, service->regiment, place + ".regiment");
            check.known(view.rules.posts, service->post, place + ".post");
        }
    }
    check.each(view.army.officers, "army.officers",
               [&](const ListedOfficer& officer, const std::string& place) {
                   check.known(view.rules.regiments, officer.regiment, place + ".regiment");
                   check.known(view.rules.grades, officer.grade, place + ".grade");
               });
    if (view.army.summer) {
        checkSummer(check, view, *view.army.summer);
    }
}

void checkTables(Checker& check, const RegimentRules& rules, const CharacterRules& characters) {
    for (const RegimentInfo& regiment : rules.regiments) {
        const std::string place = placeOf("regiments", regiment);
        check.known(rules.brigades, regiment.brigade, place + ".brigade");
        check.known(rules.regiments, regiment.friendly, place + ".friendly");
        check.known(rules.regiments, regiment.enemy, place + ".enemy");
        check.require(regiment.admission.size() <= 2, place + ".admission", "expected two numbers at most");
    }
    for (const BrigadeInfo& brigade : rules.brigades) {
        check.require(brigade.missions.size() == 6, placeOf("brigades", brigade) + ".missions",
                      "expected a mission for each of the six deployments");
    }
    for (const Grade& grade : rules.grades) {
        check.known(characters.ranks, grade.rank, placeOf("commissions", grade) + ".rank");
        check.known(characters.ranks, grade.navalRank, placeOf("commissions", grade) + ".naval_rank");
    }
    for (const PostInfo& post : rules.posts) {
        check.known(rules.grades, post.leastGrade, placeOf("posts", post) + ".least_grade");
    }
}

} // namespace hmr::storage
