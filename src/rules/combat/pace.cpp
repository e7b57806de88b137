#include "core/lookup.h"
#include "rules/character/fitness.h"
#include "rules/combat/survey.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace hmr {

namespace {

Point middleOf(const std::vector<Point>& points) {
    Point sum;
    for (const Point point : points) {
        sum = {sum.x + point.x, sum.y + point.y};
    }
    return {sum.x / countOf(points), sum.y / countOf(points)};
}

/// Returns the nearest place within his pace at which a feature hides him from his nearest foe.
std::optional<Point> nearestShelter(const CombatView& view, const Fighter& fighter, int pace) {
    constexpr int wellIn = 2;
    const Fighter* foe = nearestFoe(view, fighter);
    const Point from = fighter.position;
    if (foe == nullptr || !featuresBetween(view, foe->position, fighter, from, Sought::AtHand).empty()) {
        return std::nullopt;
    }
    std::optional<Point> best;
    for (const Feature& feature : view.fight.ground->features) {
        const bool area = byId(view.rules.features, feature.kind).area();
        const Point edge = nearestOn(feature.points, area, from);
        const Point inward = along(edge, middleOf(feature.points), wellIn);
        for (const Point place : {along(edge, foe->position, -1), along(inward, foe->position, -1), inward}) {
            if ((!best || yardsBetween(from, place) < yardsBetween(from, *best)) &&
                advanced(view, from, place, pace) == place &&
                !featuresBetween(view, foe->position, fighter, place, Sought::AtHand).empty()) {
                best = place;
            }
        }
    }
    return best;
}

Point awayFromFoes(const CombatView& view, const Fighter& fighter, int pace) {
    const Fighter* foe = nearestFoe(view, fighter);
    const Point from = fighter.position;
    const Point ahead{from.x + (fighter.camp == Camp::Ours ? 1 : -1), from.y};
    const Point threat = foe == nullptr || foe->position == from ? ahead : foe->position;
    return advanced(view, from, along(from, threat, -pace), pace);
}

std::optional<Point> headingOf(const CombatView& view, const Fighter& fighter, const Action& action) {
    const int pace = paceOf(view, fighter).total();
    if (action.kind == Action::Kind::TakeCover) {
        return nearestShelter(view, fighter, pace);
    }
    if (action.kind == Action::Kind::Flee) {
        return awayFromFoes(view, fighter, pace);
    }
    if (action.to) {
        return advanced(view, fighter.position, *action.to, pace);
    }
    if (!action.target || view.finished(view.fighter(*action.target)) ||
        view.yardsBetween(fighter, *action.target) <= view.rules.movement.reach) {
        return std::nullopt;
    }
    // A man who has rolled to strike has only a step left, unless he is charging.
    const bool running = action.kind == Action::Kind::Move || charging(fighter) ||
                         (!fighter.turn.roll && (fighter.actions.size() == 1 || onlyClosing(view, fighter)));
    return advanced(view, fighter.position, view.fighter(*action.target).position,
                    running ? pace : std::min(pace, view.rules.movement.step), 1);
}

} // namespace

Explained paceOf(const CombatView& view, const Fighter& fighter) {
    const CombatRules::Movement& figures = view.rules.movement;
    Explained pace;
    if (fighter.mounted) {
        pace.add("on a horse", figures.mounted, Origin::Ours);
        return pace;
    }
    pace.add("on foot", figures.afoot, Origin::Ours);
    if (const Character* man = view.characterOf(fighter)) {
        for (const LocationInfo* leg : uselessLegs(*man, view.characters)) {
            pace.add("useless " + leg->part.name, -std::min(figures.badLeg, pace.total()), Origin::Ours);
        }
    }
    return pace;
}

Point advanced(const CombatView& view, Point from, Point goal, int yards, int shortBy) {
    std::vector<std::pair<double, int>> obstacles;
    for (const Feature& feature : view.fight.ground->features) {
        const FeatureKind& kind = byId(view.rules.features, feature.kind);
        if (kind.crossing == 0) {
            continue;
        }
        for (const Crossing& crossing : crossingsOf(feature.points, kind.area(), from, goal)) {
            if (crossing.yards > 0) {
                obstacles.emplace_back(crossing.yards, kind.crossing);
            }
        }
    }
    std::ranges::sort(obstacles);
    for (const auto& [at, cost] : obstacles) {
        // Whoever comes to an obstacle with a yard to spare gets across it, so that nobody is stuck for ever.
        if (at < yards) {
            yards = std::max(static_cast<int>(at) + 1, yards - cost);
        }
    }
    const int distance = yardsBetween(from, goal);
    if (shortBy == 0 && distance <= yards) {
        return goal;
    }
    int gone = std::max(0, std::min(yards, distance - shortBy));
    while (yardsBetween(from, along(from, goal, gone)) > yards) {
        --gone;
    }
    return along(from, goal, gone);
}

bool charging(const Fighter& fighter) {
    return std::ranges::count(fighter.actions, Action::Kind::Charge, &Action::kind) > 0;
}

bool isMelee(const CombatView& view, const Fighter& fighter, const Action& action) {
    return action.strikes() && !view.weaponOf(fighter, action.arm).yards;
}

std::optional<Point> strikingPlace(const CombatView& view, const Fighter& fighter, const Fighter& target) {
    const CombatRules::Movement& figures = view.rules.movement;
    if (yardsBetween(fighter.position, target.position) <= figures.reach) {
        return fighter.position;
    }
    if (fighter.turn.moved) {
        return std::nullopt;
    }
    const int pace = paceOf(view, fighter).total();
    const Point place = advanced(view, fighter.position, target.position,
                                 charging(fighter) ? pace : std::min(pace, figures.step), 1);
    return yardsBetween(place, target.position) <= figures.reach ? std::optional(place) : std::nullopt;
}

bool closing(const CombatView& view, const Fighter& fighter, const Action& action) {
    return action.target && (action.kind == Action::Kind::Charge || isMelee(view, fighter, action)) &&
           !strikingPlace(view, fighter, view.fighter(*action.target));
}

bool onlyClosing(const CombatView& view, const Fighter& fighter) {
    return !fighter.turn.roll && !fighter.actions.empty() &&
           std::ranges::all_of(fighter.actions,
                               [&](const Action& action) { return closing(view, fighter, action); });
}

std::optional<Point> destinationOf(const CombatView& view, const Fighter& fighter) {
    auto action = std::ranges::find_if(fighter.actions, &Action::travels);
    if (action == fighter.actions.end()) {
        action = std::ranges::find_if(fighter.actions,
                                      [&](const Action& each) { return isMelee(view, fighter, each); });
    }
    if (action == fighter.actions.end() || fighter.turn.moved || !view.standing(fighter)) {
        return std::nullopt;
    }
    const auto place = headingOf(view, fighter, *action);
    return place == fighter.position ? std::nullopt : place;
}

} // namespace hmr
