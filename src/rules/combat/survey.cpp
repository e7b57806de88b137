#include "rules/combat/survey.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/combat/damage.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/dice/series.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <utility>

namespace hmr {

namespace {

enum class Screening { None, Part, Whole };

Screening screeningBy(const Feature& feature, const FeatureKind& kind, Point from, Point to,
                      int closeBehind) {
    if (kind.area()) {
        const bool shooterInside = encloses(feature.points, from);
        if (encloses(feature.points, to)) {
            return shooterInside && kind.solid ? Screening::None : Screening::Part;
        }
        if (shooterInside) {
            return Screening::None;
        }
    }
    const bool between = std::ranges::any_of(
        crossingsOf(feature.points, kind.area(), from, to),
        [&](const Crossing& crossing) { return kind.solid || crossing.offset > closeBehind; });
    return !between ? Screening::None : kind.solid && !feature.hides ? Screening::Whole : Screening::Part;
}

bool atHand(const Feature& feature, const FeatureKind& kind, Point place, int closeBehind) {
    return (kind.area() && encloses(feature.points, place)) ||
           yardsBetween(nearestOn(feature.points, kind.area(), place), place) <= closeBehind;
}

/// The tables name a man's locations. A creature has hidden whatever of it is at the same heights.
std::vector<LocationId> partsHidden(const CombatView& view, const Fighter& target,
                                    const std::vector<LocationId>& named, bool whole = false) {
    std::vector<LocationId> parts;
    for (const LocationInfo& location : view.bodyOf(target.id)) {
        if (whole || contains(named, locationAt(location.heights.front(), view.characters.body).id)) {
            parts.push_back(location.id);
        }
    }
    return parts;
}

std::string partsInWords(const std::vector<LocationInfo>& body, const std::vector<LocationId>& hidden) {
    std::vector<std::string> names;
    for (const LocationInfo& location : body) {
        if (contains(hidden, location.id)) {
            names.push_back(location.part.name);
        }
    }
    if (names.size() == body.size()) {
        return "all of him";
    }
    std::string text = fmt::format("the {}", fmt::join(names, ", "));
    text = replaced(replaced(text, "left leg, right leg", "legs"), "left arm, right arm", "arms");
    const auto last = text.rfind(", ");
    return last == std::string::npos ? text : text.replace(last, 2, " and ");
}

/// Returns the attack spell that he has declared, or null.
const Spell* attackSpellOf(const CombatView& view, const Fighter& fighter) {
    const auto cast = std::ranges::find_if(
        fighter.actions, [&](const Action& action) { return action.spell && view.attacks(fighter, action); });
    return cast == fighter.actions.end() ? nullptr : view.spellOf(fighter, *cast);
}

} // namespace

RangeBand bandOf(const WeaponInfo& weapon, int yards, const CombatRules& rules) {
    if (!weapon.yards) {
        return yards <= rules.movement.reach ? RangeBand::Reach : RangeBand::Out;
    }
    return yards <= weapon.yards->close    ? RangeBand::Close
           : yards <= weapon.yards->normal ? RangeBand::Normal
           : yards <= weapon.yards->most   ? RangeBand::Long
                                           : RangeBand::Out;
}

std::string_view nameOf(RangeBand band) {
    constexpr std::array names{"in reach", "close", "normal", "long", "out of range", "any range"};
    return names.at(static_cast<std::size_t>(band));
}

std::optional<ArmId> armInHand(const CombatView& view, const Fighter& fighter) {
    for (const Action& action : fighter.actions) {
        if (action.strikes() || action.arm) {
            return action.arm;
        }
    }
    if (attackSpellOf(view, fighter) != nullptr) {
        return std::nullopt;
    }
    const auto gun = firearmOf(view, fighter);
    return gun ? gun : meleeArmOf(view, fighter);
}

const Fighter* nearestFoe(const CombatView& view, const Fighter& fighter) {
    const auto foes = view.foesOf(fighter);
    const auto nearest = std::ranges::min_element(
        foes, {}, [&](const Fighter* foe) { return yardsBetween(fighter.position, foe->position); });
    return nearest == foes.end() ? nullptr : *nearest;
}

std::optional<Range> rangeOf(const CombatView& view, const Fighter& fighter) {
    const auto aimed =
        std::ranges::find_if(fighter.actions, [](const Action& action) { return action.target.has_value(); });
    const Fighter* other =
        aimed == fighter.actions.end() ? nearestFoe(view, fighter) : &view.fighter(*aimed->target);
    if (other == nullptr) {
        return std::nullopt;
    }
    const int yards = yardsBetween(fighter.position, other->position);
    if (attackSpellOf(view, fighter) != nullptr) {
        return Range{other->id, yards, RangeBand::Any};
    }
    const bool reaches = aimed != fighter.actions.end() &&
                         (aimed->kind == Action::Kind::Charge || isMelee(view, fighter, *aimed)) &&
                         !closing(view, fighter, *aimed);
    return Range{other->id, yards,
                 reaches ? RangeBand::Reach
                         : bandOf(view.weaponOf(fighter, armInHand(view, fighter)), yards, view.rules)};
}

std::vector<Shelter> featuresBetween(const CombatView& view, Point from, const Fighter& target, Point at,
                                     Sought sought) {
    std::vector<Shelter> cover;
    for (const Feature& feature : view.fight.ground->features) {
        const FeatureKind& kind = byId(view.rules.features, feature.kind);
        const std::vector<LocationId>& hides = feature.hides ? *feature.hides : kind.hides;
        const Screening screening =
            hides.empty() && !kind.solid
                ? Screening::None
                : screeningBy(feature, kind, from, at, view.rules.movement.closeBehind);
        if (screening == Screening::None ||
            (sought == Sought::AtHand && !atHand(feature, kind, at, view.rules.movement.closeBehind))) {
            continue;
        }
        Shelter shelter{"the " + lowered(kind.name),
                        partsHidden(view, target, hides, screening == Screening::Whole),
                        feature.hides ? Origin::Gm : Origin::Ours};
        if (!shelter.hides.empty() && !contains(cover, shelter)) {
            cover.push_back(std::move(shelter));
        }
    }
    return cover;
}

std::vector<Shelter> coverBetween(const CombatView& view, const Fighter& attacker, const Fighter& target,
                                  bool shot) {
    std::vector<Shelter> cover;
    if (shot && !target.exposed) {
        cover = featuresBetween(view, attacker.position, target, target.position);
        if (!target.mounted && !target.actions.empty() &&
            target.actions.front().kind == Action::Kind::TakeCover) {
            const CombatRules::Movement& figures = view.rules.movement;
            const bool flat =
                featuresBetween(view, attacker.position, target, target.position, Sought::AtHand).empty();
            Shelter down{flat ? "lying flat" : "keeping down",
                         partsHidden(view, target, flat ? figures.lyingHides : figures.crouchingHides)};
            if (!down.hides.empty()) {
                cover.push_back(std::move(down));
            }
        }
    }
    if (!target.cover.empty()) {
        cover.push_back({"his cover", target.cover, Origin::Gm});
    }
    return cover;
}

const Shelter* shelterAt(const std::vector<Shelter>& cover, const LocationId& location) {
    const auto found = std::ranges::find_if(
        cover, [&](const Shelter& shelter) { return contains(shelter.hides, location); });
    return found == cover.end() ? nullptr : &*found;
}

std::string describe(const CombatView& view, const Fighter& target, const std::vector<Shelter>& cover) {
    std::vector<std::string> parts;
    for (const Shelter& shelter : cover) {
        parts.push_back(shelter.name + " hides " + partsInWords(view.bodyOf(target.id), shelter.hides));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

double chanceToHit(const CombatView& view, const Fighter& fighter, const std::optional<ArmId>& arm,
                   const Fighter& target) {
    Fighter attacker = fighter;
    const Spell* spell = arm ? nullptr : attackSpellOf(view, fighter);
    if (spell == nullptr && std::ranges::none_of(attacker.actions, [&](const Action& action) {
            return action.strikes() && action.arm == arm;
        })) {
        attacker.actions = {{.kind = Action::Kind::Attack, .arm = arm}};
    }
    if (fighter.actions.empty() || fighter.actions.front().target != target.id) {
        attacker.roundsAimed = 0;
    }
    for (Action& action : attacker.actions) {
        action.target = target.id;
    }
    const WeaponInfo& weapon = view.weaponOf(fighter, arm);
    if (weapon.yards ? yardsBetween(fighter.position, target.position) > weapon.yards->most
                     : spell == nullptr && !strikingPlace(view, attacker, target)) {
        return 0;
    }
    const Pool pool = poolOf(view, attacker);
    const std::vector<Shelter> cover = coverBetween(view, attacker, target, weapon.yards || spell != nullptr);
    const int dice = pool.loose();
    Series misses = Series::one();
    for (int face = 1; face <= dieFaces; ++face) {
        const int width = target.mob && face < target.mob->threat ? std::max(2, target.mob->threat) : 2;
        const bool useless = shelterAt(cover, locationAt(face, view.bodyOf(target.id)).id) != nullptr ||
                             (spell != nullptr && face < spell->intensity.value_or(1)) ||
                             (fighter.mob && width > view.rules.mobs.widestSet);
        const int given = static_cast<int>(std::ranges::count(pool.fixed, face)) + pool.settable();
        if (!useless && given >= width) {
            return 1;
        }
        Series next;
        next.addFace(misses, 0, useless ? dice : width - 1 - given, dice);
        misses = next;
    }
    const double chance = 1 - misses.chanceWith(dice);
    // Rounding would otherwise leave a trace of a chance where there is none.
    return chance < 1e-9 ? 0 : chance;
}

} // namespace hmr
