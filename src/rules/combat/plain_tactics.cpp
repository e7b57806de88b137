#include "rules/combat/plain_tactics.h"

#include "core/lookup.h"
#include "rules/combat/declaring.h"
#include "rules/combat/round.h"
#include "rules/combat/survey.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace hmr {

namespace {

/// A standing man, as those who would attack him see him.
struct Quarry {
    const Fighter* fighter = nullptr;
    /// How many have picked him this round.
    int picked = 0;
    /// How far he is from the man who is choosing.
    int yards = 0;

    /// Returns his attackers to a man, since he may be a mob.
    double crowding() const { return static_cast<double>(picked) / (fighter->mob ? fighter->mob->men : 1); }
};

bool inPlainSight(const CombatView& view, const Fighter& shooter, const Fighter& target) {
    const std::vector<Shelter> cover = coverBetween(view, shooter, target);
    return cover.empty() || std::ranges::any_of(view.bodyOf(target.id), [&](const LocationInfo& location) {
               return shelterAt(cover, location.id) == nullptr;
           });
}

Action attackOn(Quarry& quarry, const Fighter& attacker, const std::optional<ArmId>& arm) {
    ++quarry.picked;
    return {.target = quarry.fighter->id, .arm = arm, .spread = attacker.mob.has_value()};
}

std::optional<Action> plainShot(const CombatView& view, const Fighter& fighter, std::vector<Quarry>& foes) {
    for (const Arm& arm : view.armsOf(fighter)) {
        const auto& yards = view.weaponOf(fighter, arm.id).yards;
        if (!yards || fighter.loads.contains(arm.id) || whyUnready(view, fighter, arm.id)) {
            continue;
        }
        std::ranges::stable_sort(foes, {}, [&](const Quarry& foe) {
            return std::tuple(foe.yards > yards->close, foe.yards > yards->normal, foe.crowding());
        });
        for (Quarry& foe : foes) {
            if (foe.yards <= yards->most && inPlainSight(view, fighter, *foe.fighter)) {
                return attackOn(foe, fighter, arm.id);
            }
        }
    }
    return std::nullopt;
}

Action plainAction(const CombatView& view, const Fighter& fighter, std::vector<Quarry>& foes) {
    for (Quarry& foe : foes) {
        foe.yards = yardsBetween(fighter.position, foe.fighter->position);
    }
    if (const auto shot = plainShot(view, fighter, foes)) {
        return *shot;
    }
    const CombatRules::Movement& movement = view.rules.movement;
    const bool pressed = std::ranges::any_of(foes, [&](const Quarry& foe) {
        return foe.yards <= movement.reach + (foe.fighter->mounted ? movement.mounted : movement.afoot);
    });
    if (const Action load{.kind = Action::Kind::Load, .arm = emptyArmOf(view, fighter)};
        !pressed && load.arm && !whyImpossible(view, fighter, load)) {
        return load;
    }
    const int atHand = movement.reach + movement.step;
    Quarry& foe = *std::ranges::min_element(foes, {}, [&](const Quarry& each) {
        return std::tuple(std::max(each.yards, atHand), each.crowding(), each.yards);
    });
    if (pressed && foe.yards > atHand && !fighter.bayonetFixed && hasBayonet(view, fighter)) {
        return {.kind = Action::Kind::FixBayonet};
    }
    return attackOn(foe, fighter, meleeArmOf(view, fighter));
}

} // namespace

void declareByPlainTactics(const CombatDraft& draft, DiceSource& lots) {
    const CombatView view = draft.view();
    std::vector<Quarry> ours;
    std::vector<Quarry> theirs;
    for (const Fighter& fighter : view.fight.fighters) {
        if (view.standing(fighter)) {
            std::vector<Quarry>& side = fighter.camp == Camp::Ours ? ours : theirs;
            side.push_back({&fighter});
            std::swap(side.back(), side[lots.below(countOf(side))]);
        }
    }
    if (ours.empty() || theirs.empty()) {
        return;
    }
    for (const Fighter& fighter : view.fight.fighters) {
        if (!view.standing(fighter)) {
            continue;
        }
        const Action action = plainAction(view, fighter, fighter.camp == Camp::Ours ? theirs : ours);
        if (fighter.actions.size() != 1 || fighter.actions.front() != action) {
            declare(draft, fighter.id,
                    whyImpossible(view, fighter, action) ? std::nullopt : std::optional(action), false);
        }
    }
}

} // namespace hmr
