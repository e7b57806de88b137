#pragma once

#include "core/event.h"
#include "core/shared.h"
#include "rules/character/character_rules.h"

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

/// A campaign's characters, in the order they joined. A change to one copies no other.
class Roster {
public:
    Roster() = default;

    explicit Roster(std::vector<Shared<Character>> characters) : characters_(std::move(characters)) {}

    const std::vector<Shared<Character>>& all() const { return characters_; }

    const Character* find(CharacterId id) const;

    /// Refuses the command if he has gone. The reference lasts until he is next changed.
    const Character& at(CharacterId id) const;

    /// The same, but it outlasts any change.
    Shared<Character> hold(CharacterId id) const;

    /// Adds him, or replaces the character with his id.
    void put(Character character);
    void edit(CharacterId id, const std::function<void(Character&)>& change);

    /// Reputations that named him keep his name, as text.
    void remove(CharacterId id);
    std::vector<const Character*> party() const;

    /// The party, without those who are absent.
    std::vector<const Character*> present() const;
    bool operator==(const Roster&) const = default;

private:
    void renameInReputations(const Character& named, bool unlink);
    std::vector<Shared<Character>> characters_;
};

/// His name, or a stand-in while he has none.
std::string nameOf(const Character& character);

/// "Sergeant Thomas Maguire".
std::string fullName(const Character& character, const CharacterRules& rules);

/// "Sgt Maguire".
std::string shortName(const Character& character, const CharacterRules& rules);
/// From his last capitalised word, with any "de" or "da" before it.
std::string_view surnameOf(std::string_view name);

Subject subjectOf(const Character& character, const CharacterRules& rules);
bool isOfficer(const Character& character, const CharacterRules& rules);

} // namespace hmr
