#include "rules/company/muster_roll.h"

#include "core/autopilot.h"
#include "rules/character/creation.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>

namespace hmr {

std::vector<Member> musterRoll(const Company& company, const Roster& roster,
                               const CharacterRules& characters) {
    std::vector<Member> roll = company.members;
    for (Member& member : roll) {
        if (const Character* character = member.character ? roster.find(*member.character) : nullptr) {
            member.name = nameOf(*character);
            member.rank = character->rank;
        }
    }
    std::ranges::stable_sort(roll, std::greater{}, [&](const Member& member) {
        return member.rank ? &byId(characters.ranks, *member.rank) - characters.ranks.data() : -1;
    });
    return roll;
}

void enrol(const CompanyDraft& draft, CompanyId id, CharacterId who) {
    std::vector<Member>& members = draft.company(id).members;
    if (std::ranges::count(members, std::optional(who), &Member::character) == 0) {
        members.push_back({.id = MemberId::random(), .character = draft.roster.at(who).id});
    }
}

void muster(const CompanyDraft& draft, CompanyId id, const NationId& nation) {
    Company& company = draft.company(id);
    const std::vector<Member> roll = musterRoll(company, draft.roster, draft.characters);
    std::set<std::string> names;
    for (const Member& member : roll) {
        names.insert(member.name);
    }
    DiceSource dice(seedFrom(draft.context, "muster"));
    const auto freshName = [&] {
        // A short list of names may run out, and then two men share one.
        constexpr int tries = 20;
        std::string name;
        for (int tried = 0; tried < tries && (tried == 0 || names.contains(name)); ++tried) {
            name = suggestName({.nation = nation}, dice, draft.characters);
        }
        names.insert(name);
        return name;
    };
    for (const CompanyRules::Place& place : draft.rules.establishment) {
        auto filled = std::ranges::count_if(
            roll, [&](const Member& member) { return member.rank && contains(place.ranks, *member.rank); });
        for (; filled < place.count; ++filled) {
            company.members.push_back(
                {.id = MemberId::random(), .name = freshName(), .rank = place.ranks.front()});
        }
    }
    draft.say(
        "company.mustered", {id},
        {.numbers = {{"men", countOf(company.members) - countOf(roll)}, {"all", countOf(company.members)}}});
}

void forgetMember(Companies& companies, const Character& character) {
    for (Company& company : companies) {
        // A bare name is no secret, so that of a man who was never shown leaves the players' roll.
        std::erase_if(company.members, [&](const Member& member) {
            return company.players && member.character == character.id && !knownToPlayers(character);
        });
        for (Member& member : company.members) {
            if (member.character == character.id) {
                member = {.id = member.id,
                          .name = nameOf(character),
                          .rank = character.rank,
                          .remarks = member.remarks};
            }
        }
    }
}

} // namespace hmr
