#include "rules/combat/bleeding.h"

#include "core/lookup.h"
#include "rules/combat/infection.h"
#include "rules/combat/wounding.h"

#include <algorithm>
#include <vector>

namespace hmr {

namespace {

void fallDue(const CombatDraft& draft, CharacterId who, BleedId bleed, int points) {
    constexpr int mostDue = ToDo::untilStopped;
    if (points <= 0) {
        return;
    }
    const auto owed = std::ranges::find_if(
        draft.combat.toDos, [&](const ToDo& toDo) { return toDo.who == who && toDo.bleed == bleed; });
    if (owed == draft.combat.toDos.end()) {
        draft.owe(
            {.kind = ToDo::Kind::Bleeding, .who = who, .count = std::min(points, mostDue), .bleed = bleed});
    } else {
        owed->count = std::min(owed->count + points, mostDue);
    }
}

} // namespace

void bleedForRound(const CombatDraft& draft) {
    for (const Fighter& fighter : draft.fight().fighters) {
        if (fighter.mob) {
            continue;
        }
        for (const Bleed& bleed : draft.roster.at(fighter.id).condition.bleeds) {
            fallDue(draft, fighter.id, bleed.id, bleed.rate == BleedRate::Round ? 1 : 0);
        }
    }
}

void bleedUntilStopped(const CombatDraft& draft, CharacterId who) {
    for (const Bleed& bleed : draft.roster.at(who).condition.bleeds) {
        fallDue(draft, who, bleed.id, bleed.rate == BleedRate::Hour ? 0 : ToDo::untilStopped);
    }
}

void passTime(const CombatDraft& draft, int minutes, bool duringFight) {
    draft.clock.now = later(draft.clock.now, minutes);
    fester(draft, minutes);
    for (const auto& character : draft.roster.all()) {
        if (character->condition.bleeds.empty()) {
            continue;
        }
        draft.roster.edit(character->id, [&](Character& bleeding) {
            for (Bleed& bleed : bleeding.condition.bleeds) {
                const int period = bleed.rate == BleedRate::Hour ? Moment::hour : 1;
                const int periods = std::max(0, draft.clock.now.minute - bleed.since.minute) / period;
                bleed.since = later(bleed.since, periods * period);
                if (bleed.rate != BleedRate::Round) {
                    fallDue(draft, bleeding.id, bleed.id, periods);
                } else if (!duringFight || draft.fighting(bleeding.id) == nullptr) {
                    fallDue(draft, bleeding.id, bleed.id,
                            std::min(periods, Moment::hour) * draft.rules.roundsPerMinute);
                }
            }
        });
    }
}

void stopBleeding(const CombatDraft& draft, CharacterId who, BleedId bleed) {
    draft.roster.edit(who, [&](Character& character) {
        std::erase_if(character.condition.bleeds, [&](const Bleed& each) { return each.id == bleed; });
    });
    std::erase_if(draft.combat.toDos,
                  [&](const ToDo& toDo) { return toDo.who == who && toDo.bleed == bleed; });
}

void settleBleeding(const CombatDraft& draft, ToDoId id, bool resisted) {
    const ToDo due = byId(draft.combat.toDos, id);
    if (resisted && due.bleed) {
        stopBleeding(draft, due.who, *due.bleed);
        return;
    }
    if (due.count != ToDo::untilStopped && --byId(draft.combat.toDos, id).count == 0) {
        std::erase_if(draft.combat.toDos, [&](const ToDo& toDo) { return toDo.id == id; });
    }
    suffer(draft, due.who, [&](Character& character) {
        markDamage(character, torsoOf(bodyOf(character, draft.characters)).id,
                   {.shock = draft.rules.bleeding.shock}, draft.characters);
        return Harm{};
    });
}

} // namespace hmr
