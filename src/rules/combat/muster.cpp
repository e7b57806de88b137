#include "rules/combat/muster.h"

#include "core/lookup.h"
#include "rules/character/creation.h"
#include "rules/character/wounds.h"
#include "rules/combat/bleeding.h"
#include "rules/combat/declaring.h"
#include "rules/combat/healing.h"
#include "rules/combat/resolving.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

void enter(const CombatDraft& draft, Fighter newcomer) {
    Fight& fight = draft.fight();
    const auto comrade = std::ranges::find_if(fight.fighters, [&](const Fighter& other) {
        return other.camp == newcomer.camp && other.quit == Quit::No;
    });
    const int usual = newcomer.camp == Camp::Ours ? 0 : draft.rules.usualYards;
    newcomer.position = comrade == fight.fighters.end() ? Point{usual, 0} : comrade->position;
    const auto& arms = draft.view().armsOf(newcomer);
    newcomer.mounted = std::ranges::any_of(
        arms, [&](const Arm& arm) { return byId(draft.characters.weapons, arm.weapon).afoot.has_value(); });
    newcomer.seat = draft.view().freeSeat(newcomer.camp);
    newcomer.newcomer = fight.phase != Phase::Declare;
    fight.fighters.push_back(std::move(newcomer));
    if (fight.begun()) {
        draft.say("combat.joins", {fight.fighters.back().id}, {.origin = Origin::Gm});
    }
}

/// Before the first round everyone idle gets something to do; later, only those from `first` on.
void giveOpeningMoves(const CombatDraft& draft, std::size_t first) {
    Fight& fight = draft.fight();
    if (fight.phase != Phase::Declare) {
        return;
    }
    for (std::size_t index = fight.round == 1 ? 0 : first; index < fight.fighters.size(); ++index) {
        if (fight.fighters[index].actions.empty()) {
            fight.fighters[index].actions = openingMove(draft.view(), fight.fighters[index]);
        }
    }
}

std::string freshName(const CombatDraft& draft, const std::string& stem, bool numberTheFirst) {
    for (int number = 1;; ++number) {
        std::string name = number == 1 && !numberTheFirst ? stem : fmt::format("{} {}", stem, number);
        if (std::ranges::none_of(draft.fight().fighters, [&](const Fighter& fighter) {
                return draft.view().nameOf(fighter) == name;
            })) {
            return name;
        }
    }
}

Character copyOf(const TemplateInfo& kind, const CharacterRules& characters) {
    Character character = newCharacter(CharacterId::random(), characters);
    applyTemplate(character, kind, characters);
    character.role = Role::Enemy;
    character.stage = Stage::InPlay;
    character.rank.reset();
    character.reputations.clear();
    return character;
}

void strikeFrom(Fight& fight, FighterId who) {
    withdrawSets(fight, who);
    std::erase_if(fight.fighters, [&](const Fighter& fighter) { return fighter.id == who; });
    const auto forget = [&](std::optional<FighterId>& target) {
        if (target == who) {
            target.reset();
        }
    };
    for (Fighter& fighter : fight.fighters) {
        for (Action& action : fighter.actions) {
            forget(action.target);
        }
    }
    for (auto* steps : {&fight.queue, &fight.guards}) {
        for (Step& step : *steps) {
            forget(step.target);
        }
    }
}

void dismissIfSpare(const CombatDraft& draft, FighterId who) {
    const Character* character = draft.roster.find(who);
    const bool stillFighting = std::ranges::any_of(
        draft.combat.fights, [&](const Fight& fight) { return findById(fight.fighters, who) != nullptr; });
    if (character != nullptr && character->role == Role::Enemy && !stillFighting) {
        draft.roster.remove(who);
    }
}

void summarise(const CombatDraft& draft, const Fighter& fighter) {
    if (const auto& mob = fighter.mob) {
        draft.say("combat.summary_mob", {fighter.id},
                  {.numbers = {{"dropped", mob->dropped}, {"fled", mob->fled}, {"left", mob->men}},
                   .origin = Origin::Ours});
        return;
    }
    if (!draft.view().finished(fighter)) {
        catchBreath(draft, fighter.id, fighter.shockTaken);
    }
    const std::string quit = fighter.quit == Quit::No     ? ""
                             : fighter.quit == Quit::Fled ? "fled, "
                                                          : "surrendered, ";
    draft.say("combat.summary", {fighter.id},
              {.words = {{"state", quit + describeCondition(draft.roster.at(fighter.id), draft.characters)}},
               .origin = Origin::Ours});
}

} // namespace

void startFight(const CombatDraft& draft, FightId id) {
    draft.combat.fights.push_back({.id = id, .name = "The fight of " + textOf(draft.clock.now)});
    draft.combat.current = id;
    for (const Character* member : draft.roster.present()) {
        if (!dead(*member, draft.characters)) {
            enter(draft, {.id = member->id});
        }
    }
}

void join(const CombatDraft& draft, CharacterId who, Camp camp) {
    if (draft.fighting(who) != nullptr) {
        throw Refusal(nameOf(draft.roster.at(who)) + " is in the fight already.");
    }
    enter(draft, {.id = who, .camp = camp});
    giveOpeningMoves(draft, draft.fight().fighters.size() - 1);
}

void addEnemies(const CombatDraft& draft, const TemplateInfo& kind, int count) {
    const std::size_t first = draft.fight().fighters.size();
    for (int made = 0; made < count; ++made) {
        Character enemy = copyOf(kind, draft.characters);
        enemy.name = freshName(draft, kind.name, true);
        draft.roster.put(enemy);
        enter(draft, {.id = enemy.id, .camp = Camp::Theirs});
    }
    giveOpeningMoves(draft, first);
}

void addCreatures(const CombatDraft& draft, const CreatureInfo& kind, int count) {
    const std::size_t first = draft.fight().fighters.size();
    for (int made = 0; made < count; ++made) {
        Character creature = newCreature(CharacterId::random(), kind, draft.characters);
        creature.role = Role::Enemy;
        creature.name = freshName(draft, kind.name, count > 1);
        draft.roster.put(creature);
        enter(draft, {.id = creature.id, .camp = Camp::Theirs});
    }
    giveOpeningMoves(draft, first);
}

void addMob(const CombatDraft& draft, const TemplateInfo& kind, int men) {
    const Character man = copyOf(kind, draft.characters);
    const Mob mob{.name = freshName(draft, kind.name + " mob", false),
                  .men = std::clamp(men, 1, mostMen),
                  .threat = draft.rules.mobs.usualThreat,
                  .arms = man.arms,
                  .armour = man.armour};
    enter(draft, {.id = FighterId::random(), .camp = Camp::Theirs, .mob = mob});
    giveOpeningMoves(draft, draft.fight().fighters.size() - 1);
}

void enlist(const CombatDraft& draft, const TemplateInfo& kind, const std::string& name) {
    const CharacterId id = CharacterId::random();
    draft.roster.put(recruit(id, kind, name, draft.characters));
    join(draft, id, Camp::Ours);
}

void leave(const CombatDraft& draft, FighterId who) {
    const Fighter& fighter = draft.fighter(who);
    if (draft.fight().begun()) {
        draft.say("combat.leaves", {who}, {.origin = Origin::Gm});
    }
    if (!fighter.shockTaken.empty() && !draft.view().finished(fighter)) {
        catchBreath(draft, fighter.id, fighter.shockTaken);
    }
    strikeFrom(draft.fight(), who);
    dismissIfSpare(draft, who);
}

void forgetFighter(Combat& combat, FighterId who) {
    for (Fight& fight : combat.fights) {
        strikeFrom(fight, who);
    }
    std::erase_if(combat.toDos, [&](const ToDo& toDo) { return toDo.who == who; });
}

void endFight(const CombatDraft& draft) {
    Fight& fight = draft.fight();
    const int rounds = fight.round - (fight.phase == Phase::Declare ? 1 : 0);
    if (rounds > 0) {
        draft.say(
            "combat.ended", {},
            {.numbers = {{"rounds", rounds}}, .words = {{"fight", fight.name}}, .origin = Origin::Ours});
        for (const Fighter& fighter : fight.fighters) {
            summarise(draft, fighter);
        }
        passTime(draft, 1, true);
    }
    const std::vector<Fighter> fighters = std::move(fight.fighters);
    std::erase_if(draft.combat.fights, [&](const Fight& each) { return each.id == draft.combat.current; });
    draft.combat.current.reset();
    std::erase_if(draft.combat.toDos, [&](const ToDo& toDo) {
        return toDo.kind == ToDo::Kind::Nerve && findById(fighters, toDo.who) != nullptr;
    });
    for (const Fighter& fighter : fighters) {
        dismissIfSpare(draft, fighter.id);
    }
}

} // namespace hmr
