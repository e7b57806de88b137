#include "rules/combat/mobs.h"

#include "core/text.h"

#include <algorithm>
#include <utility>

namespace hmr {

Sets mobSetsByHeight(const Roll& roll, const CombatRules& rules) {
    Sets sets;
    for (const Set whole : roll.setsByHeight()) {
        if (whole.width <= rules.mobs.widestSet) {
            sets.add(whole);
            continue;
        }
        const int parts = (whole.width + rules.mobs.widestSet - 1) / rules.mobs.widestSet;
        for (int part = parts - 1; part >= 0; --part) {
            sets.add({(whole.width + part) / parts, whole.height});
        }
    }
    return sets;
}

Sets mobSets(const Roll& roll, const CombatRules& rules) {
    Sets sets = mobSetsByHeight(roll, rules);
    std::ranges::sort(sets, std::greater{});
    return sets;
}

void tellOfSplits(Context& context, const Roll& roll, const CombatRules& rules) {
    if (!context.listening()) {
        return;
    }
    for (const Set whole : roll.setsByHeight()) {
        std::vector<std::string> parts;
        for (const Set part : mobSetsByHeight(roll, rules)) {
            if (part.height == whole.height) {
                parts.push_back(textOf(part));
            }
        }
        if (whole.width > rules.mobs.widestSet) {
            context.note({.kind = {"combat.split"},
                          .numbers = {{"widest", rules.mobs.widestSet}},
                          .words = {{"whole", textOf(whole)}, {"parts", listed(parts)}},
                          .origin = Origin::Unconfirmed});
        }
    }
}

bool dropsMan(Set set, int threat) {
    return std::max(set.width, set.height) >= threat;
}

void dropMan(const CombatDraft& draft, FighterId mob) {
    auto& men = draft.fighter(mob).mob;
    if (!men || men->men == 0) {
        return;
    }
    ++men->dropped;
    draft.say("combat.man_dropped", {mob}, {.numbers = {{"left", --men->men}}, .origin = Origin::Reign});
}

void moraleAttack(const CombatDraft& draft, FighterId mob, int rating) {
    auto& men = draft.fighter(mob).mob;
    if (!men || men->men == 0) {
        return;
    }
    const int fleeing = rating > men->threat ? std::min(rating, men->men) : 0;
    men->men -= fleeing;
    men->fled += fleeing;
    draft.say(
        fleeing > 0 ? "combat.flee" : "combat.stand", {mob},
        {.numbers = {{"rating", rating}, {"threat", men->threat}, {"fled", fleeing}, {"left", men->men}},
         .origin = Origin::Unconfirmed});
}

} // namespace hmr
