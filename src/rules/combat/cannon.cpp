#include "rules/combat/cannon.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/wounds.h"
#include "rules/combat/mobs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <string>

namespace hmr {

namespace {

/// Where grape lands: if one die shows the face, at the other.
std::optional<int> grapeHeight(const Roll& roll, const CombatRules::Cannon& rules) {
    std::vector<int> faces = roll.faces();
    const auto hit = std::ranges::find(faces, rules.grapeHitsOn);
    if (hit == faces.end()) {
        return std::nullopt;
    }
    faces.erase(hit);
    return faces.at(0);
}

Harm takeBall(Character& character, const LocationInfo& location, const Field& field) {
    setWound(character, location.id, {.killing = boxesAt(character, location, field.characters)},
             field.characters);
    if (location.kind != LocationInfo::Kind::Limb) {
        return {};
    }
    markDamage(character, torsoOf(bodyOf(character, field.characters)).id,
               {.shock = field.rules.cannon.limbShock}, field.characters);
    return {location.id, dead(character, field.characters) ? std::nullopt : std::optional(BleedRate::Round)};
}

Harm takeShell(Character& character, const Roll& shrapnel, const Field& field) {
    for (const int face : shrapnel.faces()) {
        markDamage(character, locationAt(face, bodyOf(character, field.characters)).id,
                   {.killing = field.rules.cannon.shellKilling}, field.characters);
    }
    for (const LocationInfo& location : bodyOf(character, field.characters)) {
        markDamage(character, location.id, {.shock = field.rules.cannon.shellShock}, field.characters);
    }
    return {};
}

void fireAtMan(const Field& field, const Cannonade& fire, CharacterId who) {
    const RollPrompt prompt = cannonPrompt(fire, who, field.rules);
    const Roll roll = field.context.roll(prompt);
    if (roll.size() != prompt.pool.dice) {
        throw Refusal(fmt::format("{}: this needs {}, and that is {}.",
                                  shortName(field.roster.at(who), field.characters),
                                  counted(prompt.pool.dice, "die", "dice"), roll.size()));
    }
    Event facts{.words = {{"faces", fmt::format("{}", fmt::join(roll.faces(), ", "))}}};
    if (fire.shot == Shot::Shell) {
        std::vector<std::string> places;
        for (const int face : roll.faces()) {
            places.push_back(locationAt(face, field.bodyOf(who)).part.name);
        }
        facts.words["places"] = fmt::format("{}", fmt::join(places, ", "));
        facts.numbers = {{"shock", field.rules.cannon.shellShock},
                         {"killing", field.rules.cannon.shellKilling}};
        field.say("combat.shell", {who}, facts);
        suffer(field, who, [&](Character& character) { return takeShell(character, roll, field); });
    } else if (const auto height =
                   fire.shot == Shot::Ball ? roll.faces().front() : grapeHeight(roll, field.rules.cannon)) {
        const LocationInfo& location = locationAt(*height, field.bodyOf(who));
        facts.words["location"] = location.part.name;
        field.say(fire.shot == Shot::Ball ? "combat.ball" : "combat.grape", {who}, facts);
        suffer(field, who, [&](Character& character) { return takeBall(character, location, field); });
    } else {
        field.say("combat.grape_misses", {who}, facts);
    }
    startle(field, who);
}

void fireAtMob(const Field& field, const Cannonade& fire, FighterId mob, int men) {
    field.say("combat.cannon_at_mob", {mob}, {.origin = Origin::Ours});
    RollPrompt prompt = cannonPrompt(fire, mob, field.rules);
    if (fire.shot == Shot::Shell) {
        moraleAttack(field, mob, prompt.pool.dice);
    }
    if (fire.shot == Shot::Ball) {
        dropMan(field, mob);
    }
    for (int man = 0; fire.shot == Shot::Grape && man < men; ++man) {
        prompt.key.why = fmt::format("cannon.{}", man);
        if (grapeHeight(field.context.roll(prompt), field.rules.cannon)) {
            dropMan(field, mob);
        }
    }
}

} // namespace

RollPrompt cannonPrompt(const Cannonade& fire, FighterId target, const CombatRules& rules) {
    const int dice = fire.shot == Shot::Ball    ? 1
                     : fire.shot == Shot::Grape ? rules.cannon.grapeDice
                                                : rules.cannon.guns.at(fire.gun).dice;
    return {.key = {target, "cannon"}, .pool = {.dice = dice}, .byApp = true};
}

void fireCannon(const Field& field, const Cannonade& fire) {
    for (const FighterId target : fire.targets) {
        const Fighter* fighter = field.fighting(target);
        if (fighter != nullptr && fighter->mob) {
            fireAtMob(field, fire, target, fighter->mob->men);
        } else {
            fireAtMan(field, fire, target);
        }
    }
}

} // namespace hmr
