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

Harm takeBall(Character& character, const LocationInfo& location, const CombatDraft& draft) {
    setWound(character, location.id, {.killing = boxesAt(character, location, draft.characters)},
             draft.characters);
    if (location.kind != LocationInfo::Kind::Limb) {
        return {};
    }
    markDamage(character, torsoOf(bodyOf(character, draft.characters)).id,
               {.shock = draft.rules.cannon.limbShock}, draft.characters);
    return {location.id, dead(character, draft.characters) ? std::nullopt : std::optional(BleedRate::Round)};
}

Harm takeShell(Character& character, const Roll& shrapnel, const CombatDraft& draft) {
    for (const int face : shrapnel.faces()) {
        markDamage(character, locationAt(face, bodyOf(character, draft.characters)).id,
                   {.killing = draft.rules.cannon.shellKilling}, draft.characters);
    }
    for (const LocationInfo& location : bodyOf(character, draft.characters)) {
        markDamage(character, location.id, {.shock = draft.rules.cannon.shellShock}, draft.characters);
    }
    return {};
}

/// Every die counts.
RollPrompt cannonPrompt(const Cannonade& fire, FighterId target, const CombatRules& rules) {
    const int dice = fire.shot == Shot::Ball    ? 1
                     : fire.shot == Shot::Grape ? rules.cannon.grapeDice
                                                : rules.cannon.guns.at(fire.gun).dice;
    return {.key = {target, "cannon"}, .pool = {.dice = dice}, .byApp = true};
}

void fireAtMan(const CombatDraft& draft, const Cannonade& fire, CharacterId who) {
    const RollPrompt prompt = cannonPrompt(fire, who, draft.rules);
    const Roll roll = fire.typed.contains(who) ? fire.typed.at(who) : draft.context.roll(prompt);
    if (roll.size() != prompt.pool.dice) {
        throw Refusal(fmt::format("{}: this needs {}, and that is {}.",
                                  shortName(draft.roster.at(who), draft.characters),
                                  counted(prompt.pool.dice, "die", "dice"), roll.size()));
    }
    Event facts{.words = {{"faces", fmt::format("{}", fmt::join(roll.faces(), ", "))}}};
    if (fire.shot == Shot::Shell) {
        std::vector<std::string> places;
        for (const int face : roll.faces()) {
            places.push_back(locationAt(face, draft.bodyOf(who)).part.name);
        }
        facts.words["places"] = fmt::format("{}", fmt::join(places, ", "));
        facts.numbers = {{"shock", draft.rules.cannon.shellShock},
                         {"killing", draft.rules.cannon.shellKilling}};
        draft.say("combat.shell", {who}, facts);
        suffer(draft, who, [&](Character& character) { return takeShell(character, roll, draft); });
    } else if (const auto height =
                   fire.shot == Shot::Ball ? roll.faces().front() : grapeHeight(roll, draft.rules.cannon)) {
        const LocationInfo& location = locationAt(*height, draft.bodyOf(who));
        facts.words["location"] = location.part.name;
        draft.say(fire.shot == Shot::Ball ? "combat.ball" : "combat.grape", {who}, facts);
        suffer(draft, who, [&](Character& character) { return takeBall(character, location, draft); });
    } else {
        draft.say("combat.grape_misses", {who}, facts);
    }
    startle(draft, who);
}

void fireAtMob(const CombatDraft& draft, const Cannonade& fire, FighterId mob, int men) {
    draft.say("combat.cannon_at_mob", {mob}, {.origin = Origin::Ours});
    RollPrompt prompt = cannonPrompt(fire, mob, draft.rules);
    if (fire.shot == Shot::Shell) {
        moraleAttack(draft, mob, prompt.pool.dice);
    }
    if (fire.shot == Shot::Ball) {
        dropMan(draft, mob);
    }
    for (int man = 0; fire.shot == Shot::Grape && man < men; ++man) {
        prompt.key.why = fmt::format("cannon.{}", man);
        if (grapeHeight(draft.context.roll(prompt), draft.rules.cannon)) {
            dropMan(draft, mob);
        }
    }
}

} // namespace

void fireCannon(const CombatDraft& draft, const Cannonade& fire) {
    for (const FighterId target : fire.targets) {
        const Fighter* fighter = draft.fighting(target);
        if (fighter != nullptr && fighter->mob) {
            fireAtMob(draft, fire, target, fighter->mob->men);
        } else {
            fireAtMan(draft, fire, target);
        }
    }
}

} // namespace hmr
