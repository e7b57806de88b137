#include "core/text.h"
#include "rules/character/arms.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/play/seated.h"
#include "rules/skirmish/bout.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/rulings.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

/// Lists what one man of a skirmish may do, and the GM's rulings on him.
struct Skirmishing {
    using Kind = Intent::Kind;

    const SkirmishView& view;
    const Skirmisher& man;
    const CharacterId who = man.id;

    Added intent(const MoveList& list, const Named& named, const std::string& text,
                 const Intent& intent) const {
        Skirmisher trying = man;
        trying.intent = intent;
        const auto objection = objectionTo(view, trying, intent);
        const std::string dice =
            intent.kind == Kind::Wait ? "" : ", " + textOf(poolOf(view, trying, Duty::Act));
        return list
            .add(named, text + dice + (objection ? " (" + *objection + ")" : ""),
                 with<SkirmishDraft>(declare, who, intent))
            .objectingIf(objection && intent != man.intent, text + ": " + objection.value_or("") + ".")
            .ticked(man.intent == intent)
            .undo(possessive(view.nameOf(who)) + " declaration");
    }

    void weapons(const MoveList& outer) const {
        const MoveList list = outer.section("Weapon");
        for (const WeaponId& id : weaponsOf(view.roster.at(who), view.combat)) {
            const WeaponInfo& weapon = byId(view.characters.weapons, id);
            list.add({"skirmish.weapon", id},
                     fmt::format("{}, {}{}", weapon.name,
                                 textOf(weaponPool(view.roster.at(who), weapon, view.characters)),
                                 weapon.yards ? "" : ", at close quarters"),
                     with(setWeapon, who, id))
                .ticked(man.weapon == id)
                .undo("change weapons");
        }
    }

    void obstacle(const MoveList& list) const {
        const Character& character = view.roster.at(who);
        const Obstacle before =
            man.intent.obstacle.value_or(Obstacle{.skill = {view.rules.crossing.front(), {}},
                                                  .whom = who,
                                                  .gain = view.rules.obstacleDice,
                                                  .loss = view.rules.obstacleDice});
        std::vector<SkillRef> skills;
        for (const Stat stat : allStats) {
            std::ranges::copy(listedSkills(character, stat, view.characters), std::back_inserter(skills));
        }
        std::ranges::sort(skills, {}, [&](const SkillRef& each) { return nameOf(each, view.characters); });
        Field skill{"Skill", 0};
        for (const SkillRef& each : skills) {
            skill.preset = each == before.skill ? countOf(skill.options) : skill.preset;
            skill.options.push_back(nameOf(each, view.characters) + ", " +
                                    textOf(sheetPool(character, each, view.characters)));
        }
        Pick<CharacterId> whom("At stake next round for", "Nobody");
        for (const Skirmisher& each : view.skirmish.men) {
            whom.offer(each.id, view.nameOf(each.id), each.id == before.whom);
        }
        const int usual = view.difficulty();
        list.add("skirmish.obstacle", "An obstacle…",
                 [=, id = who](const Arguments& given) {
                     const Obstacle agreed{.skill = skills.at(given.get<int>(1)),
                                           .difficulty = given.get<int>(2) == usual
                                                             ? std::nullopt
                                                             : std::optional(given.get<int>(2)),
                                           .whom = whom.ids.at(given.get<int>(3)),
                                           .gain = given.get<int>(4),
                                           .loss = given.get<int>(5),
                                           .revives = given.get<int>(6) == 1,
                                           .stakes = given.get<std::string>()};
                     return with<SkirmishDraft>(declare, id,
                                                Intent{.kind = Kind::Obstacle, .obstacle = agreed});
                 })
            .asking(
                {{"What he tries", before.stakes},
                 skill,
                 {"Difficulty", before.difficulty.value_or(usual), 1, std::max(usual, dieFaces), {}, true},
                 whom.field,
                 {"Dice won", before.gain, 0, dieFaces, {}, true},
                 {"Dice lost", before.loss, 0, dieFaces, {}, true},
                 {.name = "Success also brings him round from Collapse",
                  .preset = before.revives ? 1 : 0,
                  .yesOrNo = true}})
            .aside("He tries this in place of fighting, and the enemy does not roll against him.")
            .by({})
            .undo(possessive(view.nameOf(who)) + " declaration");
    }

    void takingOver(const MoveList& outer) const {
        const MoveList list = outer.section("Take half of a comrade’s enemy");
        std::vector<const Skirmisher*> pressed;
        for (const Skirmisher& other : view.skirmish.men) {
            if (other.id != who && diceTakenOver(man, other) > 0) {
                pressed.push_back(&other);
                list.add({"skirmish.take_over", other.id},
                         fmt::format("{}: take {} of his {} dice", view.nameOf(other.id),
                                     diceTakenOver(man, other), other.enemyDice),
                         with(takeOver, who, other.id))
                    .rowKey(rowKeyAt(other.seat))
                    .objectingIf(man.enemyDice > 0, view.nameOf(who) + " still has his own enemy.")
                    .undo("take over a comrade’s dice");
            }
        }
        const MoveList apart = list.submenu("They are apart: crossing takes his round", 'a');
        for (const Skirmisher* other : pressed) {
            const MoveList ways = apart.submenu(view.nameOf(other->id));
            for (const SkillId& skill : view.rules.crossing) {
                const Obstacle crossing{.skill = {skill, {}}, .whom = other->id};
                intent(ways, {"skirmish.cross", other->id, skill}, nameOf(crossing.skill, view.characters),
                       {.kind = Kind::Cross, .obstacle = crossing});
            }
        }
    }

    void intents(const MoveList& list) const {
        constexpr int mostAttacks = 3;
        const MoveList fighting = list.submenu("Fight", 'f').named("skirmish.fight");
        for (int attacks = 1; attacks <= mostAttacks; ++attacks) {
            intent(fighting, {"skirmish.attack", attacks}, counted(attacks, "attack", "attacks"),
                   {.attacks = attacks})
                .digit(attacks);
        }
        intent(fighting, "skirmish.attack_steadily", "Attack and steady", {.recovers = true});
        weapons(fighting);
        intent(list, "skirmish.lead", "Lead", {.kind = Kind::Lead});
        intent(list, "skirmish.rally", "Rally", {.kind = Kind::Rally});
        intent(list, "skirmish.cover", "See to orders", {.kind = Kind::Cover});
        intent(list, "skirmish.steady", "Steady", {.kind = Kind::Recover});
        obstacle(list);
        takingOver(list.submenu("Take over a comrade’s dice", 't').named("skirmish.comrades"));
        intent(list, "skirmish.wait", "Stay out of it", {.kind = Kind::Wait});
    }

    void orders(const MoveList& outer) const {
        const int dice = view.skirmish.orderDice;
        const MoveList list =
            outer.section(dice == 0 ? "There are no order dice this round, but the GM may give some"
                                    : fmt::format("All {} order dice to", dice));
        const auto leader = dice > 0 && view.skirmish.ordersFrom
                                ? playerOf(list.campaign(), *view.skirmish.ordersFrom)
                                : std::nullopt;
        for (const Skirmisher& each : view.skirmish.men) {
            if (dice > 0 && each.id != view.skirmish.ordersFrom && view.standing(each.id)) {
                list.add({"skirmish.order", each.id},
                         fmt::format("{}, Discipline {}", view.nameOf(each.id),
                                     textOf(poolOf(view, each, Duty::Obey))),
                         with(giveOrders, each.id, dice))
                    .by(each.bout.roll || each.bout.obedience != Obedience::Unrolled ? std::nullopt : leader)
                    .rowKey(rowKeyAt(each.seat))
                    .ticked(each.orderDice == dice)
                    .undo("give the orders");
            }
        }
        const MoveList split = dice == 0 ? list.submenu("Give some", 'g') : list.submenu("Split them", 's');
        for (const Skirmisher& each : view.skirmish.men) {
            const MoveList shares = split.submenu(view.nameOf(each.id));
            for (int share = 0; view.standing(each.id) && share <= std::max(dice, dieFaces / 2); ++share) {
                shares
                    .add({"skirmish.share_orders", each.id, share}, std::to_string(share),
                         with(giveOrders, each.id, share))
                    .digit(share)
                    .ticked(each.orderDice == share);
            }
        }
    }

    void outcome(const MoveList& list) const {
        const Bout& bout = man.bout;
        const auto hit = [&](const MoveList& in, const std::string& text, HitKind kind,
                             const std::optional<LocationId>& location) {
            in.add({"skirmish.hit", kind, location}, text, with(ruleHit, who, kind, location))
                .ticked(bout.ruledHit == kind && (kind != HitKind::Wounds || bout.location == location));
        };
        hit(list, "A hit only shakes him", HitKind::Shakes, {});
        hit(list, "A hit misses him", HitKind::Misses, {});
        const MoveList places = list.submenu("A hit wounds him", 'h');
        hit(places, "Where the dice say", HitKind::Wounds, {});
        for (const LocationInfo& location : bodyOf(view.roster.at(who), view.characters)) {
            hit(places, location.part.name, HitKind::Wounds, location.id);
        }
        const MoveList contest = list.section();
        const bool fights = man.intent.kind == Kind::Fight;
        for (const auto& [ruled, text] : {std::pair{Contested::Win, fights ? "a win" : "a success"},
                                          {Contested::Tie, "a tie"},
                                          {Contested::Loss, fights ? "a loss" : "a failure"}}) {
            if (fights || ruled != Contested::Tie) {
                contest
                    .add({"skirmish.contest", ruled}, std::string("Rule it ") + text,
                         with(ruleContest, who, ruled))
                    .ticked(bout.ruledContest == ruled);
            }
        }
        if (dutyOf(view, man) == Duty::Morale) {
            contest.add("skirmish.forgo_morale", "Forgo the Morale attack", with(waiveMorale, who))
                .by(playerOf(list.campaign(), who));
        }
        for (const bool obeyed : {true, false}) {
            if (man.orderDice > 0) {
                contest.add({"skirmish.obedience", obeyed},
                            obeyed ? "Rule the order obeyed" : "Rule the order fumbled",
                            with(ruleObedience, who, obeyed));
            }
        }
    }

    void enemyDice(const MoveList& list) const {
        list.add("skirmish.enemy_roll", "Type the enemy’s dice", with(takeEnemyRoll, who))
            .undo("the enemy’s roll");
    }

    void enemy(const MoveList& list) const {
        enemyDice(list);
        list.submenu("Enemy dice", 'e')
            .numbers("skirmish.enemy_dice", {0, view.combat.mobs.mostDice}, man.enemyDice,
                     [&](int dice) { return with(setEnemyDice, who, dice); });
        const MoveList arms = list.submenu("His enemy’s weapon", 'w');
        arms.add("skirmish.enemy_weapon", "As the terms have it",
                 with(setEnemyWeapon, who, std::optional<WeaponId>()))
            .ticked(!man.enemyWeapon);
        for (const WeaponInfo& weapon : onOffer(view.characters.weapons)) {
            arms.add({"skirmish.enemy_weapon", weapon.id}, weapon.name,
                     with(setEnemyWeapon, who, std::optional(weapon.id)))
                .ticked(man.enemyWeapon == weapon.id);
        }
    }

    void pool(const MoveList& outer, const MoveList& rulings) const {
        const bool finale = view.skirmish.stage > Skirmish::Stage::Rounds && view.skirmish.commander == who;
        const Duty duty = dutyOf(view, man).value_or(finale ? Duty::Finale : Duty::Act);
        const Edge now = edgeFor(man, duty);
        const auto sized = [&](std::optional<int> dice) {
            Edge edge = now;
            edge.dice = dice;
            return with<SkirmishDraft>(setEdge, who, duty, edge);
        };
        const MoveList sizes = rulings.submenu("His pool", 'p');
        sizes.numbers("skirmish.pool", {1, view.characters.dice.mostDice}, now.dice, sized);
        sizes.add("skirmish.pool", "As the rules have it", sized({})).ticked(!now.dice);
        addEdge(outer, rollerOf(view, man, duty), [id = who, duty, now](const Roller& roller) {
            return with<SkirmishDraft>(setEdge, id, duty, withEdgeOf(roller, now));
        }).by(dutyOf(view, man) ? playerOf(outer.campaign(), who) : std::nullopt);
    }
};

} // namespace

void addSkirmisher(const MoveList& list, const SkirmishView& view, const Skirmisher& man) {
    const Skirmishing moves{view, man};
    const Skirmish::Stage stage = view.skirmish.stage;
    const auto player =
        man.bout.roll || !view.standing(man.id) ? std::nullopt : playerOf(list.campaign(), man.id);
    const MoveList rulings = list.named("rulings").section(view.nameOf(man.id));
    if (stage == Skirmish::Stage::Setup) {
        moves.weapons(rulings.by(player));
    } else if (stage == Skirmish::Stage::Rounds) {
        moves.intents(rulings.submenu("What he does", 'd').named("skirmish.declare").by(player));
        moves.outcome(rulings.named("skirmish.outcome"));
        moves.enemy(rulings.section().named("skirmish.enemy"));
        moves.orders(list.named("skirmish.orders"));
    } else {
        moves.enemyDice(rulings);
    }
    if (stage != Skirmish::Stage::Setup) {
        moves.pool(list, rulings);
        rulings.submenu("Shaken by", 's')
            .numbers("skirmish.shaken", {0, dieFaces}, view.roster.at(man.id).condition.shaken,
                     [&](int dice) { return with(setShaken, man.id, dice); });
    }
    const MoveList last = rulings.section();
    addCare(last.submenu("Wounds and care", 'c'), view.roster.at(man.id));
    last.add("skirmish.command", "Take command", with<SkirmishDraft>(appoint, man.id))
        .ticked(view.skirmish.commander == man.id);
    last.add("skirmish.leave", "Leave the skirmish", with<SkirmishDraft>(leave, man.id));
}

} // namespace hmr
