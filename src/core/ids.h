#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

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

/// A text that is stored once for the whole program, so that copying and comparing it are as quick as for a
/// number.
class Symbol {
public:
    Symbol() = default;
    Symbol(const std::string& text);

    Symbol(const char* text) : Symbol(std::string(text)) {}

    const std::string& text() const { return entry_->text; }

    /// Returns a number that no other text has.
    std::size_t serial() const { return entry_->serial; }

    bool operator==(const Symbol&) const = default;

    std::strong_ordering operator<=>(const Symbol& other) const {
        return entry_ == other.entry_ ? std::strong_ordering::equal : text() <=> other.text();
    }

private:
    struct Entry {
        std::string text;
        std::size_t serial;
    };

    static inline const Entry empty{};
    const Entry* entry_ = &empty;
};

/// The name of a row in one of the rules' tables, such as "weapon_musket".
template <class Tag>
struct Key {
    Symbol symbol;

    const std::string& text() const { return symbol.text(); }

    auto operator<=>(const Key&) const = default;
};

using CharacterId = Id<struct CharacterTag>;
using CompanyId = Id<struct CompanyTag>;
using TownId = Key<struct TownTag>;
using FightId = Id<struct FightTag>;
using SkirmishId = Id<struct SkirmishTag>;
using PictureId = Key<struct PictureTag>;

} // namespace hmr
