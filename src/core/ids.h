#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hmr {

/// 128 random bits, so that things made on different machines never share an id.
struct IdBits {
    std::uint64_t high = 0;
    std::uint64_t low = 0;
    auto operator<=>(const IdBits&) const = default;
};

std::uint64_t entropy();
std::string toHex(IdBits bits);
std::optional<IdBits> idFromHex(std::string_view text);

/// The identity of something that a user made.
template <class Tag>
struct Id {
    IdBits bits;

    static Id random() { return {{entropy(), entropy()}}; }

    auto operator<=>(const Id&) const = default;
};

/// The name of a row in one of the rules' tables, such as "weapon_musket".
template <class Tag>
struct Key {
    std::string text;
    auto operator<=>(const Key&) const = default;

    /// Tables are searched by key all the time, and most of their keys differ in length or at one end.
    bool operator==(const Key& other) const {
        return text.size() == other.text.size() &&
               (text.empty() || (text.front() == other.text.front() && text.back() == other.text.back() &&
                                 text == other.text));
    }
};

using CharacterId = Id<struct CharacterTag>;
using CompanyId = Id<struct CompanyTag>;
using TownId = Key<struct TownTag>;
using FightId = Id<struct FightTag>;
using SkirmishId = Id<struct SkirmishTag>;
using PictureId = Key<struct PictureTag>;

} // namespace hmr
