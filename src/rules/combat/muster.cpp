#include "rules/combat/muster.h"

#include "core/lookup.h"
#include "core/text.h"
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
#include <string_view>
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
    newcomer.needsAction = fight.phase != Phase::Declare;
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
    if (const Character& man = draft.roster.at(fighter.id);
        man.role == Role::Party && !dead(man, draft.characters)) {
        bleedUntilStopped(draft, fighter.id);
    }
    const std::string quit = fighter.quit == Quit::No     ? ""
                             : fighter.quit == Quit::Fled ? "fled, "
                                                          : "surrendered, ";
    draft.say("combat.summary", {fighter.id},
              {.words = {{"state", quit + describeCondition(draft.roster.at(fighter.id), draft.characters)}},
               .origin = Origin::Ours});
}

/// Returns a sentence on the enemy's losses, as the players saw them.
std::string tollOf(const CombatView& view) {
    int fell = 0;
    int fled = 0;
    int taken = 0;
    for (const Fighter& fighter : view.fight.fighters) {
        if (fighter.camp == Camp::Theirs && !view.unseen(fighter)) {
            const int men = fighter.mob ? fighter.mob->men : 1;
            fell += fighter.mob                                           ? fighter.mob->dropped
                    : fighter.quit == Quit::No && !view.standing(fighter) ? 1
                                                                          : 0;
            fled += (fighter.mob ? fighter.mob->fled : 0) + (fighter.quit == Quit::Fled ? men : 0);
            taken += fighter.quit == Quit::Surrendered ? men : 0;
        }
    }
    std::vector<std::string> parts;
    for (const auto& [count, verb] : {std::pair{fell, "fell"}, {fled, "ran"}, {taken, "surrendered"}}) {
        if (count > 0) {
            parts.push_back(fmt::format("{} {}", count, verb));
        }
    }
    return parts.empty() ? "The enemy lost nobody." : "Of the enemy, " + listed(parts) + ".";
}

/// Returns a sentence on those of the party who took Killing in the fight. It counts a man whose death is
/// not yet confirmed, since leaving him out would give it away.
std::string woundedOf(const CombatView& view) {
    std::vector<std::string> names;
    for (const Fighter& fighter : view.fight.fighters) {
        const Character* man = view.characterOf(fighter);
        if (man != nullptr && man->role == Role::Party && !knownDead(*man) && fighter.wounded &&
            totalWounds(*man).killing > 0) {
            names.push_back(view.nameOf(fighter));
        }
    }
    return names.empty() ? "" : fmt::format(" {} came out of it wounded.", listed(names));
}

constexpr std::string_view unnamedFight = "The fight of ";

} // namespace

std::optional<Camp> victorOf(const CombatView& view) {
    const auto stands = [&](Camp camp) {
        return std::ranges::any_of(view.fight.fighters, [&](const Fighter& fighter) {
            return fighter.camp == camp && view.standing(fighter) &&
                   (camp == Camp::Ours || !view.unseen(fighter));
        });
    };
    return !stands(Camp::Ours)    ? std::optional(Camp::Theirs)
           : stands(Camp::Theirs) ? std::nullopt
                                  : std::optional(Camp::Ours);
}

bool enemyStands(const CombatView& view) {
    return std::ranges::any_of(view.fight.fighters, [&](const Fighter& fighter) {
        return fighter.camp == Camp::Theirs && view.standing(fighter);
    });
}

void takeUpFight(const CombatDraft& draft, FightId id) {
    draft.combat.current = id;
    const Fight& fight = draft.fight();
    if (fight.begun() || std::ranges::any_of(draft.roster.party(), [&](const Character* man) {
            return draft.fighting(man->id) != nullptr;
        })) {
        return;
    }
    for (const Character* member : draft.roster.together()) {
        enter(draft, {.id = member->id});
    }
    giveOpeningMoves(draft, 0);
}

void startFight(const CombatDraft& draft, FightId id) {
    draft.combat.fights.push_back({.id = id, .name = std::string(unnamedFight) + textOf(draft.clock.now)});
    takeUpFight(draft, id);
}

void join(const CombatDraft& draft, CharacterId who, Camp camp) {
    if (draft.fighting(who) != nullptr) {
        throw Refusal(nameOf(draft.roster.at(who)) + " is in the fight already.");
    }
    enter(draft, {.id = who, .camp = camp});
    giveOpeningMoves(draft, draft.fight().fighters.size() - 1);
}

void addSoldiers(const CombatDraft& draft, const TemplateInfo& kind, int count, Camp camp) {
    const std::size_t first = draft.fight().fighters.size();
    for (int made = 0; made < count; ++made) {
        Character copy = copyOf(kind, draft.characters);
        copy.name = freshName(draft, kind.name, true);
        draft.roster.put(copy);
        enter(draft, {.id = copy.id, .camp = camp});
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

CharacterId enlist(const CombatDraft& draft, const TemplateInfo& kind, const std::string& name) {
    const CharacterId id = CharacterId::random();
    draft.roster.put(recruit(id, kind, name, draft.characters));
    draft.say("character.enlisted", {id}, {.origin = Origin::Gm});
    return id;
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

void leavePreparedFights(Combat& combat, FighterId who) {
    for (Fight& fight : combat.fights) {
        if (!fight.begun()) {
            strikeFrom(fight, who);
        }
    }
}

void forgetFighter(Combat& combat, FighterId who) {
    for (Fight& fight : combat.fights) {
        strikeFrom(fight, who);
    }
    std::erase_if(combat.toDos, [&](const ToDo& toDo) { return toDo.who == who; });
}

void endFight(const CombatDraft& draft) {
    endFightWith(draft, victorOf(draft.view()));
}

void endFightWith(const CombatDraft& draft, std::optional<Camp> victor) {
    Fight& fight = draft.fight();
    const int rounds = fight.round - (fight.phase == Phase::Declare ? 1 : 0);
    if (rounds > 0) {
        draft.say(
            "combat.ended", {},
            {.numbers = {{"rounds", rounds}},
             .words = {{"fight", fight.name},
                       {"which",
                        fight.name.starts_with(unnamedFight) ? "a fight" : "the fight “" + fight.name + "”"},
                       {"result", !victor                ? "broke off"
                                  : victor == Camp::Ours ? "won"
                                                         : "lost"},
                       {"toll", tollOf(draft.view()) + woundedOf(draft.view())}},
             .origin = Origin::Ours});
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
