#include "rules/combat/marching.h"

#include "core/lookup.h"
#include "rules/combat/declaring.h"
#include "rules/combat/overrides.h"
#include "rules/combat/round.h"
#include "rules/combat/survey.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

namespace hmr {

namespace {

void escapeIfClear(const CombatDraft& draft, Fighter& fighter) {
    const CombatView view = draft.view();
    if (fighter.actions.empty() || fighter.actions.front().kind != Action::Kind::Flee ||
        !view.standing(fighter)) {
        return;
    }
    const Fighter* foe = nearestFoe(view, fighter);
    if (foe == nullptr || view.yardsBetween(fighter, foe->id) >= draft.rules.movement.escape) {
        fighter.quit = Quit::Fled;
        draft.say("combat.escapes", {fighter.id}, {.origin = Origin::Ours});
    }
}

} // namespace

void marchTo(const CombatDraft& draft, Fighter& fighter, Point place) {
    const int yards = yardsBetween(std::exchange(fighter.position, place), place);
    if (yards == 0) {
        return;
    }
    fighter.turn.moved = true;
    fighter.cover.clear();
    if (draft.context.listening()) {
        draft.say("combat.marches", {fighter.id},
                  {.numbers = {{"yards", yards}},
                   .sums = {{"pace", paceOf(draft.view(), fighter)}},
                   .origin = Origin::Ours});
    }
}

void marchTheRest(const CombatDraft& draft) {
    const CombatView view = draft.view();
    for (const bool following : {false, true}) {
        for (Fighter& fighter : draft.fight().fighters) {
            const auto going = std::ranges::find_if(fighter.actions, &Action::travels);
            const bool goes = going != fighter.actions.end();
            const bool follows = !goes || (going->kind == Action::Kind::Move && !going->to);
            // A move that is one of several actions needs a set.
            if (follows != following || (goes && fighter.actions.size() > 1)) {
                continue;
            }
            if (const auto place = destinationOf(view, fighter)) {
                marchTo(draft, fighter, *place);
            }
        }
    }
    for (Fighter& fighter : draft.fight().fighters) {
        escapeIfClear(draft, fighter);
    }
}

void surrender(const CombatDraft& draft, FighterId who) {
    const CombatView view = draft.view();
    if (!view.standing(view.fighter(who))) {
        throw Refusal(view.nameOf(view.fighter(who)) + " is out of the fight already.");
    }
    declare(draft, who, std::nullopt, false);
    draft.fighter(who).quit = Quit::Surrendered;
    draft.say("combat.surrenders", {who}, {.origin = Origin::Ours});
    for (Fighter& other : draft.fight().fighters) {
        const bool atHim = std::ranges::any_of(other.actions, [&](const Action& action) {
            return action.target == who && (view.attacks(other, action) || action.kind == Action::Kind::Aim);
        });
        if (atHim && view.fight.phase == Phase::Declare) {
            other.actions = carriedOver(view, other);
        }
    }
}

void giveOrder(const CombatDraft& draft, const std::vector<FighterId>& men, const Action& order,
               bool shooting, const std::vector<Point>& points) {
    const CombatView view = draft.view();
    std::string excuse = "Pick the men first.";
    bool obeyed = false;
    for (std::size_t index = 0; index < men.size(); ++index) {
        const Fighter& fighter = view.fighter(men[index]);
        Action action = order;
        action.target = order.target ? order.target : usualTarget(view, fighter);
        if (index < points.size()) {
            action.to = withinBounds(points[index]);
        }
        if (order.kind == Action::Kind::Load) {
            action.arm = emptyArmOf(view, fighter);
        } else if (!order.travels()) {
            action.arm = shooting ? firearmOf(view, fighter) : meleeArmOf(view, fighter);
            action.spread = fighter.mob && !order.target;
        }
        auto why = whyImpossible(view, fighter, action);
        if (shooting && !action.arm) {
            why = view.nameOf(fighter) + " has no firearm.";
        } else if (order.target && view.fighter(*order.target).camp == fighter.camp) {
            why = view.nameOf(view.fighter(*order.target)) + " is on their own side.";
        }
        if (why) {
            excuse = *why;
        } else {
            declare(draft, fighter.id, action, false);
            obeyed = true;
        }
    }
    if (!obeyed) {
        throw Refusal(excuse);
    }
}

void entrench(const CombatDraft& draft, const FeatureKindId& kind, int yards) {
    constexpr int gap = 3;
    constexpr int overhang = 8;
    // They stand as far back as a man can who still fires over it, so that the map shows it.
    const int line = yards - draft.rules.movement.closeBehind;
    std::vector<FighterId> men;
    for (const Fighter& fighter : draft.fight().fighters) {
        if (fighter.camp == Camp::Theirs && !fighter.hidden && draft.view().standing(fighter)) {
            men.push_back(fighter.id);
        }
    }
    if (men.empty()) {
        throw Refusal("No enemy is in sight. Add some first.");
    }
    const int half = (countOf(men) - 1) * gap / 2;
    std::vector<Point> points;
    points.reserve(men.size());
    for (int place = 0; place < countOf(men); ++place) {
        points.push_back({yards, place * gap - half});
    }
    placeMen(draft, men, points);
    draft.fight().ground.edit([&](Ground& ground) {
        ground.features.push_back({kind, {{line, -half - overhang}, {line, half + overhang}}});
        requireRoom(ground.features);
    });
}

} // namespace hmr
