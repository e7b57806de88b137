#pragma once

#include "core/explained.h"
#include "rules/combat/combat_view.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Questions about men on the ground: range, cover and pace. None of them changes anything.

namespace hmr {

/// A firearm's range is `Close`, `Normal`, `Long` or `Out`. Any other weapon's is `Reach` or `Out`,
/// and a spell's is `Any`.
enum class RangeBand { Reach, Close, Normal, Long, Out, Any };

RangeBand bandOf(const WeaponInfo& weapon, int yards, const CombatRules& rules);
/// Returns "in reach", "close", "normal", "long", "out of range" or "any range".
std::string_view nameOf(RangeBand band);

/// Returns the weapon of his declaration, or else the one that he would reach for. None is bare hands, or an
/// attack spell.
std::optional<ArmId> armInHand(const CombatView& view, const Fighter& fighter);

struct Range {
    FighterId target;
    int yards = 0;
    RangeBand band = RangeBand::Out;
};

/// Returns the range to his target, or else to his nearest foe, for the weapon in his hand. A man whom
/// his charge or his step will reach this round is in reach.
std::optional<Range> rangeOf(const CombatView& view, const Fighter& fighter);

/// Returns the nearest foe who is standing and not hidden, or null.
const Fighter* nearestFoe(const CombatView& view, const Fighter& fighter);

/// One thing that hides part of a man.
struct Shelter {
    /// Such as "the wall".
    std::string name;
    std::vector<LocationId> hides;
    Origin origin = Origin::Ours;
    bool operator==(const Shelter&) const = default;
};

/// `AtHand` is cover that a man is in or close behind, so that he can keep down behind it.
enum class Sought { Anywhere, AtHand };

/// Returns the features that would hide the target from a shot from `from`, if he stood `at` that point.
std::vector<Shelter> featuresBetween(const CombatView& view, Point from, const Fighter& target, Point at,
                                     Sought sought = Sought::Anywhere);

/// Returns what hides the target from the attacker: the cover that the GM has set by hand, and against a
/// shot the features between them and his keeping down.
std::vector<Shelter> coverBetween(const CombatView& view, const Fighter& attacker, const Fighter& target,
                                  bool shot = true);

/// Returns the first shelter that hides this location, or null.
const Shelter* shelterAt(const std::vector<Shelter>& cover, const LocationId& location);

/// Returns the cover in words, such as "the wall hides the legs and torso". It is empty if there is none.
std::string describe(const CombatView& view, const Fighter& target, const std::vector<Shelter>& cover);

/// Returns the chance, from 0 to 1, that an attack with this weapon rolls a set that cover does not stop,
/// and that beats a mob's Threat. It supposes that the gun is loaded, and leaves out dodges and armour.
/// It is 0 out of range, or too far off to strike this round.
double chanceToHit(const CombatView& view, const Fighter& fighter, const std::optional<ArmId>& arm,
                   const Fighter& target);

/// Returns the yards that he can cover in a round.
Explained paceOf(const CombatView& view, const Fighter& fighter);

/// Returns where he gets to by spending `yards` on the straight way to `goal`, stopping `shortBy` from it.
Point advanced(const CombatView& view, Point from, Point goal, int yards, int shortBy = 0);

bool charging(const Fighter& fighter);

/// True if the action is a blow with a weapon that has no range.
bool isMelee(const CombatView& view, const Fighter& fighter, const Action& action);

/// Returns where he would stand to strike the target this round, or none if he cannot get within reach.
std::optional<Point> strikingPlace(const CombatView& view, const Fighter& fighter, const Fighter& target);

/// True if the action is a blow or a charge at a man who is too far off, so that he spends the round closing.
bool closing(const CombatView& view, const Fighter& fighter, const Action& action);

/// True if he has not rolled, and closing is all that he does this round.
bool onlyClosing(const CombatView& view, const Fighter& fighter);

/// Returns where his declaration will take him this round, or none if it leaves him where he is.
std::optional<Point> destinationOf(const CombatView& view, const Fighter& fighter);

} // namespace hmr
