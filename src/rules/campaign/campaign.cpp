#include "rules/campaign/campaign.h"

#include "core/text.h"
#include "rules/character/creation.h"
#include "rules/character/warnings.h"
#include "rules/combat/muster.h"
#include "rules/skirmish/company.h"

#include <algorithm>
#include <optional>

namespace hmr {

Campaign newCampaign(const Shared<Rulebook>& rulebook, std::uint64_t seed) {
    return {.rules = {rulebook, {}}, .diceSeed = seed};
}

Campaign newCharacterFile(const Shared<Rulebook>& rulebook, std::uint64_t seed) {
    Campaign file = newCampaign(rulebook, seed);
    file.kind = FileKind::Character;
    file.roster.put(newCharacter(CharacterId::random(), rulebook->character));
    return file;
}

void requireCampaign(const Campaign& campaign) {
    if (campaign.kind == FileKind::Character) {
        throw Refusal("A player’s file holds one character, and nothing else. Start a campaign for more.");
    }
}

void withdraw(Campaign& campaign, CharacterId id) {
    campaign.combat.edit([&](Combat& combat) { forgetFighter(combat, id); });
    campaign.skirmishes.edit([&](Skirmishes& skirmishes) {
        for (Skirmish& skirmish : skirmishes.all) {
            forgetSkirmisher(skirmish, id);
        }
    });
    campaign.roster.edit(id, [](Character& character) { character.condition.shaken = 0; });
}

void editReputationsWith(Campaign& campaign, CompanyId id,
                         const std::function<void(Reputation&, bool)>& change) {
    const auto edit = [&](auto& holder) {
        for (Reputation& reputation : holder.reputations) {
            if (reputation.company == id) {
                change(reputation, knownToPlayers(holder));
            }
        }
    };
    for (const auto& character : std::vector(campaign.roster.all())) {
        if (std::ranges::count(character->reputations, std::optional(id), &Reputation::company) > 0) {
            campaign.roster.edit(character->id, edit);
        }
    }
    campaign.companies.edit([&](Companies& companies) { std::ranges::for_each(companies, edit); });
}

std::string titleOf(const Campaign& campaign) {
    if (campaign.kind == FileKind::Character) {
        return nameOf(*campaign.roster.all().front());
    }
    return textOr(campaign.name, "Untitled campaign");
}

std::vector<std::string> allWarnings(const Campaign& campaign) {
    const CharacterRules& rules = campaign.rules->character;
    std::vector<std::string> lines;
    for (const Warning& warning : partyWarnings(campaign.roster, rules)) {
        lines.push_back(warning.text);
    }
    for (const auto& character : campaign.roster.all()) {
        for (const Warning& warning : warningsFor(*character, rules)) {
            lines.push_back(nameOf(*character) + ": " + warning.text);
        }
    }
    return lines;
}

void dropUnusedPictures(Campaign& campaign) {
    std::erase_if(campaign.pictures, [&](const auto& picture) {
        return campaign.theatre->atlas->picture != picture.first &&
               std::ranges::none_of(campaign.combat->fights,
                                    [&](const Fight& fight) {
                                        return fight.ground->backdrop &&
                                               fight.ground->backdrop->picture == picture.first;
                                    }) &&
               std::ranges::none_of(
                   campaign.roster.all(),
                   [&](const auto& character) { return character->portrait == picture.first; }) &&
               std::ranges::none_of(campaign.journal->notes, [&](const auto& note) {
                   return contains(note->pictures, picture.first);
               });
    });
}

} // namespace hmr
