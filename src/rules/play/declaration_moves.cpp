#include "core/text.h"
#include "rules/character/skills.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/marching.h"
#include "rules/combat/round.h"
#include "rules/play/seated.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

/// Lists what one fighter may declare.
struct Declaring {
    using Kind = Action::Kind;

    const CombatView& view;
    const Fighter& fighter;
    /// If true, each action is added to those that he has.
    bool also = false;

    Added add(const MoveList& list, const char* name, const std::string& label, const Action& action) const {
        const SkillRef skill = action.skill.value_or(SkillRef{});
        // A target that is only kept for later may be one whom his player cannot see.
        const bool kept = action.travels() || action.defends() || action.kind == Kind::Load ||
                          action.kind == Kind::FixBayonet;
        return list
            .add({also ? "fight.also" : name, action.kind, action.arm, kept ? std::nullopt : action.target,
                  action.spread, action.spell, skill.skill, skill.speciality},
                 label, with<CombatDraft>(declare, fighter.id, std::optional(action), also))
            .undo(possessive(view.nameOf(fighter)) + " declaration");
    }

    /// The action keeps his usual target for later.
    void simple(const MoveList& list, const char* name, const std::string& label, char key, Kind kind) const {
        add(list, name, label,
            {.kind = kind,
             .target = usualTarget(view, fighter),
             .arm = kind == Kind::Load ? emptyArmOf(view, fighter) : std::nullopt})
            .key(key);
    }

    /// A player's view has the wounds of the party alone.
    bool surelyUnhurt(const Fighter& other) const {
        const Character* man = view.characterOf(other);
        return man != nullptr && man->role == Role::Party && man->wounds.empty() && view.standing(other);
    }

    /// A likely target is listed first.
    bool isLikely(const Fighter& other, Kind kind) const {
        const bool friendly = other.camp == fighter.camp;
        return kind == Kind::Heal     ? friendly && !surelyUnhurt(other)
               : kind == Kind::Revive ? friendly && !view.standing(other)
                                      : !friendly;
    }

    void targets(const MoveList& outer, const char* name, Action action) const {
        const bool friendly = action.kind == Kind::Heal || action.kind == Kind::Revive;
        const auto usual = friendly ? std::nullopt : usualTarget(view, fighter);
        const WeaponInfo& weapon = view.weaponOf(fighter, action.arm);
        const bool armed = action.strikes() || action.kind == Kind::Aim || action.kind == Kind::Charge;
        const MoveList list = outer.section(armed ? weapon.name : "Whom");
        if (fighter.mob && action.strikes()) {
            add(list, name, "All in turn",
                {.kind = action.kind, .target = usual, .arm = action.arm, .spread = true})
                .rowKey('*');
        }
        const std::vector<Seat> seats = seatsAt(list.campaign(), Game::Fight);
        for (const bool likely : {true, false}) {
            const MoveList side = likely ? list : list.section().named("fight.unlikely");
            for (const Seat& seat : seats) {
                const Fighter& other = view.fighter(seat.id);
                action.target = other.id;
                // A shot out of range is listed, so that choosing it can say why it will not do.
                if (isLikely(other, action.kind) != likely || view.finished(other) ||
                    (other.id == fighter.id && action.kind != Kind::Heal) ||
                    (!weapon.yards && !action.strikes() && whyImpossible(view, fighter, action))) {
                    continue;
                }
                const std::string note =
                    !view.standing(other) ? " (down)"
                    : friendly            ? (surelyUnhurt(other) ? " (unhurt)" : "")
                    : armed ? ", " + counted(view.yardsBetween(fighter, other.id), "yard", "yards")
                            : "";
                add(side, name, view.nameOf(other) + note, action).rowKey(seat.key).usual(other.id == usual);
            }
        }
    }

    void weapons(const MoveList& list, const char* name, Kind kind) const {
        std::vector<std::optional<ArmId>> arms;
        std::ranges::transform(view.armsOf(fighter), std::back_inserter(arms), &Arm::id);
        arms.emplace_back();
        for (const auto& arm : arms) {
            targets(list.submenu(view.weaponOf(fighter, arm).name +
                                 (whyUnready(view, fighter, arm) ? " (not ready)" : "")),
                    name, {.kind = kind, .arm = arm});
        }
    }

    /// Uses the weapon that he would reach for. If he cannot, the one move that is listed says why.
    void quickly(const MoveList& list, const char* name, Kind kind, std::optional<ArmId> arm,
                 bool shooting) const {
        if (shooting && !arm) {
            list.add(name, "Fire", [who = view.nameOf(fighter)](const CombatDraft&) {
                throw Refusal(who + " has no firearm.");
            });
        } else if (!view.standing(fighter) || whyUnready(view, fighter, arm)) {
            add(list, name, "Attack", {.kind = kind, .arm = arm});
        } else {
            targets(list, name, {.kind = kind, .arm = arm});
        }
    }

    void skills(const MoveList& list, const Character& character) const {
        for (const Spell& spell : character.magic->spells) {
            const Action cast{.kind = Kind::Skill, .spell = spell.id};
            if (attacksWith(spell)) {
                targets(list.submenu("Cast " + titleOf(spell)), "fight.cast", cast);
            } else {
                add(list, "fight.cast", "Cast " + titleOf(spell), cast);
            }
        }
        const MoveList any = list.submenu("Any skill", 's');
        for (const Stat stat : allStats) {
            const MoveList group = any.submenu(std::string(nameOf(stat)));
            for (const SkillRef& skill : listedSkills(character, stat, view.characters)) {
                add(group, "fight.skill", nameOf(skill, view.characters),
                    {.kind = Kind::Skill, .skill = skill});
            }
        }
    }

    void movements(const MoveList& list) const {
        list.add("fight.move_to", "Move to…",
                 [id = fighter.id, target = usualTarget(view, fighter)](const Arguments& given) {
                     const Action move{.kind = Kind::Move,
                                       .target = target,
                                       .to = Point{given.get<int>(0), given.get<int>(1)}};
                     return with<CombatDraft>(declare, id, std::optional(move), false);
                 })
            .asking({{"Yards east (less is west)", fighter.position.x, -mostYards, mostYards},
                     {"Yards south (less is north)", fighter.position.y, -mostYards, mostYards, {}, true}})
            .key('o')
            .undo(possessive(view.nameOf(fighter)) + " declaration");
        targets(list.submenu("Charge", 'h'), "fight.charge",
                {.kind = Kind::Charge, .arm = meleeArmOf(view, fighter)});
        simple(list, "fight.take_cover", "Take cover", 'a', Kind::TakeCover);
        simple(list, "fight.flee", "Flee", 'e', Kind::Flee);
        list.add("fight.surrender", "Surrender", with(surrender, fighter.id))
            .key('u')
            .undo(possessive(view.nameOf(fighter)) + " surrender");
    }

    void everything(const MoveList& list) const {
        weapons(list.submenu("Attack with", 'w'), "fight.attack", Kind::Attack);
        simple(list, "fight.dodge", "Dodge", 'd', Kind::Dodge);
        simple(list, "fight.parry", "Parry", 'p', Kind::Parry);
        simple(list, "fight.move", "Move", 'v', Kind::Move);
        if (!also) {
            movements(list);
            simple(list, "fight.load", "Load", 'l', Kind::Load);
            simple(list, "fight.bayonet", fighter.bayonetFixed ? "Unfix bayonet" : "Fix bayonet", 'x',
                   Kind::FixBayonet);
            weapons(list.submenu("Aim", 'i'), "fight.aim_with", Kind::Aim);
        }
        weapons(list.submenu(fmt::format("Display Kill (−{}d)", view.rules.displayKillPenalty), 'k'),
                "fight.display_kill", Kind::DisplayKill);
        targets(list.submenu("Threaten", 't'), "fight.threaten", {.kind = Kind::Threaten});
        targets(list.submenu("Give Healing", 'g'), "fight.heal", {.kind = Kind::Heal});
        targets(list.submenu("Revive", 'r'), "fight.revive", {.kind = Kind::Revive});
        if (const Character* character = view.characterOf(fighter)) {
            skills(list, *character);
        }
    }

    void circumstances(const MoveList& list) const {
        const auto set = [&](const MoveList& in, const Named& named, const std::string& label,
                             const Edge& edge) {
            return in.add(named, label, with<CombatDraft>(setEdge, fighter.id, edge))
                .undo("change an attack");
        };
        Edge edge = fighter.edge;
        const MoveList called =
            list.submenu(fmt::format("Called shot (−{}d)", view.characters.dice.calledShotPenalty), 'c');
        edge.calledFace.reset();
        set(called, "fight.call", "None", edge).ticked(!fighter.edge.calledFace);
        const auto attack = std::ranges::find_if(
            fighter.actions, [](const Action& action) { return action.target.has_value(); });
        for (const LocationInfo& location :
             attack == fighter.actions.end() ? view.characters.body : view.bodyOf(*attack->target)) {
            edge.calledFace = location.heights.back();
            set(called, {"fight.call", location.id}, location.part.name, edge).ticked(edge == fighter.edge);
        }
        edge = fighter.edge;
        edge.fromBehind = !edge.fromBehind;
        set(list.by({}), "fight.from_behind", "From behind", edge).ticked(fighter.edge.fromBehind);
    }
};

} // namespace

void addDeclarations(const MoveList& list, const CombatView& view, const Fighter& fighter) {
    const auto player = playerOf(list.campaign(), fighter.id);
    // A declaration after the dice are out is the GM's ruling.
    const MoveList his = list.by(view.fight.phase == Phase::Declare ? player : std::nullopt);
    const Declaring declaring{view, fighter};
    const auto gun = firearmOf(view, fighter);
    declaring.quickly(his, "fight.fire", Action::Kind::Attack, gun, true);
    declaring.quickly(his, "fight.melee", Action::Kind::Attack, meleeArmOf(view, fighter), false);
    declaring.quickly(his, "fight.aim", Action::Kind::Aim, gun ? gun : meleeArmOf(view, fighter), true);

    const MoveList all = his.named("fight.declare").section(view.nameOf(fighter));
    declaring.everything(all);
    all.add("fight.wait", "Nothing", with<CombatDraft>(declare, fighter.id, std::optional<Action>(), false))
        .key('n')
        .undo(possessive(view.nameOf(fighter)) + " declaration");
    declaring.circumstances(all.section());
    Declaring{view, fighter, true}.everything(
        his.section(fmt::format("And also, at −{}d", view.characters.dice.extraActionPenalty)));

    addEdge(list, rollerOf(view, fighter), [id = fighter.id, edge = fighter.edge](const Roller& roller) {
        return with<CombatDraft>(setEdge, id, withEdgeOf(roller, edge));
    }).by(fighter.turn.roll ? std::nullopt : player);
}

} // namespace hmr
