#pragma once

#include "rules/character/keys.h"
#include "rules/magic/spell.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

using SchoolId = Id<struct SchoolTag>;

/// A school of Reign's sorcery, which the GM makes up.
struct School {
    SchoolId id;
    std::string name;
    std::string domain;
    std::string method;
    /// The stat that is rolled with Sorcery.
    Stat stat = Stat::Knowledge;
    bool operator==(const School&) const = default;
};

/// The magic that a campaign has.
struct Witchery {
    enum class Kind { None, Faerie, Spirits, Both, Sorcery };

    Kind kind = Kind::None;
    std::vector<School> schools;
    bool operator==(const Witchery&) const = default;
};

inline constexpr std::array allWitcheries{Witchery::Kind::None, Witchery::Kind::Faerie,
                                          Witchery::Kind::Spirits, Witchery::Kind::Both,
                                          Witchery::Kind::Sorcery};

enum class Tradition { None, High, Folk, Summoner, Sorcerer };

/// What a character knows of magic.
struct Magician {
    Tradition tradition = Tradition::None;
    /// Used only by a high magician.
    std::string sacredObject;
    /// Used only by a summoner.
    std::string spirit;
    bool daemon = false;
    std::string demands;
    /// Used only by a sorcerer. A school that the campaign lacks counts as none.
    std::optional<SchoolId> school;
    std::vector<Spell> spells;
    bool operator==(const Magician&) const = default;
};

} // namespace hmr
