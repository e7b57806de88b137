#include "rules/character/people.h"
#include "support/catch.h"
#include "support/table.h"

#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

Character rankedPerson(const std::string& rank, const std::string& name) {
    Character character = soldier("private", name);
    character.rank = rank.empty() ? std::nullopt : std::optional(RankId{rank});
    return character;
}

TEST_CASE("A typed name finds the one man, with or without a rank in front") {
    Roster roster;
    for (const auto& [rank, name] :
         std::vector<std::pair<std::string, std::string>>{{"sergeant", "Thomas Maguire"},
                                                          {"private", "Sean Maguire"},
                                                          {"lieutenant_colonel", "Hew Dalrymple-Ross"},
                                                          {"post_captain", "Jack O'Hara Jr."},
                                                          {"", "Inês de Sampaio"},
                                                          {"", "Corporal Trim"},
                                                          {"private", "Major Barbara"}}) {
        roster.put(rankedPerson(rank, name));
    }
    for (const auto& [typed, name] : std::vector<std::pair<std::string, std::string>>{
             {"SERJEANT THOMAS MAGUIRE", "Thomas Maguire"},
             {"Sgt.Thomas Maguire", "Thomas Maguire"},
             {"Sjt Maguire", "Thomas Maguire"},
             {"Ensign Thomas Maguire", "Thomas Maguire"},
             {"Maguire, Thomas", "Thomas Maguire"},
             {"Rifleman Maguire", "Sean Maguire"},
             {"Pte. Seán Maguire", "Sean Maguire"},
             {"Lieut.-Col. Hew Dalrymple Ross", "Hew Dalrymple-Ross"},
             {"Capt. O’Hara", "Jack O'Hara Jr."},
             {"Jack O’Hara, Jr", "Jack O'Hara Jr."},
             {"INES DE SAMPAIO", "Inês de Sampaio"},
             {"Cpl Trim", "Corporal Trim"},
             {"major barbara", "Major Barbara"},
             {"Maguire", ""},
             {"Captain Maguire", ""},
             {"Mrs Thomas Maguire", ""},
             {"Jack O'Hara Sr", ""},
             {"Sergeant", ""},
             {"", ""}}) {
        INFO(typed);
        const Character* found = onlyPersonNamed(roster, typed, {}, rules());
        CHECK((found == nullptr ? "" : found->name) == name);
    }
    CHECK(onlyPersonNamed(roster, "Thomas Maguire", roster.all().front()->id, rules()) == nullptr);
}

TEST_CASE("Every spelling of a rank means that rank alone") {
    for (const RankInfo& rank : rules().ranks) {
        CHECK(rankNamed(rank.id.text(), rules()) == rank.id);
        for (const std::string& spelling : rank.spellings) {
            INFO(spelling);
            CHECK(rankNamed(spelling, rules()) == rank.id);
            CHECK(splitRank(spelling + " Ames", rules()).name == "Ames");
        }
    }
    CHECK_FALSE(splitRank("Sergeant Major", rules()).rank);
    CHECK_FALSE(splitRank("Colin Ames", rules()).rank);
}

TEST_CASE("A short name is the surname, and not what follows it") {
    for (const std::string name : {"John Smith Jr.", "John Smith, Jr", "Smith JUNIOR", "John Smith III",
                                   "John Smith, Esq.", "Jean Smith père"}) {
        CHECK(shortName(rankedPerson("sergeant", name), rules()) == "Sgt Smith");
    }
    CHECK(shortName(rankedPerson("sergeant", "João de Albuquerque e Melo"), rules()) == "Sgt Melo");
    CHECK(shortName(rankedPerson("sergeant", "João de Sousa e de Melo"), rules()) == "Sgt de Melo");
    CHECK(shortName(rankedPerson("sergeant", "Junior"), rules()) == "Sgt Junior");
}

} // namespace

} // namespace hmr
