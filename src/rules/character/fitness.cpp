#include "rules/character/fitness.h"

#include "core/lookup.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>

namespace hmr {

std::optional<std::string> whyUnfit(const Character& character, Requirement requirement,
                                    const CharacterRules& rules) {
    if (!canAct(character, rules)) {
        return "is " + afflictionsOf(character, rules).front();
    }
    if (requirement == Requirement::Present && character.absent) {
        return "is absent this evening";
    }
    if (requirement == Requirement::Walking && uselessLegs(character, rules).size() > 1) {
        return "has the use of neither leg";
    }
    for (const LocationInfo& limb : bodyOf(character, rules)) {
        if (requirement == Requirement::BothHands && limb.hand && useless(character, limb, rules)) {
            return fmt::format("needs both hands, and the {} is useless", limb.part.name);
        }
    }
    return std::nullopt;
}

std::vector<const LocationInfo*> uselessLegs(const Character& character, const CharacterRules& rules) {
    return rowsWhere(bodyOf(character, rules), [&](const LocationInfo& location) {
        return location.id.text().ends_with("leg") && useless(character, location, rules);
    });
}

std::optional<std::string> whyOutOfTheWar(const Character& character) {
    if (knownDead(character)) {
        return "is dead";
    }
    if (isPrisoner(character)) {
        return "is a prisoner";
    }
    return character.role == Role::Retired ? std::optional<std::string>("has retired") : std::nullopt;
}

} // namespace hmr
