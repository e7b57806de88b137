#include "rules/skirmish/forecast.h"

#include "core/autopilot.h"
#include "rules/combat/round.h"
#include "rules/combat/to_dos.h"
#include "rules/skirmish/bout.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/rounds.h"
#include "rules/skirmish/tallies.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

namespace hmr {

namespace {

/// A man with an empty pool takes half the largest among the other standing fighters. The commander leads,
/// but rallies when the men's losses would leave him too few dice.
void declarePlainly(const SkirmishDraft& draft) {
    const SkirmishView view = draft.view();
    const auto fights = [&](const Skirmisher& man) {
        return man.intent.kind == Intent::Kind::Fight && view.standing(man.id);
    };
    for (const Skirmisher& man : draft.skirmish.men) {
        if (man.enemyDice > 0 || !fights(man)) {
            continue;
        }
        const Skirmisher* pressed = &man;
        for (const Skirmisher& other : draft.skirmish.men) {
            pressed = other.enemyDice > pressed->enemyDice && fights(other) ? &other : pressed;
        }
        takeOver(draft, man.id, pressed->id);
    }
    const Skirmisher* commander = tallyToLeadWith(draft.skirmish) < 0 ? view.commander() : nullptr;
    if (commander != nullptr && poolOf(view, *commander, Duty::Act).dice < draft.rules.forecastRalliesUnder) {
        declare(draft, commander->id, {.kind = Intent::Kind::Rally});
    }
}

void settleToDos(const CombatDraft& draft) {
    while (!draft.combat.toDos.empty()) {
        tidyUp(draft);
        if (draft.combat.toDos.empty()) {
            return;
        }
        const ToDo toDo = draft.combat.toDos.front();
        if (const auto plan = planFor(toDo, draft.roster, draft.characters)) {
            rollToDo(draft, toDo.id, *plan);
        } else {
            waive(draft, toDo.id);
        }
    }
}

void playOut(const SkirmishDraft& draft) {
    const SkirmishView view = draft.view();
    proceed(draft);
    for (int declared = 0; !draft.skirmish.ending;) {
        if (!draft.combat.combat.toDos.empty()) {
            settleToDos(draft.combat);
            passCommand(draft);
        }
        if (std::exchange(declared, draft.skirmish.round) != draft.skirmish.round) {
            declarePlainly(draft);
        }
        const Skirmisher* next = nextUp(view);
        if (const auto duty = next == nullptr ? std::nullopt : dutyOf(view, *next)) {
            takeRoll(draft, next->id, *duty);
        } else {
            proceed(draft);
        }
    }
}

/// This thread's own copies of the men, without the words that no rule reads.
Roster bareRoster(const SkirmishView& start) {
    Roster roster;
    for (const Skirmisher& man : start.skirmish.men) {
        const Character& whole = start.roster.at(man.id);
        roster.put({.id = whole.id,
                    .stats = whole.stats,
                    .skills = whole.skills,
                    .advantages = whole.advantages,
                    .armour = whole.armour,
                    .wounds = whole.wounds,
                    .condition = whole.condition,
                    .creature = whole.creature});
    }
    return roster;
}

} // namespace

void Forecast::add(const Forecast& other) {
    runs += other.runs;
    for (std::size_t index = 0; index < endings.size(); ++index) {
        endings[index] += other.endings[index];
    }
    fates.resize(std::max(fates.size(), other.fates.size()));
    for (std::size_t index = 0; index < other.fates.size(); ++index) {
        fates[index].dead += other.fates[index].dead;
        fates[index].maimed += other.fates[index].maimed;
    }
}

int Forecast::deaths() const {
    return std::accumulate(fates.begin(), fates.end(), 0, [](int sum, Fate fate) { return sum + fate.dead; });
}

ForecastSummary summaryOf(const Forecast& forecast, std::string rules) {
    return {std::move(rules),      forecast.runs,           forecast.wins(),
            forecast.stalemates(), countOf(forecast.fates), forecast.deaths()};
}

Forecast forecastOf(const SkirmishView& start, int runs, std::uint64_t seed) {
    const Roster fresh = bareRoster(start);
    Forecast forecast{.runs = runs, .fates = std::vector<Forecast::Fate>(start.skirmish.men.size())};
    Autopilot autopilot(seed);
    Roster roster;
    Skirmish skirmish;
    for (int run = 0; run < runs; ++run) {
        roster = fresh;
        skirmish = start.skirmish;
        Combat noFights;
        Clock clock;
        const CombatDraft combat{roster, noFights, clock, start.characters, start.combat, autopilot};
        const SkirmishDraft draft{combat, skirmish, start.rules};
        passCommand(draft);
        if (draft.view().commander() != nullptr) {
            playOut(draft);
        }
        ++forecast.endings.at(static_cast<std::size_t>(skirmish.ending.value_or(Ending::Defeat)));
        for (std::size_t index = 0; index < forecast.fates.size(); ++index) {
            const Character& before = *fresh.all()[index];
            const Character& after = *roster.all()[index];
            if (dead(after, start.characters)) {
                forecast.fates[index].dead += dead(before, start.characters) ? 0 : 1;
            } else if (after.condition.maimed.size() > before.condition.maimed.size()) {
                ++forecast.fates[index].maimed;
            }
        }
    }
    return forecast;
}

} // namespace hmr
