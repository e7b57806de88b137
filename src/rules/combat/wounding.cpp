#include "rules/combat/wounding.h"

#include "core/lookup.h"
#include "rules/character/wounds.h"

#include <algorithm>
#include <string>
#include <utility>

namespace hmr {

namespace {

void countShock(const Field& field, const Character& before, const Character& after) {
    Fighter* fighter = field.fighting(after.id);
    if (fighter == nullptr) {
        return;
    }
    for (const LocationInfo& location : bodyOf(after, field.characters)) {
        const int taken = fighter->shockTaken[location.id] +=
            woundAt(after, location.id).shock - woundAt(before, location.id).shock;
        if (taken <= 0) {
            fighter->shockTaken.erase(location.id);
        }
    }
}

void reportLimbs(const Field& field, const Character& before, const Character& after, const Harm& harm) {
    for (const LocationInfo& limb : bodyOf(after, field.characters)) {
        const Event facts{.words = {{"location", limb.part.name}}};
        if (harm.maimed == limb.id) {
            field.say("combat.maimed", {after.id}, facts);
        } else if (limb.kind == LocationInfo::Kind::Limb && allKilling(after, limb, field.characters) &&
                   !allKilling(before, limb, field.characters)) {
            field.say("combat.limb_useless", {after.id}, facts);
        }
    }
}

void reportBody(const Field& field, const Character& before, const Character& after, const Harm& harm) {
    const CharacterRules& characters = field.characters;
    if (knockedOut(after, characters) && !knockedOut(before, characters)) {
        field.say("combat.knocked_out", {after.id}, {.origin = Origin::Reign});
    }
    if (dazed(after, characters) && !dazed(before, characters)) {
        field.say("combat.dazed", {after.id},
                  {.numbers = {{"dice", characters.burdens.dazedPenalty}}, .origin = Origin::Reign});
    }
    if (harm.bleeding) {
        field.say("combat.bleeding", {after.id},
                  {.numbers = {{"shock", field.rules.bleeding.shock}},
                   .words = {{"rate", std::string(nameOf(*harm.bleeding))}}});
    }
}

void reportBlow(const Field& field, CharacterId who, const Blow& blow, Origin origin) {
    Event facts{.words = {{"location", byId(field.bodyOf(who), blow.location).part.name}}, .origin = origin};
    const bool shock = !blow.shock.terms.empty();
    const bool killing = !blow.killing.terms.empty();
    if (shock || !killing) {
        facts.sums["shock"] = blow.shock;
    }
    if (killing) {
        facts.sums["killing"] = blow.killing;
    }
    field.say(!killing ? "combat.shock" : shock ? "combat.damage" : "combat.killing", {who}, facts);
}

} // namespace

Harm suffer(const Field& field, CharacterId who, const std::function<Harm(Character&)>& wound) {
    const CharacterRules& characters = field.characters;
    const Shared<Character> held = field.roster.hold(who);
    const Character& before = *held;
    Character hurt = before;
    Harm harm = wound(hurt);
    if (hurt.wounds == before.wounds && !harm.maimed) {
        return harm;
    }
    hurt.condition.daysRested = 0;
    if (harm.maimed) {
        hurt.condition.maimed.try_emplace(*harm.maimed);
    }
    if (harm.bleeding) {
        hurt.condition.bleeds.push_back({BleedId::random(), *harm.bleeding, field.clock.now});
    }
    field.roster.put(std::move(hurt));
    const Character& after = field.roster.at(who);
    countShock(field, before, after);

    if (dead(after, characters)) {
        if (!dead(before, characters)) {
            field.say("combat.dead", {who}, {.origin = Origin::Reign});
        }
        return harm;
    }
    if (field.context.listening()) {
        reportLimbs(field, before, after, harm);
        reportBody(field, before, after, harm);
    }
    if (callsForCollapse(before, after, characters) && after.condition.collapse == Collapse::None) {
        field.say("combat.collapse_due", {who});
        field.owe({.kind = ToDo::Kind::Collapse, .who = who});
    }
    return harm;
}

Harm strike(const Field& field, CharacterId who, const Blow& blow, Origin origin) {
    if (field.context.listening()) {
        reportBlow(field, who, blow, origin);
    }
    Harm harm = suffer(field, who, [&](Character& character) {
        return takeBlow(character, blow, field.characters, field.rules);
    });
    if (blow.shock.total() + blow.killing.total() > 0) {
        startle(field, who);
    }
    return harm;
}

void strikeWith(const Field& field, CharacterId who, const WeaponId& weapon, Set set) {
    const LocationId location = locationAt(set.height, field.bodyOf(who)).id;
    const Protection protection = protectionOf(field.roster.at(who), location, false, field.characters);
    strike(field, who,
           blowOf(byId(field.characters.weapons, weapon), {.set = set, .location = location}, protection,
                  field.characters, field.rules));
}

void hurt(const Field& field, CharacterId who, const LocationId& location, Wound damage) {
    Blow blow{.location = location};
    blow.shock.add("the GM", damage.shock, Origin::Gm);
    blow.killing.add("the GM", damage.killing, Origin::Gm);
    strike(field, who, blow, Origin::Gm);
}

void markBoxes(const Field& field, CharacterId who, const LocationId& location, Wound wound) {
    const Character before = field.roster.at(who);
    field.roster.edit(who,
                      [&](Character& character) { setWound(character, location, wound, field.characters); });
    const Wound now = woundAt(field.roster.at(who), location);
    if (now == woundAt(before, location)) {
        return;
    }
    countShock(field, before, field.roster.at(who));
    field.say("character.wound_marked", {who},
              {.numbers = {{"shock", now.shock}, {"killing", now.killing}},
               .words = {{"location", byId(field.bodyOf(who), location).part.name}},
               .origin = Origin::Gm});
}

void startle(const Field& field, CharacterId who) {
    const Fighter* fighter = field.fighting(who);
    if (fighter == nullptr || fighter->mob || !field.scene().standing(*fighter) || fighter->actions.empty() ||
        fighter->actions.front().kind != Action::Kind::Load) {
        return;
    }
    if (std::ranges::any_of(field.combat.toDos, [&](const ToDo& owed) {
            return owed.who == who && owed.kind == ToDo::Kind::Nerve;
        })) {
        return;
    }
    field.say("combat.nerve_due", {who});
    field.owe({.kind = ToDo::Kind::Nerve, .who = who, .arm = fighter->actions.front().arm});
}

} // namespace hmr
