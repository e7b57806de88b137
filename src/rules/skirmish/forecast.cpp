#include "rules/skirmish/forecast.h"

#include "core/autopilot.h"
#include "core/dice_source.h"
#include "rules/skirmish/bout.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/pool_memory.h"
#include "rules/skirmish/rounds.h"
#include "rules/skirmish/tallies.h"

#include <algorithm>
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

/// A death that is confirmed, as a GM would, need not be worked out from the wounds again.
void confirmAnyDeath(const CombatDraft& draft, CharacterId who) {
    if (dead(draft.roster.at(who), draft.characters)) {
        draft.roster.edit(who, [](Character& man) { man.condition.ruledDead = true; });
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
        if (next == nullptr) {
            proceed(draft);
        } else if (awaitsWound(*next)) {
            settleBout(draft, next->id);
            confirmAnyDeath(draft.combat, next->id);
        } else {
            takeRoll(draft, next->id, owedBy(draft.skirmish, *next).value());
        }
    }
}

} // namespace

ForecastSummary summaryOf(const Forecast& forecast, std::string rules) {
    return {std::move(rules),    forecast.runs,     forecast.wins,
            forecast.stalemates, forecast.living(), forecast.deaths()};
}

Forecast forecastOf(const SkirmishView& start, int runs, std::uint64_t seed) {
    Roster fresh;
    for (const Skirmisher& man : start.skirmish.men) {
        fresh.put(forForecast(start.roster.at(man.id), start.characters));
    }
    Forecast forecast{.runs = runs, .fates = std::vector<Forecast::Fate>(start.skirmish.men.size())};
    Autopilot autopilot(seed);
    const Explained::TotalsOnly totalsOnly;
    PoolMemory pools;
    Roster roster = fresh;
    Skirmish skirmish;
    for (int run = 0; run < runs; ++run) {
        // A skirmish changes nothing else of a man, and copying less saves a twentieth of the time.
        for (const Shared<Character>& man : fresh.all()) {
            roster.edit(man->id, [&](Character& used) {
                used.wounds = man->wounds;
                used.condition = man->condition;
            });
        }
        skirmish = start.skirmish;
        Combat noFights;
        Clock clock;
        const CombatDraft combat{roster, noFights, clock, start.characters, start.combat, autopilot};
        const SkirmishDraft draft{combat, skirmish, start.rules};
        passCommand(draft);
        if (draft.view().commander() != nullptr) {
            playOut(draft);
        }
        forecast.wins += skirmish.ending >= Ending::Victory ? 1 : 0;
        forecast.stalemates += skirmish.ending == Ending::Stalemate ? 1 : 0;
        for (std::size_t index = 0; index < forecast.fates.size(); ++index) {
            forecast.fates[index].count(*fresh.all()[index], *roster.all()[index], start.characters);
        }
    }
    return forecast;
}

} // namespace hmr
