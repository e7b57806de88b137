#include "rules/character/people.h"

#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>

namespace hmr {

namespace {

/// Stops, commas and hyphens only part the words of a person's name.
std::string personKey(std::string_view name) {
    std::string key = nameKey(name);
    std::ranges::replace_if(key, [](char c) { return c == '.' || c == ',' || c == '-'; }, ' ');
    return fmt::format("{}", fmt::join(splitWords(key), " "));
}

/// A post-captain answers to "Captain".
bool addressedAlike(const std::optional<RankId>& a, const std::optional<RankId>& b,
                    const CharacterRules& rules) {
    return a && b && byId(rules.ranks, *a).title == byId(rules.ranks, *b).title;
}

} // namespace

std::optional<RankId> rankNamed(std::string_view typed, const CharacterRules& rules) {
    const std::string key = termKey(typed);
    const auto matches = [&](const std::string& spelling) { return termKey(spelling) == key; };
    const auto found = std::ranges::find_if(rules.ranks, [&](const RankInfo& rank) {
        return matches(rank.name) || matches(rank.shortTitle) || std::ranges::any_of(rank.spellings, matches);
    });
    return key.empty() || found == rules.ranks.end() ? std::nullopt : std::optional(found->id);
}

RankedName splitRank(std::string_view typed, const CharacterRules& rules) {
    constexpr std::size_t longestRank = 28;
    typed = trimmed(typed);
    for (auto end = typed.find_last_of(" .", longestRank); end != std::string_view::npos && end > 0;
         end = typed.find_last_of(" .", end - 1)) {
        if (const auto rank = rankNamed(typed.substr(0, end), rules)) {
            const std::string_view name = trimmed(typed.substr(end + 1));
            if (!name.empty() && !rankNamed(typed, rules)) {
                return {rank, std::string(name)};
            }
        }
    }
    return {std::nullopt, std::string(typed)};
}

std::string_view withoutSuffix(std::string_view name, const CharacterRules& rules) {
    name = trimmed(name);
    const auto space = name.rfind(' ');
    if (space == std::string_view::npos) {
        return name;
    }
    // Every line of the log shortens a name, so the spellings are listed and no key is made here.
    std::string last = lowered(name.substr(space + 1));
    std::erase(last, '.');
    if (std::ranges::none_of(rules.nations,
                             [&](const NationInfo& nation) { return contains(nation.suffixes, last); })) {
        return name;
    }
    return name.substr(0, name.find_last_not_of(" ,", space) + 1);
}

bool isPlaceholder(const Reputation& reputation, const CharacterRules& rules) {
    // "The rank and file" is the same body for every man who has it.
    const auto seeded = [&](const auto& source) {
        const Station& station = source.station;
        return reputation.party == station.personal.party ||
               (reputation.party == station.institutional.party && !reputation.party.starts_with("The "));
    };
    return !reputation.person && !reputation.company &&
           (trimmed(reputation.party).empty() || std::ranges::any_of(rules.templates, seeded) ||
            std::ranges::any_of(rules.oneRoll.careers, seeded));
}

void NameIndex::add(const Character& character) {
    const std::string spelt = nameOf(character);
    const RankedName split = splitRank(spelt, *rules_);
    people_.push_back({.id = character.id,
                       .spelt = spelt,
                       .whole = personKey(spelt),
                       .name = personKey(split.name),
                       .surname = personKey(surnameOf(withoutSuffix(split.name, *rules_))),
                       .rank = character.rank ? character.rank : split.rank});
}

std::vector<CharacterId> NameIndex::named(std::string_view typed, std::optional<RankId> rank) const {
    typed = trimmed(typed);
    const RankedName split = splitRank(typed, *rules_);
    const std::string whole = personKey(typed);
    const std::string name = personKey(split.name);
    const auto comma = split.name.find(',');
    const std::string surnameLast =
        comma == std::string::npos
            ? name
            : personKey(split.name.substr(comma + 1) + " " + split.name.substr(0, comma));

    std::vector<const Person*> found;
    for (const Person& person : people_) {
        // Sergeant Smith is not Private Smith, though a man who is named in full may have been promoted.
        const bool matches = name == person.surname && split.rank && person.rank
                                 ? addressedAlike(split.rank, person.rank, *rules_)
                                 : !name.empty() && (name == person.name || surnameLast == person.name);
        if (matches || (!whole.empty() && whole == person.whole)) {
            found.push_back(&person);
        }
    }
    const auto prefer = [&](const auto& better) {
        if (std::ranges::any_of(found, better)) {
            std::erase_if(found, [&](const Person* person) { return !better(person); });
        }
    };
    prefer([&](const Person* person) { return person->spelt == typed; });
    rank = split.rank ? split.rank : rank;
    prefer([&](const Person* person) { return addressedAlike(rank, person->rank, *rules_); });

    std::vector<CharacterId> ids;
    for (const Person* person : found) {
        ids.push_back(person->id);
    }
    return ids;
}

std::vector<CharacterId> NameIndex::resembling(std::string_view typed) const {
    const auto words = splitWords(personKey(typed));
    std::vector<CharacterId> ids;
    for (const Person& person : people_) {
        if (contains(words, std::string_view(person.surname).substr(person.surname.rfind(' ') + 1))) {
            ids.push_back(person.id);
        }
    }
    return ids;
}

const Character* onlyPersonNamed(const Roster& roster, std::string_view typed, CharacterId except,
                                 const CharacterRules& rules) {
    NameIndex index(rules);
    for (const auto& character : roster.all()) {
        if (character->id != except) {
            index.add(*character);
        }
    }
    const auto found = index.named(typed);
    return found.size() == 1 ? roster.find(found.front()) : nullptr;
}

} // namespace hmr
