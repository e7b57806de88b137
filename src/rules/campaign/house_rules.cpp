#include "rules/campaign/house_rules.h"

#include "core/lookup.h"

namespace hmr {

std::string_view nameOf(Preset preset) {
    return preset == Preset::AsWritten ? "As written" : "Merciful";
}

std::string_view describe(Preset preset) {
    return preset == Preset::AsWritten
               ? "As written, skirmishes are murderous: a hard one kills about two men in five."
               : "Merciful, our house rules, lets the enemy wound only when it clearly wins, and kills fewer "
                 "than one in ten.";
}

std::optional<Preset> presetOf(const HouseRules& house) {
    for (const Preset preset : allPresets) {
        if (withPreset(house, preset) == house) {
            return preset;
        }
    }
    return std::nullopt;
}

HouseRules withPreset(HouseRules house, Preset preset) {
    for (const Switch& each : switches) {
        if (each.topic == Switch::Topic::Merciful) {
            house.*each.on = preset == Preset::Merciful;
        }
    }
    return house;
}

std::vector<std::string_view> switchesOn(const HouseRules& house,
                                         std::initializer_list<Switch::Topic> topics) {
    std::vector<std::string_view> names;
    for (const Switch& each : switches) {
        if (house.*each.on && contains(topics, each.topic)) {
            names.push_back(each.name);
        }
    }
    return names;
}

} // namespace hmr
