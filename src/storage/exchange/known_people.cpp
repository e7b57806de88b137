#include "storage/exchange/known_people.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/creation.h"
#include "storage/form.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <span>

namespace hmr::storage {

bool onRoster(const Character& character) {
    return character.role != Role::Enemy && !character.creature;
}

KnownPeople::KnownPeople(const Campaign& campaign) : campaign_(&campaign), index_(campaign.rules->character) {
    for (const auto& character : campaign.roster.all()) {
        if (onRoster(*character)) {
            index_.add(*character);
        }
    }
}

std::string KnownPeople::namesOf(const std::vector<CharacterId>& ids, std::string_view conjunction) const {
    constexpr std::size_t mostNamed = 3;
    std::vector<std::string> names;
    for (const CharacterId id : std::span(ids).first(std::min(ids.size(), mostNamed))) {
        names.push_back(excerpt(fullName(campaign_->roster.at(id), campaign_->rules->character)));
    }
    if (ids.size() > mostNamed) {
        names.push_back(fmt::format("{} more", ids.size() - mostNamed));
    }
    return fmt::format("{}", fmt::join(names, fmt::format(" {} ", conjunction)));
}

Result<Character> KnownPeople::meant(std::string_view written, const std::optional<RankId>& rank,
                                     Intake& intake) const {
    const CharacterRules& rules = campaign_->rules->character;
    // A name is one line, though a spreadsheet's cell may wrap it or pad it with control characters.
    const std::string typed(trimmed(oneLine(std::string(written))));
    const RankedName split = splitRank(typed, rules);
    const auto found = index_.named(typed, rank);
    if (found.size() > 1) {
        return Error{"", fmt::format("“{}” could be {}; write his full name and rank, or rename one of them",
                                     excerpt(typed), namesOf(found, "or"))};
    }
    if (!found.empty()) {
        const Character& known = campaign_->roster.at(found.front());
        if (split.rank && !rank && split.rank != known.rank && known.name != typed) {
            intake.checks.push_back(fmt::format("“{}” is taken to be {}, whose rank is not changed",
                                                excerpt(typed), namesOf(found, "or")));
        }
        return known;
    }
    Character fresh = newCharacter(CharacterId::random(), rules);
    fresh.stage = Stage::InPlay;
    // A volunteer is called Mr, but so is any civilian.
    const bool ranked =
        split.rank &&
        (rank ? rank == split.rank : byId(rules.ranks, *split.rank).rankClass != RankClass::Volunteer);
    fresh.name = ranked ? split.name : typed;
    fresh.rank = ranked ? split.rank : rank;
    if (const auto alike = index_.resembling(split.name); !alike.empty()) {
        intake.checks.push_back(
            fmt::format("{} would be someone new, beside {}", excerpt(typed), namesOf(alike, "and")));
    }
    return fresh;
}

} // namespace hmr::storage
