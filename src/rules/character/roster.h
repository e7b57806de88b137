#pragma once

#include "core/event.h"
#include "core/shared.h"
#include "rules/character/character_rules.h"

#include <algorithm>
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

    const Character* find(CharacterId id) const {
        const auto found =
            std::ranges::find_if(characters_, [&](const auto& each) { return each->id == id; });
        return found == characters_.end() ? nullptr : &**found;
    }

    /// Returns the character, or refuses the command if he is missing. The reference lasts until he is
    /// changed.
    const Character& at(CharacterId id) const {
        const Character* character = find(id);
        if (character == nullptr) {
            refuseMissing();
        }
        return *character;
    }

    /// Like `at`, but the value stays valid after the roster changes.
    Shared<Character> hold(CharacterId id) const;

    /// Adds the character, or replaces the one with the same id.
    void put(Character character);
    /// `change` must not add or remove characters.
    void edit(CharacterId id, const std::function<void(Character&)>& change);

    /// Removes the character. Reputations that named him keep his name as text.
    void remove(CharacterId id);
    std::vector<const Character*> party() const;

    /// Returns the party, without those who are absent.
    std::vector<const Character*> present() const;
    /// Returns those present who are not known to be dead. Prisoners are left out, unless all are prisoners.
    std::vector<const Character*> together() const;
    bool operator==(const Roster&) const = default;

private:
    [[noreturn]] static void refuseMissing();
    void renameInReputations(const Character& named, bool unlink);
    std::vector<Shared<Character>> characters_;
};

/// Returns the character's name, or a placeholder if he has none.
std::string nameOf(const Character& character);

/// Returns the rank and full name, such as "Sergeant Thomas Maguire".
std::string fullName(const Character& character, const CharacterRules& rules);

/// Returns the short rank and surname, such as "Sgt Maguire".
std::string shortName(const Character& character, const CharacterRules& rules);
/// Returns his short name, or his whole name if he is of the party and another of it has the same short name.
std::string distinctName(const Character& character, const Roster& roster, const CharacterRules& rules);
/// Returns the name from its last capitalised word, with any "de" or "da" before that word.
std::string_view surnameOf(std::string_view name);

Subject subjectOf(const Character& character, const CharacterRules& rules);
bool isOfficer(const Character& character, const CharacterRules& rules);

} // namespace hmr
