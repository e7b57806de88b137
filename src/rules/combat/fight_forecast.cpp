#include "rules/combat/fight_forecast.h"

#include "core/autopilot.h"
#include "core/lookup.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/plain_tactics.h"
#include "rules/combat/round.h"
#include "rules/combat/to_dos.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace hmr {

namespace {

Roster fightersOnly(const Roster& whole, const Fight& fight, const CharacterRules& rules) {
    Roster roster;
    for (const Fighter& fighter : fight.fighters) {
        if (!fighter.mob) {
            roster.put(forForecast(whole.at(fighter.id), rules));
        }
    }
    return roster;
}

bool anyStanding(const CombatView& view, Camp camp) {
    return std::ranges::any_of(view.fight.fighters, [&](const Fighter& fighter) {
        return fighter.camp == camp && view.standing(fighter);
    });
}

/// Takes the steps that Enter would, with the same tidying after each.
void playRound(const CombatDraft& draft, DiceSource& lots) {
    const Fight& fight = draft.fight();
    const CombatView view = draft.view();
    if (fight.phase == Phase::Declare) {
        declareByPlainTactics(draft, lots);
    }
    for (const int round = fight.round; fight.round == round;) {
        const auto next = fight.phase == Phase::Roll
                              ? std::ranges::find_if(fight.fighters,
                                                     [&](const Fighter& each) { return awaited(view, each); })
                              : fight.fighters.end();
        if (next != fight.fighters.end()) {
            takeRoll(draft, next->id);
            continue;
        }
        proceed(draft);
        settleToDos(draft);
        if (!fight.queue.empty()) {
            tidyUp(draft);
        }
    }
}

void playToTheEnd(const CombatDraft& draft, DiceSource& lots, const std::atomic<bool>& stop) {
    const CombatView view = draft.view();
    settleToDos(draft);
    for (int round = 0; round < mostForecastRounds && !stop; ++round) {
        if (view.fight.phase == Phase::Declare &&
            !(anyStanding(view, Camp::Ours) && anyStanding(view, Camp::Theirs))) {
            return;
        }
        playRound(draft, lots);
    }
}

} // namespace

Engagement engagementOf(const CombatView& view, const std::vector<ToDo>& toDos) {
    Engagement engagement{.fight = view.fight, .clock = view.clock};
    Fight& fight = engagement.fight;
    fight.name.clear();
    fight.ground = Ground{.features = view.fight.ground->features};
    for (Fighter& fighter : fight.fighters) {
        fighter.hidden = false;
        fighter.honourChecked = true;
        fighter.edge.stake.reset();
        fighter.edge.hindrance.reset();
        if (fight.phase == Phase::Declare) {
            fighter.actions.clear();
            fighter.roundsAimed = 0;
            fighter.edge = {.bonuses = fighter.edge.bonuses, .modifier = fighter.edge.modifier};
        }
    }
    for (const ToDo& toDo : toDos) {
        if (couldStop(toDo) && findById(fight.fighters, toDo.who) != nullptr) {
            engagement.toDos.push_back(toDo);
        }
    }
    return engagement;
}

int strengthOf(const CombatView& view, Camp camp) {
    int men = 0;
    for (const Fighter& fighter : view.fight.fighters) {
        if (fighter.camp == camp && view.standing(fighter)) {
            men += fighter.mob ? fighter.mob->men : 1;
        }
    }
    return men;
}

std::vector<const Character*> menAtRisk(const CombatView& view) {
    std::vector<const Character*> men;
    for (const Fighter& fighter : view.fight.fighters) {
        if (fighter.camp == Camp::Ours && !fighter.mob && !view.finished(fighter)) {
            men.push_back(view.characterOf(fighter));
        }
    }
    return men;
}

Forecast forecastOf(const Roster& roster, const Engagement& start, const CharacterRules& characters,
                    const CombatRules& rules, int runs, std::uint64_t seed, const std::atomic<bool>& stop) {
    const Roster fresh = fightersOnly(roster, start.fight, characters);
    const Combat opening{{start.fight}, start.fight.id, start.toDos};
    const auto men = menAtRisk({fresh, start.fight, characters, rules, start.clock});
    Forecast forecast{.runs = runs, .fates = std::vector<Forecast::Fate>(men.size())};
    DiceSource lots(seed);
    Autopilot autopilot(lots.nextSeed());
    const Explained::TotalsOnly totalsOnly;
    Roster playing;
    Combat combat;
    for (int run = 0; run < runs && !stop; ++run) {
        playing = fresh;
        combat = opening;
        Clock clock = start.clock;
        const CombatDraft draft{playing, combat, clock, characters, rules, autopilot};
        playToTheEnd(draft, lots, stop);
        if (anyStanding(draft.view(), Camp::Ours)) {
            ++(anyStanding(draft.view(), Camp::Theirs) ? forecast.stalemates : forecast.wins);
        }
        for (std::size_t index = 0; index < men.size(); ++index) {
            forecast.fates[index].count(*men[index], playing.at(men[index]->id), characters);
        }
    }
    return forecast;
}

} // namespace hmr
