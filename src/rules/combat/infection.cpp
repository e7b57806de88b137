#include "rules/combat/infection.h"

#include "core/lookup.h"
#include "rules/combat/wounding.h"

#include <algorithm>
#include <vector>

namespace hmr {

namespace {

bool risksInfection(const Condition& condition) {
    return std::ranges::any_of(condition.maimed, [](const auto& limb) { return limb.second.infectionRisk; });
}

void endRisk(Character& character) {
    for (auto& [limb, maiming] : character.condition.maimed) {
        maiming.infectionRisk = false;
    }
}

void oweInfectionRolls(const CombatDraft& draft, CharacterId who, int rolls) {
    const auto owed = std::ranges::find_if(draft.combat.toDos, [&](const ToDo& toDo) {
        return toDo.who == who && toDo.kind == ToDo::Kind::Infection;
    });
    if (owed == draft.combat.toDos.end()) {
        draft.owe({.kind = ToDo::Kind::Infection, .who = who, .count = std::min(rolls, ToDo::untilStopped)});
    } else {
        owed->count = std::min(owed->count + rolls, ToDo::untilStopped);
    }
}

} // namespace

bool festers(const Condition& condition) {
    return condition.infected || risksInfection(condition);
}

void fester(const CombatDraft& draft, int minutes) {
    const int period = draft.rules.infection.hours * Moment::hour;
    for (const auto& man : draft.roster.all()) {
        const bool ill = festers(man->condition) && onStrength(man->role) && !dead(*man, draft.characters);
        if (!ill && man->condition.minutesFestering == 0) {
            continue;
        }
        const int elapsed = ill ? man->condition.minutesFestering + minutes : 0;
        if (elapsed % period != man->condition.minutesFestering) {
            draft.roster.edit(man->id,
                              [&](Character& each) { each.condition.minutesFestering = elapsed % period; });
        }
        if (elapsed >= period) {
            oweInfectionRolls(draft, man->id, elapsed / period);
        }
    }
}

void treatLimbs(const CombatDraft& draft, CharacterId patient, int width) {
    if (width >= draft.rules.infection.treatedWidth && risksInfection(draft.roster.at(patient).condition)) {
        draft.roster.edit(patient, endRisk);
        draft.say("combat.infection_prevented", {patient}, {.origin = Origin::Ours});
    }
}

RollPlan::Results infectionResults(const Condition& condition, const CombatRules& rules) {
    if (!condition.infected) {
        return {{.kind = {"combat.infection_escaped"}, .origin = Origin::Ours},
                {.kind = {"combat.infection_sets_in"}, .origin = Origin::Ours}};
    }
    return {{.kind = {"combat.infection_clears"}, .origin = Origin::Ours},
            {.kind = {"combat.infection_worsens"},
             .numbers = {{"killing", rules.infection.killing}},
             .origin = Origin::Ours}};
}

void settleInfection(const CombatDraft& draft, ToDoId id, bool resisted) {
    ToDo& due = byId(draft.combat.toDos, id);
    const CharacterId who = due.who;
    due.count -= due.count == ToDo::untilStopped ? 0 : 1;
    if (due.count == 0) {
        eraseById(draft.combat.toDos, id);
    }
    const bool wasInfected = draft.roster.at(who).condition.infected;
    draft.roster.edit(who, [&](Character& character) {
        endRisk(character);
        character.condition.infected = !resisted;
    });
    if (wasInfected && !resisted) {
        suffer(draft, who, [&](Character& character) {
            markDamage(character, torsoOf(bodyOf(character, draft.characters)).id,
                       {.killing = draft.rules.infection.killing}, draft.characters);
            return Harm{};
        });
    }
}

} // namespace hmr
