#pragma once

#include "rules/magic/spell.h"
#include "storage/form.h"
#include "storage/log/log_fields.h"

#include <string_view>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Power::Kind> = "attacks defends useful";

void describe(auto& io, Is<Twist> auto& twist) {
    io.need("name", twist.name);
    io.need("cost", twist.cost, {-dieFaces, dieFaces});
}

void describe(auto& io, Is<Power> auto& power) {
    io.need("kind", power.kind);
    io.field("twists", power.twists);
}

void describe(auto& io, Is<Spell> auto& spell) {
    io.field("id", spell.id);
    io.need("name", spell.name);
    io.field("effect", spell.effect);
    io.field("method", spell.method);
    io.field("qualities", spell.powers);
    io.field("normal", spell.normal, {0, dieFaces});
    io.field("hard", spell.hard, {0, dieFaces});
    io.field("wiggle", spell.wiggle, {0, dieFaces});
    io.field("intensity", spell.intensity, aFace);
}

void describe(auto& io, Is<MagicRules> auto& rules) {
    io.need("quality_cost", rules.powerCost, {0, 100});
    io.need("least_quality_cost", rules.leastPowerCost, {0, 100});
    io.need("hard_factor", rules.hardFactor, {1, 100});
    io.need("wiggle_factor", rules.wiggleFactor, {1, 100});
    io.need("points_per_xp", rules.pointsPerXp, {1, 100});
    io.need("xp_per_intensity", rules.xpPerIntensity, {1, 100});
    io.need("twists", rules.twists);
    io.need("spells", rules.spells);
}

} // namespace hmr::storage
