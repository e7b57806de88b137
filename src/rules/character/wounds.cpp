#include "rules/character/wounds.h"

#include "core/lookup.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

namespace hmr {

int boxesAt(const Character& character, const LocationInfo& location, const CharacterRules& rules) {
    int boxes = location.part.boxes;
    for (const Advantage& advantage : character.advantages) {
        const auto& extra = byId(rules.advantages, advantage.id).boxes;
        if (const auto found = extra.find(location.id); found != extra.end()) {
            boxes += found->second;
        }
    }
    return boxes;
}

Wound woundAt(const Character& character, const LocationId& location) {
    const auto found = character.wounds.find(location);
    return found == character.wounds.end() ? Wound{} : found->second;
}

void setWound(Character& character, const LocationId& location, Wound wound, const CharacterRules& rules) {
    const int boxes = boxesAt(character, byId(rules.body, location), rules);
    wound.killing = std::clamp(wound.killing, 0, boxes);
    wound.shock = std::clamp(wound.shock, 0, boxes - wound.killing);
    if (wound == Wound{}) {
        character.wounds.erase(location);
    } else {
        character.wounds[location] = wound;
    }
}

void fitWounds(Character& character, const CharacterRules& rules) {
    for (const LocationInfo& location : rules.body) {
        setWound(character, location.id, woundAt(character, location.id), rules);
    }
}

bool dazed(const Character& character, const CharacterRules& rules) {
    return std::ranges::any_of(rules.body, [&](const LocationInfo& location) {
        const Wound wound = woundAt(character, location.id);
        return location.kind == LocationInfo::Kind::Torso &&
               wound.shock + wound.killing >= boxesAt(character, location, rules);
    });
}

bool dead(const Character& character, const CharacterRules& rules) {
    return std::ranges::any_of(rules.body, [&](const LocationInfo& location) {
        return location.kind != LocationInfo::Kind::Limb &&
               woundAt(character, location.id).killing >= boxesAt(character, location, rules);
    });
}

Figure figureOf(const Character& character, const CharacterRules& rules) {
    Figure figure;
    for (const LocationInfo& location : rules.body) {
        FigurePart part = location.part;
        const Wound wound = woundAt(character, location.id);
        const auto [low, high] = std::ranges::minmax(location.heights);
        part.label = low == high ? std::to_string(low) : fmt::format("{}–{}", low, high);
        part.boxes = boxesAt(character, location, rules);
        part.shock = wound.shock;
        part.killing = wound.killing;
        figure.push_back(std::move(part));
    }
    return figure;
}

} // namespace hmr
