#pragma once

#include "rules/character/roster.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// Returns the rank with this name, title or other spelling, such as "Serjeant" or "Lt.-Col.".
std::optional<RankId> rankNamed(std::string_view typed, const CharacterRules& rules);

struct RankedName {
    std::optional<RankId> rank;
    std::string name;
};

/// Splits "Sgt. Thomas Maguire" into his rank and his name. A rank with nothing after it is a name.
RankedName splitRank(std::string_view typed, const CharacterRules& rules);

/// Returns the name without a closing "Jr" or "Esq.".
std::string_view withoutSuffix(std::string_view name, const CharacterRules& rules);

/// True if the Reputation is with nobody, or with a stand-in from creation such as "His lieutenant".
bool isPlaceholder(const Reputation& reputation, const CharacterRules& rules);

/// Finds characters by a name that someone has typed. It keeps the rules by reference.
class NameIndex {
public:
    explicit NameIndex(const CharacterRules& rules) : rules_(&rules) {}

    void add(const Character& character);

    /// Returns whoever the name may mean: his name in any spelling, with or without a rank in front, or his
    /// own rank and surname. Among several, the exact spelling decides, and then the rank.
    std::vector<CharacterId> named(std::string_view typed, std::optional<RankId> rank = {}) const;

    /// Returns the characters whose surname is one of the words typed.
    std::vector<CharacterId> resembling(std::string_view typed) const;

private:
    struct Person {
        CharacterId id;
        std::string spelt;
        /// The name keys of the whole name, of the name without a leading rank, and of the surname.
        std::string whole;
        std::string name;
        std::string surname;
        std::optional<RankId> rank;
    };

    const CharacterRules* rules_;
    std::vector<Person> people_;
};

/// Returns the one character but `except` whom the name means, or null if it means nobody or several.
const Character* onlyPersonNamed(const Roster& roster, std::string_view typed, CharacterId except,
                                 const CharacterRules& rules);

} // namespace hmr
