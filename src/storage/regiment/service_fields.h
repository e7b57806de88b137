#pragma once

#include "rules/character/service.h"
#include "storage/form.h"

namespace hmr::storage {

void describe(auto& io, Is<Mention> auto& mention) {
    io.field("status", mention.status, {0, 100});
    io.field("months_left", mention.monthsLeft, {0, 100});
}

void describe(auto& io, Is<Captivity> auto& captivity) {
    io.need("since", captivity.since);
    io.field("months", captivity.months, {0, 9999});
    io.field("ill", captivity.ill);
    io.field("tried", captivity.tried);
    io.field("rescue_failed", captivity.rescueFailed);
}

void describe(auto& io, Is<ServiceEntry> auto& entry) {
    io.need("on", entry.on);
    io.field("text", entry.text);
}

void describe(auto& io, Is<Service> auto& service) {
    io.field("regiment", service.regiment);
    io.need("level", service.level, {1, 99});
    io.field("ability_quarters", service.abilityQuarters, {0, 400});
    io.need("entered", service.entered);
    io.need("ranked", service.ranked);
    io.field("post", service.post);
    io.field("horses", service.horses, {0, 99});
    io.field("lavish", service.lavish);
    io.field("declines", service.declines);
    io.field("dormant", service.dormant);
    io.field("standing", service.standing, {-999, 999});
    io.field("allowance", service.allowance, {0, 9999});
    io.field("ship_bonus", service.shipBonus, {-20, 20});
    io.field("mentions", service.mentions);
    io.field("captivity", service.captivity);
    io.field("record", service.record);
}

} // namespace hmr::storage
