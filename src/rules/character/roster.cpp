#include "rules/character/roster.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/people.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace hmr {

void Roster::refuseMissing() {
    throw Refusal("That character is no longer here.");
}

Shared<Character> Roster::hold(CharacterId id) const {
    return *std::ranges::find(characters_, &at(id), [](const auto& character) { return &*character; });
}

void Roster::put(Character character) {
    if (find(character.id) == nullptr) {
        characters_.emplace_back(std::move(character));
    } else {
        edit(character.id, [&](Character& held) { held = std::move(character); });
    }
}

void Roster::edit(CharacterId id, const std::function<void(Character&)>& change) {
    const Character& before = at(id);
    const bool ours = before.role == Role::Party;
    const bool known = knownToPlayers(before);
    const std::string name = before.name;
    Shared<Character>& held =
        *std::ranges::find(characters_, &before, [](const auto& each) { return &*each; });
    held.edit([&](Character& character) {
        change(character);
        // The players do not forget one of their own who retires.
        character.shown = character.shown || (ours && character.role == Role::Retired);
    });
    if (held->name != name || knownToPlayers(*held) != known) {
        renameInReputations(*Shared(held), false);
    }
}

void Roster::remove(CharacterId id) {
    renameInReputations(*hold(id), true);
    std::erase_if(characters_, [&](const auto& character) { return character->id == id; });
}

void Roster::renameInReputations(const Character& named, bool unlink) {
    const CharacterId id = named.id;
    for (Shared<Character>& holder : characters_) {
        if (std::ranges::none_of(holder->reputations, [&](const Reputation& r) { return r.person == id; })) {
            continue;
        }
        Character changed = *holder;
        for (Reputation& reputation : changed.reputations) {
            if (reputation.person != id) {
                continue;
            }
            // A sheet that the players read keeps the name that they know, until he is shown.
            if (knownToPlayers(named) || !knownToPlayers(changed)) {
                reputation.party = nameOf(named);
            }
            if (unlink) {
                reputation.person.reset();
            }
        }
        holder = std::move(changed);
    }
}

std::vector<const Character*> Roster::party() const {
    std::vector<const Character*> party;
    for (const auto& character : characters_) {
        if (character->role == Role::Party) {
            party.push_back(&*character);
        }
    }
    return party;
}

std::vector<const Character*> Roster::present() const {
    std::vector<const Character*> here = party();
    std::erase_if(here, [](const Character* character) { return character->absent; });
    return here;
}

std::vector<const Character*> Roster::together() const {
    std::vector<const Character*> men = present();
    std::erase_if(men, [](const Character* man) { return knownDead(*man); });
    if (!std::ranges::all_of(men, [](const Character* man) { return isPrisoner(*man); })) {
        std::erase_if(men, [](const Character* man) { return isPrisoner(*man); });
    }
    return men;
}

std::string nameOf(const Character& character) {
    return textOr(character.name, "Unnamed");
}

namespace {

std::string titled(const std::string& title, std::string_view name) {
    return title.empty() ? std::string(name) : fmt::format("{} {}", title, name);
}

} // namespace

std::string_view surnameOf(std::string_view name) {
    name = trimmed(name);
    auto space = name.rfind(' ');
    if (space == std::string_view::npos || name.ends_with(')')) {
        return name;
    }
    while (space > 0) {
        const auto earlier = name.rfind(' ', space - 1);
        // A word of one letter, such as "e" or "y", joins two surnames and is part of neither.
        if (earlier == std::string_view::npos || space - earlier == 2 || name[earlier + 1] < 'a' ||
            name[earlier + 1] > 'z') {
            break;
        }
        space = earlier;
    }
    return name.substr(space + 1);
}

std::string fullName(const Character& character, const CharacterRules& rules) {
    return titled(character.rank ? byId(rules.ranks, *character.rank).title : "", nameOf(character));
}

std::string shortName(const Character& character, const CharacterRules& rules) {
    const std::string name = nameOf(character);
    return character.rank
               ? titled(byId(rules.ranks, *character.rank).shortTitle, surnameOf(withoutSuffix(name, rules)))
               : name;
}

std::string distinctName(const Character& character, const Roster& roster, const CharacterRules& rules) {
    std::string name = shortName(character, rules);
    const auto namesake = [&](const Shared<Character>& other) {
        return other->role == Role::Party && other->id != character.id &&
               other->name.find(surnameOf(name)) != std::string::npos && shortName(*other, rules) == name;
    };
    return character.role == Role::Party && std::ranges::any_of(roster.all(), namesake) ? nameOf(character)
                                                                                        : name;
}

Subject subjectOf(const Character& character, const CharacterRules& rules) {
    return {character.id, shortName(character, rules)};
}

bool isOfficer(const Character& character, const CharacterRules& rules) {
    return character.rank && byId(rules.ranks, *character.rank).rankClass == RankClass::Officer;
}

} // namespace hmr
