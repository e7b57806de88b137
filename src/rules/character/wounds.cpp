#include "rules/character/wounds.h"

#include "core/lookup.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <tuple>
#include <utility>

namespace hmr {

const std::vector<LocationInfo>& bodyOf(const Character* character, const CharacterRules& rules) {
    return character != nullptr && character->creature ? byId(rules.creatures, *character->creature).body
                                                       : rules.body;
}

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
    const auto found =
        std::ranges::find_if(character.wounds, [&](const auto& wound) { return wound.first == location; });
    return found == character.wounds.end() ? Wound{} : found->second;
}

void setWound(Character& character, const LocationId& location, Wound wound, const CharacterRules& rules) {
    const int boxes = boxesAt(character, byId(bodyOf(character, rules), location), rules);
    wound.killing = std::clamp(wound.killing, 0, boxes);
    wound.shock = std::clamp(wound.shock, 0, boxes - wound.killing);
    if (wound == Wound{}) {
        character.wounds.erase(location);
    } else {
        character.wounds[location] = wound;
    }
}

void fitWounds(Character& character, const CharacterRules& rules) {
    for (const LocationInfo& location : bodyOf(character, rules)) {
        setWound(character, location.id, woundAt(character, location.id), rules);
    }
}

// Advantages only add boxes, so a wound that would not fill an ordinary man's needs no look at them.

Vitals vitalsOf(const Character& character, const CharacterRules& rules) {
    const std::vector<LocationInfo>& body = bodyOf(character, rules);
    Vitals vitals;
    for (const auto& [id, wound] : character.wounds) {
        const auto location = std::ranges::find(body, id, &LocationInfo::id);
        const int points = wound.shock + wound.killing;
        if (location == body.end() || location->kind == LocationInfo::Kind::Limb ||
            points < location->part.boxes) {
            continue;
        }
        if (const int boxes = boxesAt(character, *location, rules); points >= boxes) {
            (location->kind == LocationInfo::Kind::Head ? vitals.headFull : vitals.torsoFull) = true;
            vitals.fatal = vitals.fatal || wound.killing >= boxes;
        }
    }
    return vitals;
}

bool dazed(const Character& character, const CharacterRules& rules) {
    return vitalsOf(character, rules).torsoFull;
}

bool knockedOut(const Character& character, const CharacterRules& rules) {
    return vitalsOf(character, rules).headFull;
}

bool allKilling(const Character& character, const LocationInfo& location, const CharacterRules& rules) {
    const int killing = woundAt(character, location.id).killing;
    return killing >= location.part.boxes && killing >= boxesAt(character, location, rules);
}

bool useless(const Character& character, const LocationInfo& location, const CharacterRules& rules) {
    return location.kind == LocationInfo::Kind::Limb &&
           (character.condition.maimed.contains(location.id) || allKilling(character, location, rules));
}

bool dead(const Character& character, const CharacterRules& rules) {
    return knownDead(character) || isDead(character, vitalsOf(character, rules));
}

bool canAct(const Character& character, const CharacterRules& rules) {
    if (character.condition.collapse != Collapse::None || knownDead(character)) {
        return false;
    }
    const Vitals vitals = vitalsOf(character, rules);
    return !vitals.headFull && !isDead(character, vitals);
}

std::string_view nameOf(BleedRate rate) {
    return std::array{"hour", "minute", "round"}.at(static_cast<std::size_t>(rate));
}

std::vector<std::string> afflictionsOf(const Character& character, const CharacterRules& rules) {
    const Condition& condition = character.condition;
    if (dead(character, rules)) {
        return {"dead"};
    }
    std::vector<std::string> afflictions;
    if (knockedOut(character, rules) || condition.collapse == Collapse::Unconscious) {
        afflictions.emplace_back("unconscious");
    } else if (condition.collapse == Collapse::Screaming) {
        afflictions.emplace_back("screaming");
    }
    for (const Bleed& bleed : condition.bleeds) {
        afflictions.push_back(fmt::format("bleeding every {}", nameOf(bleed.rate)));
    }
    for (const LocationInfo& limb : bodyOf(character, rules)) {
        if (const auto maiming = condition.maimed.find(limb.id); maiming != condition.maimed.end()) {
            afflictions.push_back(limb.part.name +
                                  (maiming->second.infectionRisk ? " maimed, risking infection" : " maimed"));
        } else if (useless(character, limb, rules)) {
            afflictions.push_back(limb.part.name + " useless");
        }
    }
    if (dazed(character, rules)) {
        afflictions.emplace_back("dazed");
    }
    if (condition.infected) {
        afflictions.emplace_back("infected");
    }
    if (condition.shaken > 0) {
        afflictions.push_back(fmt::format("shaken by {}d", condition.shaken));
    }
    return afflictions;
}

Wound totalWounds(const Character& character) {
    Wound total;
    for (const auto& each : character.wounds) {
        total = {total.shock + each.second.shock, total.killing + each.second.killing};
    }
    return total;
}

std::string textOf(Wound wound) {
    const std::string killing = wound.killing > 0 ? fmt::format("{} Killing", wound.killing) : "";
    const std::string shock = wound.shock > 0 ? fmt::format("{} Shock", wound.shock) : "";
    return killing + (killing.empty() || shock.empty() ? "" : " and ") + shock;
}

std::string describeCondition(const Character& character, const CharacterRules& rules) {
    std::vector<std::string> parts = afflictionsOf(character, rules);
    const Wound total = totalWounds(character);
    if (total != Wound{} && !dead(character, rules)) {
        parts.push_back(textOf(total));
    }
    return parts.empty() ? "unhurt" : fmt::format("{}", fmt::join(parts, "; "));
}

std::string legendOf(const Character& character, const CharacterRules& rules) {
    std::vector<std::string> parts;
    for (const FigurePart& part : figureOf(character, rules)) {
        const int armour = bodyOf(character, rules).at(parts.size()).armour;
        parts.push_back(part.label + " " + part.name + (armour > 0 ? fmt::format(", AR {}", armour) : ""));
    }
    return fmt::format("{}", fmt::join(parts, " · "));
}

Figure figureOf(const Character& character, const CharacterRules& rules) {
    Figure figure;
    for (const LocationInfo& location : bodyOf(character, rules)) {
        FigurePart part = location.part;
        const Wound wound = woundAt(character, location.id);
        const auto [low, high] = std::ranges::minmax(location.heights);
        part.label = low == high ? std::to_string(low) : fmt::format("{}–{}", low, high);
        part.boxes = boxesAt(character, location, rules);
        part.shock = wound.shock;
        part.killing = wound.killing;
        part.maimed = character.condition.maimed.contains(location.id);
        figure.push_back(std::move(part));
    }
    return figure;
}

std::optional<FigurePart> worstWound(const Character& character, const CharacterRules& rules) {
    if (character.wounds.empty() && character.condition.maimed.empty()) {
        return std::nullopt;
    }
    const Figure figure = figureOf(character, rules);
    const auto gravity = [&](const FigurePart& part) {
        const LocationInfo& location = bodyOf(character, rules).at(&part - figure.data());
        const int filled = part.killing + part.shock;
        const bool vital = location.kind != LocationInfo::Kind::Limb;
        return std::tuple(filled > 0 || part.maimed, vital && 2 * filled >= part.boxes,
                          !useless(character, location, rules), static_cast<double>(filled) / part.boxes,
                          vital);
    };
    return *std::ranges::max_element(figure, {}, gravity);
}

std::vector<std::string> limbWarnings(const Character& character, const CharacterRules& rules) {
    std::vector<std::string> warnings;
    for (const LocationInfo& limb : bodyOf(character, rules)) {
        if (useless(character, limb, rules)) {
            warnings.push_back(fmt::format("The {} is useless.", limb.part.name));
        }
    }
    return warnings;
}

} // namespace hmr
