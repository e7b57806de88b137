#include "core/autopilot.h"
#include "core/text.h"
#include "rules/character/creation.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/round.h"
#include "rules/play/seated.h"
#include "rules/story/challenges.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace hmr {

namespace {

/// Returns the first letter not yet taken, from the name's last word on, and takes it.
char freeLetter(const std::string& name, std::string& taken) {
    const std::string text = lowered(name.substr(name.rfind(' ') + 1) + name);
    const auto free = std::ranges::find_if(
        text, [&](char letter) { return letter >= 'a' && letter <= 'z' && !contains(taken, letter); });
    return free == text.end() ? '\0' : taken.append(1, *free).back();
}

void addTroops(const MoveList& list, const char* move, int most,
               const std::function<void(const CombatDraft&, const TemplateInfo&, int)>& bring) {
    std::string taken = "mj";
    auto kinds = onOffer(list.campaign().rules->character.templates);
    std::ranges::stable_partition(kinds,
                                  [](const TemplateInfo& kind) { return kind.nation.text() != "british"; });
    for (const TemplateInfo& kind : kinds) {
        const MoveList counts = list.submenu(kind.name, freeLetter(kind.name, taken));
        for (int count = 1; count <= most; ++count) {
            counts
                .add({move, kind.id, count}, std::to_string(count),
                     [=, id = kind.id](const CombatDraft& draft) {
                         bring(draft, byId(draft.characters.templates, id), count);
                     })
                .digit(count)
                .undo(fmt::format("add {} ×{}", kind.name, count));
        }
    }
}

void addNewcomers(const MoveList& list, const CombatView& view) {
    const auto joining = [](Camp camp) {
        return [camp](const CombatDraft& draft, const TemplateInfo& kind, int count) {
            addSoldiers(draft, kind, count, camp);
        };
    };
    addTroops(list.section("Single enemies, with wound boxes"), "fight.add_enemies", dieFaces,
              joining(Camp::Theirs));
    const MoveList others = list.section();
    addTroops(others.submenu("A mob of Unworthy Opponents", 'm'), "fight.add_mob", view.rules.mobs.mostDice,
              addMob);
    addTroops(others.submenu("Soldiers on the party’s side"), "fight.add_allies", dieFaces,
              joining(Camp::Ours));
    const MoveList creatures = others.submenu("A creature");
    for (const CreatureInfo& kind : onOffer(view.characters.creatures)) {
        creatures.add({"fight.add_creature", kind.id}, kind.name, with(addCreatures, kind, 1));
    }
    const MoveList known = others.submenu("Someone from the roster joins", 'j');
    for (const auto& man : view.roster.all()) {
        for (const Camp camp : {Camp::Ours, Camp::Theirs}) {
            if (onStrength(man->role) && findById(view.fight.fighters, man->id) == nullptr &&
                (camp == Camp::Ours || man->role != Role::Party) && !man->absent) {
                known
                    .add({"fight.join", man->id, camp},
                         shortName(*man, view.characters) +
                             (camp == Camp::Ours ? ", with the party" : ", against it"),
                         with<CombatDraft>(join, man->id, camp))
                    .needs(man->id);
            }
        }
    }
    const MoveList recruits = others.submenu("A replacement for the party");
    for (const TemplateInfo& kind : onOffer(view.characters.templates)) {
        recruits.add({"fight.enlist", kind.id}, kind.name, [kind](const CombatDraft& draft) {
            DiceSource dice(seedFrom(draft.context, "name"));
            join(draft, enlist(draft, kind, suggestName({.nation = kind.nation}, dice, draft.characters)),
                 Camp::Ours);
        });
    }
}

void addNextSet(const MoveList& outer, const CombatView& view) {
    constexpr int mostDamage = 99;
    const Step next = view.fight.queue.front();
    const auto changed = [next](const std::function<void(Step&)>& change) {
        Step step = next;
        change(step);
        return with(changeNext, step);
    };
    outer.add("fight.skip_set", "Skip the set", skipNext).undo("skip a set");
    const MoveList list =
        outer.named("fight.set")
            .section(fmt::format("{} {}", possessive(view.nameOf(view.fighter(next.who))), textOf(next.set)));
    const MoveList targets = list.submenu("Target", 't');
    for (const Seat& seat : seatsAt(list.campaign(), Game::Fight)) {
        targets
            .add({"fight.set_target", seat.id}, view.nameOf(view.fighter(seat.id)),
                 changed([&](Step& step) { step.target = seat.id; }))
            .rowKey(seat.key)
            .undo("change a target");
    }
    const MoveList locations = list.submenu("Location", 'l');
    for (const LocationInfo& location : view.bodyOf(next.target.value_or(next.who))) {
        locations
            .add({"fight.set_location", location.id}, location.part.name,
                 changed([&](Step& step) { step.location = location.id; }))
            .ticked(next.location == location.id);
    }
    list.submenu("Width", 'w').numbers("fight.set_width", {2, dieFaces}, next.set.width, [&](int width) {
        return changed([&](Step& step) { step.set.width = width; });
    });
    list.submenu("Height", 'h').numbers("fight.set_height", {1, dieFaces}, next.set.height, [&](int height) {
        return changed([&](Step& step) { step.set.height = height; });
    });
    const Wound now = next.damage.value_or(Wound{});
    list.add("fight.set_damage", "Damage after armour…",
             [changed](const Arguments& given) {
                 return changed(
                     [&](Step& step) { step.damage = Wound{given.get<int>(1), given.get<int>(0)}; });
             })
        .asking({{"Killing", now.killing, 0, mostDamage}, {"Shock", now.shock, 0, mostDamage, {}, true}})
        .key('d')
        .undo("set the damage");
}

/// A roll that could stop a man comes before all else. Then come the dice still owed, and then the next step.
void addRound(const MoveList& list, const CombatView& view) {
    const Fight& fight = view.fight;
    bool held = addStoppingRolls(list, Game::Fight);
    const bool stopped = held;
    std::optional<FighterId> row = fight.phase == Phase::Resolve && !fight.queue.empty()
                                       ? std::optional(fight.queue.front().who)
                                       : std::nullopt;
    for (const Seat& seat : seatsAt(list.campaign(), Game::Fight)) {
        const Fighter& fighter = view.fighter(seat.id);
        const RollNeed need = rollNeed(view, fighter);
        if (!row && (fight.phase == Phase::Roll ? awaited(view, fighter) : view.standing(fighter))) {
            row = seat.id;
        }
        if (need == RollNeed::None || fighter.turn.acted) {
            continue;
        }
        const bool owed = fight.phase == Phase::Roll && !fighter.turn.roll && need == RollNeed::Required;
        const bool open = !fighter.turn.roll && (fight.phase != Phase::Resolve || need == RollNeed::Required);
        const std::string name = possessive(view.nameOf(fighter)) + " roll";
        held = held || owed;
        // Only the GM closes the declarations, so a player's dice wait for that.
        list.add({"fight.roll", seat.id, fight.round}, name, with<CombatDraft>(takeRoll, seat.id))
            .rolls()
            .row(seat.id)
            .due(owed   ? Due::Now
                 : open ? Due::Later
                        : Due::No)
            .by(open && fight.phase != Phase::Declare ? playerOf(list.campaign(), seat.id) : std::nullopt)
            .needs(seat.id)
            .undo(name);
    }
    if (!held) {
        list.add("fight.proceed",
                 fight.phase == Phase::Declare && fight.round > 1 && !enemyStands(view)
                     ? "Play another round, though no enemy is standing"
                 : fight.phase == Phase::Declare ? "Close the declarations, and roll for the enemy"
                 : fight.phase == Phase::Roll    ? "Pass over the optional rolls"
                 : fight.queue.empty()           ? "End the round"
                                                 : "Apply the next set",
                 proceedCommand(list.campaign()))
            .row(row)
            .due();
    }
    if (!stopped) {
        list.add("fight.skip_rounds", "Skip until someone is loaded", skipUntilLoaded);
    }
    if (!stopped && fight.phase == Phase::Resolve && !fight.queue.empty()) {
        addNextSet(list, view);
    }
}

void addFights(const MoveList& list, const std::optional<CombatView>& view) {
    if (view) {
        list.add("fight.end", "End this fight", inCampaign("end this fight", closeFight));
        list.add("fight.put_aside", "Put it aside for later",
                 [](const CombatDraft& draft) { draft.combat.current.reset(); });
        list.add("fight.name", "Rename…",
                 [](const Arguments& given) {
                     return [name = given.get<std::string>()](const CombatDraft& draft) {
                         draft.fight().name = name;
                     };
                 })
            .asking({{"The fight’s name", view->fight.name, 1}})
            .undo("rename the fight");
        addGrounds(list.section(), *view);
    }
    const MoveList others = list.section();
    others.add("fight.start", view ? "Prepare another fight" : "Start a fight",
               [](const CombatDraft& draft) { startFight(draft, FightId::random()); });
    for (const Fight& fight : list.campaign().combat->fights) {
        if (fight.id != list.campaign().combat->current) {
            others.add({"fight.take_up", fight.id}, "Take up " + fight.name, with(takeUpFight, fight.id))
                .undo("take up a fight");
        }
    }
}

} // namespace

void fightMoves(const MovesWanted& wanted) {
    const auto view = combatOf(wanted.campaign);
    if (const auto list = wanted.about()) {
        if (view) {
            addRound(*list, *view);
        }
        addFights(list->named("fight.whole"), view);
    }
    if (!view) {
        return;
    }
    if (const auto list = wanted.about("newcomers")) {
        addNewcomers(*list, *view);
    }
    if (const auto list = wanted.about("men")) {
        addOrders(*list, *view);
    }
    for (const Fighter& fighter : view->fight.fighters) {
        if (const auto list = wanted.about(fighter.id)) {
            addDeclarations(*list, *view, fighter);
            addFighterRulings(*list, *view, fighter);
        }
    }
}

} // namespace hmr
