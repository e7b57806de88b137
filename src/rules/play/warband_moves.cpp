#include "core/text.h"
#include "rules/play/move_list.h"
#include "rules/war/officers.h"
#include "rules/warband/fighting.h"
#include "rules/warband/lists.h"
#include "rules/warband/loading.h"
#include "rules/warband/nerve.h"
#include "rules/warband/turn.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

namespace {

void addEncounterStart(const MoveList& list, const std::vector<Warband>& warbands) {
    const auto ids = listOf(warbands, &Warband::id);
    const auto names = listOf(warbands, [](const Warband& each) { return titleOf(each); });
    const int last = countOf(ids) - 1;
    list.add("warband.begin", "Begin the encounter",
             [ids](const Arguments& given) {
                 return beginEncounter(ids.at(given.get<int>(0)), ids.at(given.get<int>(1)));
             })
        .asking({{"One side", 0, 0, last, names}, {"The other", std::min(1, last), 0, last, names}});
}

void addEncounterTurn(const MoveList& list, const EncounterView& view) {
    const Encounter& encounter = view.encounter;
    for (const WarbandTask& task : tasksOf(view)) {
        list.add({"warband.task", task.party, task.text}, task.text, with(task.rule, task.party))
            .undo(task.text)
            .due();
    }
    list.add("warband.next_phase", fmt::format("End the {} phase", lowered(nameOf(encounter.phase))),
             with<WarbandDraft>(nextPhase))
        .due();

    const MoveList menu = list.named("warband.encounter");
    for (const int side : {0, 1}) {
        menu.add({"warband.initiative", side}, "The initiative is with " + encounter.sides.at(side).name,
                 [side](const WarbandDraft& draft) { draft.encounter.first = side; })
            .undo("give the initiative")
            .ticked(encounter.first == side)
            .ruling(encounter.sides.at(side).name, "has the initiative");
    }
    const bool allowed = !encounter.noPassing;
    menu.add("warband.period", "Rear ranks may pass loaded firearms forward",
             [allowed](const WarbandDraft& draft) { draft.encounter.noPassing = allowed; })
        .undo("change the period")
        .ticked(allowed)
        .ruling("The period", allowed ? "no passing of firearms" : "firearms may be passed");
    const MoveList endings = menu.section("End it, and write it in the journal");
    for (const auto victor : {std::optional(0), std::optional(1), std::optional<int>()}) {
        endings.add({"warband.end", victor},
                    victor ? "A victory for " + encounter.sides.at(*victor).name : "A draw",
                    inCampaign("end an encounter", finishEncounter, victor));
    }
}

Added addSquadOrder(const MoveList& list, const Party& party, const char* name, const std::string& label,
                    void (*rule)(const WarbandDraft&, SquadId)) {
    return list.add(name, label, with(rule, party.id)).undo(party.name + ": " + uncapitalised(label));
}

void addSquadOrders(const MoveList& list, const Party& party) {
    const SquadId id = party.id;
    addSquadOrder(list, party, "warband.charge", "Charge", charge);
    if (party.weapon) {
        addSquadOrder(list, party, "warband.shoot", "Shoot", shoot);
    }
    if (standingIn(party) > 1) {
        list.add("warband.detach", "Detach one man",
                 [id](const Arguments&) { return with(detachOne, id, SquadId::random()); });
    }
    const MoveList rulings = list.section("By the GM’s ruling");
    if (party.engaged) {
        addSquadOrder(rulings, party, "warband.disengage", "Break off the melee",
                      [](const WarbandDraft& draft, SquadId who) { draft.disengage(who); })
            .ruling(party.name);
    }
    addSquadOrder(rulings, party, "warband.test", "Test their morale", testMorale);
    if (!party.test.empty()) {
        addSquadOrder(rulings, party, "warband.waive", "Waive their test",
                      [](const WarbandDraft& draft, SquadId who) { draft.party(who).test.clear(); })
            .ruling(party.name);
    }
    addSquadOrder(rulings, party, "warband.rout", "Rout", rout);
}

void addSquadLoads(const MoveList& list, const Party& party, const WarWeapon& weapon) {
    const bool pistols = weapon.kind == WarWeapon::Kind::Pistols;
    if (party.loads.size() > 1 && !pistols) {
        addSquadOrder(list, party, "warband.pass", "Pass loaded weapons forward", passForward);
    }
    for (int index = 0; index < countOf(party.loads); ++index) {
        const std::string which = fmt::format("{} {}", pistols ? "Pistol" : "Rank", index + 1);
        const bool only = party.loads.size() == 1;
        const MoveList marks = list.section(only ? "By the GM’s ruling" : which);
        for (int turns = 0; turns <= weapon.reload; ++turns) {
            marks
                .add({"warband.load", index, turns},
                     turns == 0 ? "Loaded" : counted(turns, "turn to load", "turns to load"),
                     [=, id = party.id](const WarbandDraft& draft) {
                         draft.party(id).loads.at(index) = {turns};
                     })
                .undo("mark a load")
                .ticked(turns == party.loads[index].turnsLeft)
                .ruling(only ? party.name : party.name + ", " + lowered(which));
        }
    }
}

void addSquadMoves(const MoveList& list, const EncounterView& view, const Party& party) {
    const SquadId id = party.id;
    if (inPlay(party)) {
        addSquadOrders(list.named("warband.orders"), party);
        if (const WarWeapon* weapon = view.weaponOf(party)) {
            addSquadLoads(list.named("warband.loads"), party, *weapon);
        }
        list.add("warband.move", "Moved", with(setMoved, id, !party.moved))
            .undo("mark a move")
            .ticked(party.moved);
    } else if (standingIn(party) > 0) {
        addSquadOrder(list.named("warband.orders").section("By the GM’s ruling"), party, "warband.rally",
                      "Rally",
                      [](const WarbandDraft& draft, SquadId who) { draft.party(who).routed = false; })
            .ruling(party.name);
    }
    list.add("warband.losses", "Losses of " + party.name,
             [id](const Arguments& given) {
                 return with(setLosses, id, given.get<int>(0), given.get<int>(1));
             })
        .asking({{"Wounded", party.wounded, 0, party.started}, {"Dead", party.dead, 0, party.started}})
        .aside(fmt::format("{} began with {}.", party.name, counted(party.started, "man", "men")))
        .undo("mark losses")
        .ruling(party.name, "the losses are set by hand");
}

} // namespace

void warbandMoves(const MovesWanted& wanted) {
    const Warbands& warbands = *wanted.campaign.warbands;
    if (!warbands.encounter) {
        if (const auto list = wanted.about(); list && !warbands.lists.empty()) {
            addBringingBack(*list,
                            [](const Meeting& meeting) { return !meeting.battle && !meeting.skirmish; });
            addEncounterStart(*list, warbands.lists);
        }
        return;
    }
    const EncounterView view = encounterOf(wanted.campaign);
    if (const auto list = wanted.about()) {
        addEncounterTurn(*list, view);
    }
    wanted.aboutEach(view.encounter.parties, addSquadMoves, view);
}

} // namespace hmr
