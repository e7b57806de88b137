#include "rules/combat/overrides.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/wounds.h"
#include "rules/combat/damage.h"
#include "rules/combat/declaring.h"
#include "rules/combat/resolving.h"
#include "rules/combat/survey.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>

namespace hmr {

namespace {

/// Setting a fight up is not overriding it.
void noteOverride(const CombatDraft& draft, FighterId who, std::string what) {
    const Fight& fight = draft.fight();
    if (fight.begun()) {
        draft.overrule(who, std::move(what));
    }
}

/// A change may have made what he declared impossible, or needless.
void reconsider(const CombatDraft& draft, Fighter& fighter) {
    const CombatView view = draft.view();
    if (view.fight.phase == Phase::Declare && std::ranges::any_of(fighter.actions, [&](const Action& action) {
            return whyImpossible(view, fighter, action).has_value();
        })) {
        fighter.actions = carriedOver(view, fighter);
    }
}

} // namespace

void setPosition(const CombatDraft& draft, FighterId who, int yards) {
    const int position = draft.fighter(who).position.x = std::clamp(yards, -mostYards, mostYards);
    noteOverride(draft, who, counted(position, "yard", "yards") + " from the party’s line");
}

void placeMen(const CombatDraft& draft, const std::vector<FighterId>& men, const std::vector<Point>& points) {
    for (std::size_t index = 0; index < men.size(); ++index) {
        const Point place = withinBounds(points.at(index));
        if (const int yards = yardsBetween(std::exchange(draft.fighter(men[index]).position, place), place);
            yards > 0) {
            noteOverride(draft, men[index], "moved " + counted(yards, "yard", "yards"));
        }
    }
}

void rejoin(const CombatDraft& draft, FighterId who) {
    Fighter& fighter = draft.fighter(who);
    fighter.quit = Quit::No;
    noteOverride(draft, who, "back in the fight");
    if (draft.fight().phase == Phase::Declare) {
        fighter.actions = openingMove(draft.view(), fighter);
    } else {
        fighter.needsAction = true;
    }
}

void toggleCover(const CombatDraft& draft, FighterId who, const LocationId& location) {
    auto& cover = draft.fighter(who).cover;
    const bool taking = std::erase(cover, location) == 0;
    if (taking) {
        cover.push_back(location);
    }
    noteOverride(draft, who,
                 fmt::format("the {} is {}", byId(draft.bodyOf(who), location).part.name,
                             taking ? "behind cover" : "exposed"));
}

void setLoad(const CombatDraft& draft, FighterId who, ArmId arm, int roundsLeft) {
    Fighter& fighter = draft.fighter(who);
    const WeaponInfo& weapon = draft.view().weaponOf(fighter, arm);
    roundsLeft = std::clamp(roundsLeft, 0, weapon.reload);
    if (roundsLeft == 0) {
        fighter.loads.erase(arm);
    } else {
        fighter.loads[arm] = {roundsLeft, roundsLeft < weapon.reload};
    }
    noteOverride(
        draft, who,
        fmt::format("the {} {}", weapon.name,
                    roundsLeft == 0 ? "is loaded" : "needs " + counted(roundsLeft, "round", "rounds")));
    reconsider(draft, fighter);
}

bool hasFlag(const Fighter& fighter, FighterFlag flag) {
    return std::array{fighter.hidden, fighter.mounted, fighter.bayonetFixed, fighter.camp == Camp::Theirs,
                      fighter.exposed}
        .at(static_cast<std::size_t>(flag));
}

void toggleFlag(const CombatDraft& draft, FighterId who, FighterFlag flag) {
    Fighter& fighter = draft.fighter(who);
    const bool on = !hasFlag(fighter, flag);
    std::string what;
    switch (flag) {
    case FighterFlag::Hidden:
        fighter.hidden = on;
        what = on ? "hidden" : "in plain sight";
        break;
    case FighterFlag::Mounted:
        fighter.mounted = on;
        what = on ? "mounted" : "afoot";
        break;
    case FighterFlag::BayonetFixed:
        fighter.bayonetFixed = on;
        what = on ? "bayonet fixed" : "bayonet unfixed";
        break;
    case FighterFlag::Exposed:
        fighter.exposed = on;
        what = on ? "the ground gives no cover" : "the ground gives cover again";
        break;
    case FighterFlag::OtherSide:
        fighter.seat = draft.view().freeSeat(on ? Camp::Theirs : Camp::Ours);
        fighter.camp = on ? Camp::Theirs : Camp::Ours;
        what = "changes sides";
        break;
    }
    noteOverride(draft, who, what);
    reconsider(draft, fighter);
    if (flag == FighterFlag::Hidden && !on && fighter.actions.empty() &&
        draft.fight().phase == Phase::Declare) {
        fighter.actions = openingMove(draft.view(), fighter);
    }
    const bool outOfReach = flag == FighterFlag::OtherSide || (flag == FighterFlag::Hidden && on);
    if (!outOfReach || draft.fight().phase != Phase::Declare) {
        return;
    }
    // Nobody goes on aiming at a man who has vanished or become a friend.
    for (Fighter& other : draft.fight().fighters) {
        if (other.id != who && std::ranges::count(other.actions, std::optional(who), &Action::target) == 0) {
            continue;
        }
        other.actions.clear();
        other.actions = openingMove(draft.view(), other);
    }
}

void setMob(const CombatDraft& draft, FighterId who, int men, int threat) {
    auto& mob = draft.fighter(who).mob;
    if (!mob) {
        return;
    }
    mob->men = std::clamp(men, 0, mostMen);
    mob->threat = std::clamp(threat, 1, dieFaces);
    noteOverride(draft, who, fmt::format("{} at Threat {}", counted(mob->men, "man", "men"), mob->threat));
}

void renameFighter(const CombatDraft& draft, FighterId who, const std::string& name) {
    if (auto& mob = draft.fighter(who).mob) {
        mob->name = name;
    } else {
        draft.roster.edit(who, [&](Character& character) { character.name = name; });
    }
}

void changeNext(const CombatDraft& draft, const Step& changed) {
    Fight& fight = draft.fight();
    if (fight.queue.empty() || fight.queue.front().who != changed.who) {
        throw Refusal("That set is no longer the next.");
    }
    const Step old = std::exchange(fight.queue.front(), changed);
    if (changed.set != old.set) {
        draft.overrule(old.who, fmt::format("the {} is {}", textOf(old.set), textOf(changed.set)));
    }
    if (changed.target && changed.target != old.target) {
        if (draft.view().finished(draft.fighter(*changed.target))) {
            throw Refusal(draft.view().nameOf(draft.fighter(*changed.target)) +
                          " is past hurting. Pick another target.");
        }
        draft.overrule(old.who, fmt::format("the {} goes to {}", textOf(changed.set),
                                            draft.view().nameOf(draft.fighter(*changed.target))));
    }
    if (changed.location && changed.location != old.location) {
        draft.overrule(old.who, fmt::format("the {} lands in the {}", textOf(changed.set),
                                            locationHit(changed.location, changed.set.height,
                                                        draft.bodyOf(changed.target.value_or(old.who)))
                                                .part.name));
    }
    sortQueue(fight);
}

void skipNext(const CombatDraft& draft) {
    auto& queue = draft.fight().queue;
    if (queue.empty() || draft.fight().phase != Phase::Resolve) {
        throw Refusal("No set is waiting to be resolved.");
    }
    draft.overrule(queue.front().who, fmt::format("the {} has no effect", textOf(queue.front().set)));
    Fighter& fighter = draft.fighter(queue.front().who);
    fighter.turn.moved =
        fighter.turn.moved || isMelee(draft.view(), fighter, fighter.actions.at(queue.front().action));
    queue.erase(queue.begin());
}

void setCondition(const CombatDraft& draft, CharacterId who, const Condition& condition, std::string what) {
    const bool wasDead = dead(draft.roster.at(who), draft.characters);
    draft.roster.edit(who, [&](Character& character) { character.condition = condition; });
    std::erase_if(draft.combat.toDos, [&](const ToDo& toDo) {
        return toDo.who == who && toDo.bleed && findById(condition.bleeds, *toDo.bleed) == nullptr;
    });
    draft.overrule(who, std::move(what));
    if (!wasDead && dead(draft.roster.at(who), draft.characters)) {
        draft.say("combat.dead", {who}, {.origin = Origin::Gm});
    }
}

void setBroken(const CombatDraft& draft, CharacterId who, ArmId arm, bool broken) {
    draft.roster.edit(who, [&](Character& character) { byId(character.arms, arm).broken = broken; });
    draft.overrule(who, broken ? "the blade is broken" : "the blade is whole again");
}

bool mayDull(const Character& character, int session, const CharacterRules& characters) {
    return std::ranges::any_of(character.arms,
                               [&](const Arm& arm) { return byId(characters.weapons, arm.weapon).dulls; }) &&
           std::ranges::none_of(character.arms, [&](const Arm& arm) { return arm.dulledIn == session; });
}

void dullBayonet(const CombatDraft& draft, CharacterId who) {
    if (!mayDull(draft.roster.at(who), draft.clock.session, draft.characters)) {
        throw Refusal("That pays once a game session, and needs a sword bayonet.");
    }
    draft.roster.edit(who, [&](Character& character) {
        for (Arm& arm : character.arms) {
            if (byId(draft.characters.weapons, arm.weapon).dulls) {
                arm.dulledIn = draft.clock.session;
            }
        }
        character.xp.push_back(
            {decltype(XpEntry::id)::random(), draft.rules.dulledXp, "A dulled sword bayonet"});
    });
    draft.say("combat.dulled", {who}, {.numbers = {{"xp", draft.rules.dulledXp}}});
}

} // namespace hmr
