#include "core/text.h"
#include "rules/campaign/agenda.h"
#include "rules/character/roll_setup.h"
#include "rules/combat/to_dos.h"
#include "rules/commands/characters.h"
#include "rules/play/seated.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

void addPlainRoll(const MoveList& list, std::optional<CharacterId> who) {
    const Campaign& campaign = list.campaign();
    const std::string name =
        who ? possessive(shortName(campaign.roster.at(*who), campaign.rules->character)) + " roll"
            : "the roll";
    const Added move = list.add("table.roll", "Roll", [name](const Arguments& given) {
        const auto& plan = given.get<RollPlan>();
        return rollDice(plan, plan.wholeParty ? "the party’s roll" : name);
    });
    move.planned({.roller = {.who = who}}).rolls();
    if (who) {
        move.by(playerOf(campaign, *who)).needs(*who);
    }
}

/// Asks which Reputation an officer's armour disgraces.
void harmHonour(const CombatDraft& draft, ToDoId id) {
    std::vector<ReputationId> all;
    std::vector<std::string> names;
    for (const Reputation& reputation : draft.roster.at(byId(draft.combat.toDos, id).who).reputations) {
        if (reputation.sound() > 0) {
            all.push_back(reputation.id);
            names.push_back(titleOf(reputation));
        }
    }
    names.emplace_back("Every one");
    const int answer =
        all.empty() ? 1 : askGm(draft.context, {std::nullopt, "honour"}, "Which Reputation suffers", names);
    harmForToDo(draft, id, answer > countOf(all) ? all : std::vector{all.at(answer - 1)});
}

Added addToDo(const MoveList& list, const ToDo& toDo) {
    const Campaign& campaign = list.campaign();
    const std::string name = describe(toDo, campaign.roster, campaign.rules->character);
    const auto plan = planFor(toDo, campaign.roster, campaign.rules->character);
    if (!plan) {
        return list
            .add({"table.harm", toDo.id}, name,
                 toDo.kind == ToDo::Kind::Honour ? with(harmHonour, toDo.id)
                                                 : with(harmForToDo, toDo.id, std::vector<ReputationId>()))
            .undo(name);
    }
    return list
        .add({"table.owed", toDo.id}, name,
             [id = toDo.id](const Arguments& given) { return with(rollToDo, id, given.get<RollPlan>()); })
        .planned(*plan, purposeOf(toDo), riskOf(toDo, campaign.rules->combat))
        .rolls()
        .by(playerOf(campaign, toDo.who))
        .undo(name);
}

} // namespace

bool addStoppingRolls(const MoveList& list, Game game) {
    const std::vector<Seat> seats = seatsAt(list.campaign(), game);
    bool any = false;
    for (const ToDo& toDo : list.campaign().combat->toDos) {
        if (couldStop(toDo) && findById(seats, toDo.who) != nullptr) {
            addToDo(list, toDo).due().row(toDo.who);
            any = true;
        }
    }
    return any;
}

void tableMoves(const MovesWanted& wanted) {
    const Campaign& campaign = wanted.campaign;
    if (const auto list = wanted.about()) {
        const MoveList toDos = list->named("table.to_dos");
        for (const bool stopping : {true, false}) {
            for (const ToDo& toDo : campaign.combat->toDos) {
                if (couldStop(toDo) == stopping) {
                    addToDo(toDos, toDo).due(stopping ? Due::Now : Due::Later);
                }
            }
        }
        const CharacterRules& rules = campaign.rules->character;
        std::vector<const Character*> dying = campaign.roster.party();
        std::erase_if(dying, [&](const Character* man) { return !deathUnconfirmed(*man, rules); });
        for (const Character* man : dying) {
            addVerdictOnDeath(
                toDos, man->id,
                fmt::format("Confirm {} death", possessive(distinctName(*man, campaign.roster, rules))), true)
                .due(Due::Later);
        }
        const MoveList waived = toDos.submenu("Waive", 'w');
        for (const ToDo& toDo : campaign.combat->toDos) {
            waived
                .add({"table.waive", toDo.id}, describe(toDo, campaign.roster, campaign.rules->character),
                     with(waive, toDo.id))
                .undo("waive a to-do");
        }
        for (const Character* man : dying) {
            addVerdictOnDeath(waived, man->id,
                              possessive(distinctName(*man, campaign.roster, rules)) + " death", false);
        }
        addPlainRoll(*list, std::nullopt);
    }
    for (const auto& character : campaign.roster.all()) {
        if (const auto list = wanted.about(character->id)) {
            addPlainRoll(*list, character->id);
        }
    }
}

} // namespace hmr
