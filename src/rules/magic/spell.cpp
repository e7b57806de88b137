#include "rules/magic/spell.h"

#include "core/names.h"
#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>

namespace hmr {

SpellPrice priceOf(const Spell& spell, const MagicRules& rules) {
    SpellPrice price;
    if (spell.intensity) {
        price.xp = *spell.intensity * rules.xpPerIntensity;
        return price;
    }
    for (const Power& power : spell.powers) {
        const std::string name(nameOf(power.kind));
        int cost = rules.powerCost;
        price.perDie.add(name, cost, Origin::Reign);
        for (const Twist& twist : power.twists) {
            price.perDie.add(twist.name, twist.cost, Origin::Reign);
            cost += twist.cost;
        }
        price.perDie.add(fmt::format("{} costs at least {}:", name, rules.leastPowerCost),
                         std::max(0, rules.leastPowerCost - cost), Origin::Reign);
    }
    const int each = price.perDie.total();
    for (const auto& [dice, name, factor] : {std::tuple{spell.normal, "normal", 1},
                                             {spell.hard, "Hard", rules.hardFactor},
                                             {spell.wiggle, "Wiggle", rules.wiggleFactor}}) {
        price.points.add(fmt::format("{} {} at {} is", dice, name, each * factor), dice * each * factor,
                         Origin::Reign);
    }
    price.xp = (price.points.total() + rules.pointsPerXp - 1) / rules.pointsPerXp;
    return price;
}

std::string_view nameOf(Power::Kind kind) {
    return std::array{"Attacks", "Defends", "Useful"}.at(static_cast<std::size_t>(kind));
}

std::string titleOf(const Spell& spell) {
    return textOr(spell.name, "A nameless spell");
}

bool attacksWith(const Spell& spell) {
    return std::ranges::count(spell.powers, Power::Kind::Attacks, &Power::kind) > 0;
}

bool attackHas(const Spell& spell, std::string_view twist) {
    return std::ranges::any_of(spell.powers, [&](const Power& power) {
        return power.kind == Power::Kind::Attacks &&
               std::ranges::any_of(power.twists,
                                   [&](const Twist& each) { return sameName(each.name, twist); });
    });
}

std::string diceText(const Spell& spell) {
    if (spell.intensity) {
        return fmt::format("Intensity {}", *spell.intensity);
    }
    std::vector<std::string> parts;
    for (const auto& [dice, name] :
         {std::pair{spell.normal, "d"}, {spell.hard, "HD"}, {spell.wiggle, "WD"}}) {
        if (dice > 0) {
            parts.push_back(fmt::format("{}{}", dice, name));
        }
    }
    return parts.empty() ? "0d" : fmt::format("{}", fmt::join(parts, "+"));
}

std::string powersText(const Spell& spell) {
    std::vector<std::string> powers;
    for (const Power& power : spell.powers) {
        std::vector<std::string> twists;
        for (const Twist& twist : power.twists) {
            twists.push_back(twist.name + " " + withSign(twist.cost));
        }
        powers.push_back(std::string(nameOf(power.kind)) +
                         (twists.empty() ? "" : fmt::format(" ({})", fmt::join(twists, ", "))));
    }
    return fmt::format("{}", fmt::join(powers, "; "));
}

PoolDraft draftOf(const Spell& spell) {
    PoolDraft draft{.hard = spell.hard, .wiggle = spell.wiggle};
    draft.base.add("normal dice", spell.normal, Origin::Reign);
    draft.base.add("Hard Dice", spell.hard, Origin::Reign);
    draft.base.add("Wiggle Dice", spell.wiggle, Origin::Reign);
    return draft;
}

} // namespace hmr
