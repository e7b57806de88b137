#include "rules/campaign/references.h"

#include "rules/character/people.h"
#include "rules/company/muster_roll.h"
#include "rules/gambling/seating.h"
#include "rules/journal/links.h"
#include "rules/skirmish/terms.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

namespace hmr {

namespace {

using Names = std::vector<std::string>;

bool names(const Reputation& reputation, const Target& target) {
    return (reputation.person && Target(*reputation.person) == target) ||
           (reputation.company && Target(*reputation.company) == target);
}

void add(Names& lines, std::string_view lead, const Names& names) {
    constexpr int most = 6;
    if (!names.empty()) {
        lines.push_back(fmt::format(
            "{}: {}{}.", lead, fmt::join(names.begin(), names.begin() + std::min(most, countOf(names)), ", "),
            countOf(names) > most ? fmt::format(" and {} more", countOf(names) - most) : ""));
    }
}

void addPlaces(Names& lines, const Campaign& campaign, CharacterId id) {
    Names places;
    for (const Fight& fight : campaign.combat->fights) {
        if (findById(fight.fighters, id) != nullptr) {
            places.push_back(fight.name);
        }
    }
    for (const Skirmish& skirmish : campaign.skirmishes->all) {
        if (skirmish.stage != Skirmish::Stage::Over && findById(skirmish.men, id) != nullptr) {
            places.push_back(titleOf(skirmish));
        }
    }
    if (findById(campaign.cards->seats, id) != nullptr) {
        places.emplace_back("the card table");
    }
    if (campaign.army->summer && findById(campaign.army->summer->men, id) != nullptr) {
        places.emplace_back("the summer campaign");
    }
    add(lines, "This takes the character out of", places);
    Names rolls;
    for (const Company& company : *campaign.companies) {
        if (std::ranges::count(company.members, std::optional(id), &Member::character) > 0) {
            rolls.push_back(titleOf(company));
        }
    }
    add(lines, "Only the name stays on the muster roll of", rolls);
}

} // namespace

Mission without(Mission mission, const Target& target) {
    const auto forget = [&](auto& id) {
        if (id && Target(*id) == target) {
            id.reset();
        }
    };
    forget(mission.owner);
    for (Challenge& challenge : mission.challenges) {
        forget(challenge.fight);
        forget(challenge.skirmish);
        forget(challenge.opponent);
        forget(challenge.scene);
    }
    for (Stakes* stakes : {&mission.reward, &mission.penalty}) {
        forget(stakes->person);
        // One man's Reputation does not become everyone's.
        if (stakes->holder && Target(*stakes->holder) == target) {
            *stakes = {.xp = stakes->xp, .money = stakes->money};
        }
    }
    return mission;
}

Directory directoryOf(const Campaign& campaign) {
    Directory directory;
    for (const Shared<Note>& note : campaign.journal->notes) {
        directory.add(note->id, titleOf(*note), {}, !note->shown);
    }
    for (const auto& character : campaign.roster.all()) {
        if (character->role != Role::Enemy) {
            const CharacterRules& rules = campaign.rules->character;
            directory.add(character->id, nameOf(*character),
                          {shortName(*character, rules), fullName(*character, rules),
                           std::string(surnameOf(withoutSuffix(character->name, rules)))},
                          !knownToPlayers(*character));
        }
    }
    for (const Company& company : *campaign.companies) {
        directory.add(company.id, titleOf(company), {}, !knownToPlayers(company));
    }
    for (const Fight& fight : campaign.combat->fights) {
        directory.add(fight.id, fight.name, {}, true);
    }
    for (const Skirmish& skirmish : campaign.skirmishes->all) {
        directory.add(skirmish.id, titleOf(skirmish), {}, true);
    }
    for (const RuleText& rule : campaign.rules->reference) {
        directory.add(rule.id, rule.title);
    }
    return directory;
}

std::vector<std::string> referencesTo(const Campaign& campaign, const Target& target) {
    Names lines;
    Names holders;
    const auto holds = [&](const std::vector<Reputation>& held) {
        return std::ranges::any_of(held,
                                   [&](const Reputation& reputation) { return names(reputation, target); });
    };
    for (const auto& character : campaign.roster.all()) {
        if (holds(character->reputations)) {
            holders.push_back(nameOf(*character));
        }
    }
    for (const Company& company : *campaign.companies) {
        if (holds(company.reputations)) {
            holders.push_back(titleOf(company));
        }
    }
    add(lines, "These keep their Reputations, but with a bare name", holders);
    if (const auto* id = std::get_if<CharacterId>(&target)) {
        addPlaces(lines, campaign, *id);
    }
    Names notes;
    for (const Note* note : backlinks(*campaign.journal, target, directoryOf(campaign))) {
        notes.push_back(titleOf(*note));
    }
    add(lines, "Links in these notes will lead nowhere", notes);
    return lines;
}

void untie(Campaign& campaign, const Target& target) {
    untie(campaign, target, directoryOf(campaign));
}

void untie(Campaign& campaign, const Target& target, const Directory& directory) {
    campaign.journal.edit([&](Journal& journal) {
        dropSecretLinks(journal, target, directory);
        dropLinks(journal, target, directory);
        for (Shared<Note>& note : journal.notes) {
            if (Mission mission = without(note->mission, target); mission != note->mission) {
                note.edit([&](Note& changed) { changed.mission = std::move(mission); });
            }
        }
    });
    if (const auto* id = std::get_if<CharacterId>(&target)) {
        withdraw(campaign, *id);
        campaign.army.edit([&](Army& army) { forgetCampaigner(army, *id); });
        const Character& character = campaign.roster.at(*id);
        campaign.cards.edit(
            [&](CardTable& table) { forgetGambler(table, character, campaign.rules->character); });
        campaign.companies.edit([&](Companies& companies) { forgetMember(companies, character); });
    } else if (const auto* company = std::get_if<CompanyId>(&target)) {
        editReputationsWith(campaign, *company,
                            [](Reputation& reputation, bool) { reputation.company.reset(); });
    }
}

} // namespace hmr
