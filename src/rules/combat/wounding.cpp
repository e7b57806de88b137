#include "rules/combat/wounding.h"

#include "core/lookup.h"
#include "rules/character/fitness.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace hmr {

namespace {

/// A man's wounds as they were before a blow.
struct Before {
    using Entry = std::pair<const LocationId, Wound>;

    Before(const Character& man, const CharacterRules& rules)
        : wounds(man.wounds.begin(), man.wounds.end()), vitals(vitalsOf(man, rules)),
          wasDead(isDead(man, vitals)) {}

    Wound at(const LocationId& location) const {
        const auto found = std::ranges::find(wounds, location, &Entry::first);
        return found == wounds.end() ? Wound{} : found->second;
    }

    std::vector<Entry> wounds;
    Vitals vitals;
    bool wasDead;
};

/// A ruling that a man lives covers the wounds that he has. New Killing in the head or torso ends it.
void endReprieve(Character& man, const LocationId& struck, const CharacterRules& rules) {
    if (man.condition.ruledDead == false &&
        byId(bodyOf(man, rules), struck).kind != LocationInfo::Kind::Limb) {
        man.condition.ruledDead.reset();
    }
}

void endReprieveIfWorse(Character& man, const Before& before, const CharacterRules& rules) {
    for (const auto& [location, wound] : man.wounds) {
        if (man.condition.ruledDead == false && wound.killing > before.at(location).killing) {
            endReprieve(man, location, rules);
        }
    }
}

bool limbLost(const Before& before, const Character& after, const LocationInfo& limb,
              const CharacterRules& characters) {
    return limb.kind == LocationInfo::Kind::Limb && allKilling(after, limb, characters) &&
           before.at(limb.id).killing < boxesAt(after, limb, characters);
}

/// A man must roll against Collapse when his torso fills, or when he loses a limb.
bool callsForCollapse(const Before& before, const Character& after, const Vitals& vitals,
                      const CharacterRules& characters) {
    return (vitals.torsoFull && !before.vitals.torsoFull) ||
           std::ranges::any_of(after.wounds, [&](const auto& wound) {
               return wound.second.killing > before.at(wound.first).killing &&
                      limbLost(before, after, byId(bodyOf(after, characters), wound.first), characters);
           });
}

void countDamage(const CombatDraft& draft, const Before& before, const Character& after) {
    Fighter* fighter = draft.fighting(after.id);
    if (fighter == nullptr) {
        return;
    }
    for (const LocationInfo& location : bodyOf(after, draft.characters)) {
        fighter->wounded |= woundAt(after, location.id).killing > before.at(location.id).killing;
        const int taken = fighter->shockTaken[location.id] +=
            woundAt(after, location.id).shock - before.at(location.id).shock;
        if (taken <= 0) {
            fighter->shockTaken.erase(location.id);
        }
    }
}

void reportLimbs(const CombatDraft& draft, const Before& before, const Character& after,
                 const std::optional<LocationId>& newlyMaimed) {
    for (const LocationInfo& limb : bodyOf(after, draft.characters)) {
        const Event facts{.words = {{"location", limb.part.name}}};
        if (newlyMaimed == limb.id) {
            draft.say("combat.maimed", {after.id}, facts);
        } else if (limbLost(before, after, limb, draft.characters) &&
                   !after.condition.maimed.contains(limb.id)) {
            draft.say("combat.limb_useless", {after.id}, facts);
        }
    }
}

void reportBody(const CombatDraft& draft, const Before& before, const Character& after, const Harm& harm) {
    const CharacterRules& characters = draft.characters;
    if (knockedOut(after, characters) && !before.vitals.headFull) {
        draft.say("combat.knocked_out", {after.id}, {.origin = Origin::Reign});
    }
    if (dazed(after, characters) && !before.vitals.torsoFull) {
        draft.say("combat.dazed", {after.id},
                  {.numbers = {{"dice", characters.burdens.dazedPenalty}}, .origin = Origin::Reign});
    }
    if (harm.bleeding) {
        draft.say("combat.bleeding", {after.id},
                  {.numbers = {{"shock", draft.rules.bleeding.shock}},
                   .words = {{"rate", std::string(nameOf(*harm.bleeding))}}});
    }
}

std::string damageIn(Wound damage, const LocationInfo& location) {
    return textOf(damage) + " in the " + location.part.name;
}

/// Returns where the blow's points are marked, if some of them pass to the torso.
std::optional<std::string> spreadOf(Character victim, const Blow& blow, const CharacterRules& characters) {
    const Wound whole{blow.shock.total(), blow.killing.total()};
    const Wound overflow = markDamage(victim, blow.location, whole, characters);
    if (overflow == Wound{}) {
        return std::nullopt;
    }
    const std::vector<LocationInfo>& body = bodyOf(victim, characters);
    const LocationInfo& limb = byId(body, blow.location);
    const Wound held{whole.shock - overflow.shock, whole.killing - overflow.killing};
    return fmt::format("{}, and {}",
                       held == Wound{} ? "no room in the " + limb.part.name : damageIn(held, limb),
                       damageIn(overflow, torsoOf(body)));
}

void reportBlow(const CombatDraft& draft, CharacterId who, const Blow& blow, Origin origin) {
    Event facts{.words = {{"location", byId(draft.bodyOf(who), blow.location).part.name}}, .origin = origin};
    const bool shock = !blow.shock.terms.empty();
    const bool killing = !blow.killing.terms.empty();
    if (shock || !killing) {
        facts.sums["shock"] = blow.shock;
    }
    if (killing) {
        facts.sums["killing"] = blow.killing;
    }
    std::string kind = !killing ? "combat.shock" : shock ? "combat.damage" : "combat.killing";
    if (const auto spread = spreadOf(draft.roster.at(who), blow, draft.characters)) {
        kind += "_spread";
        facts.words["spread"] = *spread;
    }
    draft.say(kind, {who}, facts);
}

} // namespace

Harm suffer(const CombatDraft& draft, CharacterId who, const std::function<Harm(Character&)>& wound) {
    const CharacterRules& characters = draft.characters;
    const Before before(draft.roster.at(who), characters);
    Harm harm;
    bool harmed = false;
    std::optional<LocationId> newlyMaimed;
    const auto mark = [&](Character& hurt) {
        harm = wound(hurt);
        endReprieveIfWorse(hurt, before, characters);
        harmed = !std::ranges::equal(hurt.wounds, before.wounds) || harm.maimed ||
                 isDead(hurt, before.vitals) != before.wasDead;
        hurt.condition.daysRested = harmed ? 0 : hurt.condition.daysRested;
        if (harm.maimed && hurt.condition.maimed.try_emplace(*harm.maimed).second) {
            newlyMaimed = harm.maimed;
        }
        if (harmed && harm.bleeding) {
            hurt.condition.bleeds.push_back({BleedId::random(), *harm.bleeding, draft.clock.now});
        }
    };
    draft.roster.edit(who, std::cref(mark));
    if (!harmed) {
        return harm;
    }
    const Character& after = draft.roster.at(who);
    countDamage(draft, before, after);

    const Vitals vitals = vitalsOf(after, characters);
    if (isDead(after, vitals)) {
        if (!before.wasDead) {
            draft.say("combat.dead", {who}, {.origin = Origin::Reign});
        }
        return harm;
    }
    if (draft.context.listening()) {
        if (vitals.fatal) {
            draft.say("combat.spared", {who}, {.origin = Origin::Gm, .visibility = Visibility::GmOnly});
        }
        reportLimbs(draft, before, after, newlyMaimed);
        reportBody(draft, before, after, harm);
    }
    if (after.condition.collapse == Collapse::None && callsForCollapse(before, after, vitals, characters)) {
        draft.say("combat.collapse_due", {who});
        draft.owe({.kind = ToDo::Kind::Collapse, .who = who});
    }
    return harm;
}

Harm strike(const CombatDraft& draft, CharacterId who, const Blow& blow, Origin origin) {
    if (draft.context.listening()) {
        reportBlow(draft, who, blow, origin);
    }
    Harm harm = suffer(draft, who, [&](Character& character) {
        // A place that is all Killing has no box left to show the blow.
        if (blow.killing.total() > 0) {
            endReprieve(character, blow.location, draft.characters);
        }
        return takeBlow(character, blow, draft.characters, draft.rules);
    });
    if (blow.shock.total() + blow.killing.total() > 0) {
        startle(draft, who);
    }
    return harm;
}

void strikeWith(const CombatDraft& draft, CharacterId who, const WeaponId& weapon, Set set) {
    const LocationId location = locationAt(set.height, draft.bodyOf(who)).id;
    const Protection protection = protectionOf(draft.roster.at(who), location, false, draft.characters);
    strike(draft, who,
           blowOf(byId(draft.characters.weapons, weapon), {.set = set, .location = location}, protection,
                  draft.characters, draft.rules));
}

void hurt(const CombatDraft& draft, CharacterId who, const LocationId& location, Wound damage) {
    Blow blow{.location = location};
    blow.shock.add("the GM", damage.shock, Origin::Gm);
    blow.killing.add("the GM", damage.killing, Origin::Gm);
    strike(draft, who, blow, Origin::Gm);
}

void markBoxes(const CombatDraft& draft, CharacterId who, const LocationId& location, Wound wound) {
    const Before before(draft.roster.at(who), draft.characters);
    draft.roster.edit(who, [&](Character& character) {
        setWound(character, location, wound, draft.characters);
        endReprieveIfWorse(character, before, draft.characters);
    });
    const Wound now = woundAt(draft.roster.at(who), location);
    if (now == before.at(location)) {
        return;
    }
    countDamage(draft, before, draft.roster.at(who));
    draft.say("character.wound_marked", {who},
              {.numbers = {{"shock", now.shock}, {"killing", now.killing}},
               .words = {{"location", byId(draft.bodyOf(who), location).part.name}},
               .origin = Origin::Gm});
    if (!before.wasDead && dead(draft.roster.at(who), draft.characters)) {
        draft.say("combat.dead", {who}, {.origin = Origin::Gm});
    }
}

void startle(const CombatDraft& draft, CharacterId who) {
    const Fighter* fighter = draft.fighting(who);
    if (fighter == nullptr || fighter->mob || !draft.view().standing(*fighter) || fighter->actions.empty() ||
        fighter->actions.front().kind != Action::Kind::Load ||
        whyUnfit(draft.roster.at(who), Requirement::BothHands, draft.characters)) {
        return;
    }
    if (std::ranges::any_of(draft.combat.toDos, [&](const ToDo& owed) {
            return owed.who == who && owed.kind == ToDo::Kind::Nerve;
        })) {
        return;
    }
    draft.say("combat.nerve_due", {who});
    draft.owe({.kind = ToDo::Kind::Nerve, .who = who, .arm = fighter->actions.front().arm});
}

} // namespace hmr
