#include "rules/warband/turn.h"

#include "rules/warband/fighting.h"
#include "rules/warband/loading.h"
#include "rules/warband/nerve.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace hmr {

namespace {

using TurnPhase = Encounter::Phase;

void rollInitiative(const WarbandDraft& draft, SquadId /*nobody*/) {
    const std::vector<Encounter::Side>& sides = draft.encounter.sides;
    std::array<int, 2> dice{};
    for (int tried = 0; dice[0] == dice[1]; ++tried) {
        for (const int side : {0, 1}) {
            dice.at(side) =
                throwFor(draft.context, {.key = {std::nullopt, fmt::format("initiative {} {}", side, tried)},
                                         .name = sides.at(side).name,
                                         .what = "the initiative",
                                         .risk = "The higher die has it.",
                                         .origin = Origin::InterArma});
        }
    }
    draft.encounter.first = dice[0] > dice[1] ? 0 : 1;
    draft.say("warband.initiative", {},
              {.words = {{"side", sides.at(*draft.encounter.first).name}}, .origin = Origin::InterArma});
}

void rollFatigue(const WarbandDraft& draft, SquadId id) {
    ThrowPrompt prompt = draft.throwOf(id, "fatigue");
    prompt.needs = because("fatigue in armour", 2, Origin::InterArma);
    prompt.risk = "On a 1 they move half next turn.";
    draft.party(id).tiring = !throwAgainst(draft.context, prompt);
    draft.party(id).rolledFatigue = true;
}

void endShooting(const WarbandDraft& draft) {
    for (Party& party : draft.encounter.parties) {
        party.unanswered = party.underFire && !party.fired ? party.unanswered + 1 : 0;
        if (party.ranks > 0 && party.unanswered >= draft.rules.figures.unansweredTurns) {
            draft.shake(party.id, "fire that they have not answered");
        }
        party.unanswered %= draft.rules.figures.unansweredTurns;
    }
}

void endTurn(const WarbandDraft& draft) {
    constexpr int lastTurn = 999;
    loadAll(draft);
    for (Party& party : draft.encounter.parties) {
        party.moved = party.charged = party.fired = party.underFire = party.rolledFatigue = false;
        party.caughtLoading = 0;
        party.tired = std::exchange(party.tiring, false);
        party.test.clear();
    }
    draft.encounter.turn = std::min(lastTurn, draft.encounter.turn + 1);
    draft.say("warband.turn", {}, {.numbers = {{"turn", draft.encounter.turn}}, .origin = Origin::InterArma});
}

void endPhase(const WarbandDraft& draft) {
    TurnPhase& phase = draft.encounter.phase;
    if (phase == TurnPhase::Shooting) {
        endShooting(draft);
    } else if (phase == TurnPhase::Morale) {
        endTurn(draft);
    }
    phase = phase == TurnPhase::Morale ? TurnPhase::Movement
                                       : static_cast<TurnPhase>(static_cast<int>(phase) + 1);
    for (Party& party : draft.encounter.parties) {
        party.acted = false;
    }
}

} // namespace

std::vector<WarbandTask> tasksOf(const EncounterView& view) {
    const Encounter& encounter = view.encounter;
    std::vector<WarbandTask> tasks;
    if (!encounter.first && encounter.turn == 1 && encounter.phase == TurnPhase::Movement) {
        tasks.push_back({{}, "Roll for the initiative", rollInitiative});
    }
    for (const int side : {encounter.first.value_or(0), 1 - encounter.first.value_or(0)}) {
        for (const Party* party : view.partiesOf(side)) {
            const bool listed = party->engaged && view.party(*party->engaged).engaged == party->id &&
                                std::ranges::count(tasks, *party->engaged, &WarbandTask::party) > 0;
            if (encounter.phase == TurnPhase::Shooting && !party->acted && !party->engaged &&
                canFire(view, *party)) {
                tasks.push_back({party->id, party->name + " may shoot", shoot, false});
            } else if (encounter.phase == TurnPhase::Melee && !party->acted && party->engaged && !listed) {
                tasks.push_back({party->id,
                                 fmt::format("{} against {}", party->name, view.party(*party->engaged).name),
                                 fightMelee});
            } else if (encounter.phase == TurnPhase::Morale && !party->test.empty()) {
                tasks.push_back(
                    {party->id, fmt::format("{}: morale, for {}", party->name, party->test), testMorale});
            } else if (encounter.phase == TurnPhase::Morale && party->mounted && party->armoured &&
                       !party->rolledFatigue && encounter.turn >= view.rules.figures.fatigueFrom) {
                tasks.push_back({party->id, party->name + ": fatigue", rollFatigue});
            }
        }
    }
    return tasks;
}

void setMoved(const WarbandDraft& draft, SquadId id, bool moved) {
    Party& party = draft.party(id);
    confirmOverride(draft.context, draft.view().objectionsTo(party, TurnPhase::Movement));
    party.moved = moved;
}

void nextPhase(const WarbandDraft& draft) {
    Objections objections;
    for (const WarbandTask& task : tasksOf(draft.view())) {
        addIf(objections, task.required, fmt::format("Still due: {}.", task.text));
    }
    confirmOverride(draft.context, objections);
    // A phase in which nobody has anything to do passes by itself.
    endPhase(draft);
    while (draft.encounter.phase != TurnPhase::Movement && tasksOf(draft.view()).empty()) {
        endPhase(draft);
    }
}

} // namespace hmr
