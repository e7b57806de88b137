#include "rules/combat/to_dos.h"

#include "core/lookup.h"
#include "rules/character/make_roll.h"
#include "rules/combat/bleeding.h"
#include "rules/combat/infection.h"
#include "rules/combat/reloading.h"

#include <fmt/format.h>

#include <string_view>
#include <utility>

namespace hmr {

namespace {

std::string titleOf(const ToDo& toDo, const Character& character) {
    switch (toDo.kind) {
    case ToDo::Kind::Collapse: return "Collapse";
    case ToDo::Kind::Bleeding:
        return toDo.count == ToDo::untilStopped ? "bleeding until it stops"
               : toDo.count > 1                 ? fmt::format("bleeding ×{}", toDo.count)
                                                : "bleeding";
    case ToDo::Kind::Infection:
        return !character.condition.infected      ? "infection"
               : toDo.count == ToDo::untilStopped ? "fever until it breaks"
               : toDo.count > 1                   ? fmt::format("fever ×{}", toDo.count)
                                                  : "fever";
    case ToDo::Kind::Nerve: return "nerve to keep loading";
    case ToDo::Kind::Honour: return "an officer in armour";
    case ToDo::Kind::Stake: break;
    }
    const Reputation* staked = toDo.reputation ? findById(character.reputations, *toDo.reputation) : nullptr;
    return fmt::format("damage {}d of “{}”", toDo.count,
                       staked == nullptr ? "a Reputation" : titleOf(*staked));
}

RollPlan::Results resultsOf(const CombatDraft& draft, const ToDo& toDo) {
    if (toDo.kind == ToDo::Kind::Infection) {
        return infectionResults(draft.roster.at(toDo.who).condition, draft.rules);
    }
    if (toDo.kind == ToDo::Kind::Bleeding) {
        return {{.kind = {"combat.bleeding_stops"}},
                {.kind = {"combat.bleeds"}, .numbers = {{"shock", draft.rules.bleeding.shock}}}};
    }
    if (toDo.kind == ToDo::Kind::Nerve) {
        return {{.kind = {"combat.nerve_holds"}}, {.kind = {"combat.nerve_fails"}}};
    }
    return {{.kind = {"combat.collapse_resisted"}}, {.kind = {"combat.collapses"}}};
}

ToDo take(const CombatDraft& draft, ToDoId id) {
    ToDo toDo = byId(draft.combat.toDos, id);
    std::erase(draft.combat.toDos, toDo);
    return toDo;
}

void collapse(const CombatDraft& draft, CharacterId who) {
    const int screaming = 1;
    const bool screams =
        !draft.context.listening() ||
        draft.context.choose({.key = {who, "collapse"},
                              .question = distinctName(draft.roster.at(who), draft.roster, draft.characters) +
                                          " collapses, as the player chooses",
                              .options = {{screaming, "screaming"}, {2, "unconscious"}},
                              .preset = screaming}) == screaming;
    draft.roster.edit(who, [&](Character& character) {
        character.condition.collapse = screams ? Collapse::Screaming : Collapse::Unconscious;
    });
    draft.say(screams ? "combat.screaming" : "combat.unconscious", {who});
}

} // namespace

std::string describe(const ToDo& toDo, const Roster& roster, const CharacterRules& characters) {
    const Character& character = roster.at(toDo.who);
    return distinctName(character, roster, characters) + ": " + titleOf(toDo, character);
}

bool couldStop(const ToDo& toDo) {
    return toDo.kind == ToDo::Kind::Collapse || toDo.kind == ToDo::Kind::Bleeding ||
           toDo.kind == ToDo::Kind::Nerve;
}

std::string purposeOf(const ToDo& toDo) {
    return toDo.kind == ToDo::Kind::Collapse    ? "against Collapse"
           : toDo.kind == ToDo::Kind::Bleeding  ? "against bleeding"
           : toDo.kind == ToDo::Kind::Infection ? "against infection"
                                                : "to keep loading";
}

std::optional<RollPlan> planFor(const ToDo& toDo, const Roster& roster, const CharacterRules& characters) {
    if (toDo.kind == ToDo::Kind::Stake || toDo.kind == ToDo::Kind::Honour) {
        return std::nullopt;
    }
    const bool infection = toDo.kind == ToDo::Kind::Infection;
    const StatAndSkill& roll = toDo.kind == ToDo::Kind::Bleeding || infection ? characters.rolls.bleeding
                                                                              : characters.rolls.collapse;
    const std::string_view occasion = toDo.kind == ToDo::Kind::Collapse   ? "collapse"
                                      : toDo.kind == ToDo::Kind::Bleeding ? "bleeding"
                                      : infection                         ? "infection"
                                                                          : "nerve";
    RollPlan plan{.roller = {.who = toDo.who, .stat = roll.stat, .skill = SkillRef{roll.skill, {}}}};
    if (infection) {
        plan.ruleDifficulty = Term{"infection", characters.burdens.infectionDifficulty, Origin::Ours};
    }
    claimBonuses(roster, plan.roller, occasion, characters);
    return plan;
}

std::string riskOf(const ToDo& toDo, const CombatRules& rules) {
    if (toDo.kind == ToDo::Kind::Bleeding) {
        return fmt::format("Success stops the bleeding; failure is {} Shock to the torso.",
                           rules.bleeding.shock);
    }
    if (toDo.kind == ToDo::Kind::Infection) {
        return fmt::format("By the app’s ruling, success ends the danger. Failure infects the wound or, in a "
                           "fever, is {} Killing to the torso.",
                           rules.infection.killing);
    }
    return toDo.kind == ToDo::Kind::Nerve ? "Failure fouls the load."
                                          : "Failure is Collapse, until someone revives him.";
}

void rollToDo(const CombatDraft& draft, ToDoId id, RollPlan plan) {
    const Fighter* before = draft.fighting(byId(draft.combat.toDos, id).who);
    plan.secret = plan.secret || (before != nullptr && before->hidden);
    if (draft.context.listening()) {
        plan.results = resultsOf(draft, byId(draft.combat.toDos, id));
    }
    const bool passed = !failed(makeRoll(draft.roster, plan, draft.characters, draft.context).outcome);
    if (byId(draft.combat.toDos, id).kind == ToDo::Kind::Bleeding) {
        return settleBleeding(draft, id, passed);
    }
    if (byId(draft.combat.toDos, id).kind == ToDo::Kind::Infection) {
        return settleInfection(draft, id, passed);
    }
    const ToDo toDo = take(draft, id);
    Fighter* fighter = draft.fighting(toDo.who);
    if (passed) {
        return;
    }
    if (toDo.kind == ToDo::Kind::Collapse) {
        collapse(draft, toDo.who);
    } else if (fighter != nullptr && toDo.arm) {
        unload(draft.view(), *fighter, *toDo.arm);
        draft.say("combat.fouled", {toDo.who},
                  {.words = {{"weapon", draft.view().weaponOf(*fighter, toDo.arm).name}}});
    }
}

void harmForToDo(const CombatDraft& draft, ToDoId id, const std::vector<ReputationId>& named) {
    const ToDo toDo = take(draft, id);
    const bool staked = toDo.kind == ToDo::Kind::Stake;
    const int dice = staked ? toDo.count : draft.characters.reputation.breachHarm;
    for (const ReputationId reputation : toDo.reputation ? std::vector{*toDo.reputation} : named) {
        if (findById(draft.roster.at(toDo.who).reputations, reputation) == nullptr) {
            continue;
        }
        changeReputation(
            draft.roster, toDo.who, reputation, staked ? ReputationCause::Staked : ReputationCause::Breach,
            [&](Reputation& r) { harm(r, dice); }, draft.characters,
            [&](Event event) { draft.context.note(std::move(event)); });
    }
}

void settleReputations(const CombatDraft& draft, const Roller& roller, bool missedAim) {
    if (roller.who && roller.stake && missedAim) {
        draft.owe({.kind = ToDo::Kind::Stake,
                   .who = *roller.who,
                   .count = roller.stake->dice,
                   .reputation = roller.stake->reputation});
    }
    settleStakes(draft.roster, roller, false, draft.characters, draft.context);
}

void waive(const CombatDraft& draft, ToDoId id) {
    const ToDo toDo = take(draft, id);
    draft.overrule(toDo.who, titleOf(toDo, draft.roster.at(toDo.who)) + " is waived");
}

} // namespace hmr
