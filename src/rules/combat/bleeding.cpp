#include "rules/combat/bleeding.h"

#include "core/lookup.h"
#include "rules/combat/wounding.h"

#include <algorithm>
#include <vector>

namespace hmr {

namespace {

void fallDue(const Field& field, CharacterId who, BleedId bleed, int points) {
    constexpr int mostDue = ToDo::untilStopped;
    if (points <= 0) {
        return;
    }
    const auto owed = std::ranges::find_if(
        field.combat.toDos, [&](const ToDo& toDo) { return toDo.who == who && toDo.bleed == bleed; });
    if (owed == field.combat.toDos.end()) {
        field.owe(
            {.kind = ToDo::Kind::Bleeding, .who = who, .count = std::min(points, mostDue), .bleed = bleed});
    } else {
        owed->count = std::min(owed->count + points, mostDue);
    }
}

} // namespace

void bleedForRound(const Field& field) {
    for (const Fighter& fighter : field.fight().fighters) {
        if (fighter.mob) {
            continue;
        }
        for (const Bleed& bleed : field.roster.at(fighter.id).condition.bleeds) {
            fallDue(field, fighter.id, bleed.id, bleed.rate == BleedRate::Round ? 1 : 0);
        }
    }
}

void bleedUntilStopped(const Field& field, CharacterId who) {
    for (const Bleed& bleed : field.roster.at(who).condition.bleeds) {
        fallDue(field, who, bleed.id, bleed.rate == BleedRate::Hour ? 0 : ToDo::untilStopped);
    }
}

void passTime(const Field& field, int minutes, bool duringFight) {
    field.clock.now = later(field.clock.now, minutes);
    for (const auto& character : std::vector(field.roster.all())) {
        if (character->condition.bleeds.empty()) {
            continue;
        }
        field.roster.edit(character->id, [&](Character& bleeding) {
            for (Bleed& bleed : bleeding.condition.bleeds) {
                const int period = bleed.rate == BleedRate::Hour ? Moment::hour : 1;
                const int periods = std::max(0, field.clock.now.minute - bleed.since.minute) / period;
                bleed.since = later(bleed.since, periods * period);
                if (bleed.rate != BleedRate::Round) {
                    fallDue(field, bleeding.id, bleed.id, periods);
                } else if (!duringFight || field.fighting(bleeding.id) == nullptr) {
                    fallDue(field, bleeding.id, bleed.id,
                            std::min(periods, Moment::hour) * field.rules.roundsPerMinute);
                }
            }
        });
    }
}

void stopBleeding(const Field& field, CharacterId who, BleedId bleed) {
    field.roster.edit(who, [&](Character& character) {
        std::erase_if(character.condition.bleeds, [&](const Bleed& each) { return each.id == bleed; });
    });
    std::erase_if(field.combat.toDos,
                  [&](const ToDo& toDo) { return toDo.who == who && toDo.bleed == bleed; });
}

void settleBleeding(const Field& field, ToDoId id, bool resisted) {
    const ToDo due = byId(field.combat.toDos, id);
    if (resisted && due.bleed) {
        field.say("combat.bleeding_stops", {due.who});
        stopBleeding(field, due.who, *due.bleed);
        return;
    }
    if (due.count != ToDo::untilStopped && --byId(field.combat.toDos, id).count == 0) {
        std::erase_if(field.combat.toDos, [&](const ToDo& toDo) { return toDo.id == id; });
    }
    field.say("combat.bleeds", {due.who}, {.numbers = {{"shock", field.rules.bleeding.shock}}});
    suffer(field, due.who, [&](Character& character) {
        markDamage(character, torsoOf(bodyOf(character, field.characters)).id,
                   {.shock = field.rules.bleeding.shock}, field.characters);
        return Harm{};
    });
}

} // namespace hmr
