#pragma once

#include "core/clock.h"
#include "rules/character/keys.h"

#include <map>
#include <optional>
#include <vector>

namespace hmr {

enum class BleedRate { Hour, Minute, Round };
enum class Collapse { None, Screaming, Unconscious };
using BleedId = Id<struct BleedTag>;

/// Each deep wound bleeds on its own.
struct Bleed {
    BleedId id;
    BleedRate rate = BleedRate::Hour;
    /// When the wound last caused damage, or began to bleed.
    Moment since;
    bool operator==(const Bleed&) const = default;
};

struct Maiming {
    /// True until the limb is properly treated, closes by itself or becomes infected.
    bool infectionRisk = true;
    bool operator==(const Maiming&) const = default;
};

/// What his wounds have done to him, beyond the boxes.
struct Condition {
    Collapse collapse = Collapse::None;
    std::vector<Bleed> bleeds;
    std::map<LocationId, Maiming> maimed;
    /// The GM's ruling on whether he is dead, whatever the boxes say.
    std::optional<bool> ruledDead;

    /// Dice off every roll, from demoralization in a skirmish.
    int shaken = 0;
    int daysRested = 0;
    /// The days on which he last had Healing, and last rolled Vigor to recover.
    std::optional<int> treatedOn;
    std::optional<int> recoveredOn;
    bool infected = false;
    /// The time that counts towards his next roll against infection.
    int minutesFestering = 0;
    /// The rerolls taken in this game session, of those Advantages that limit them.
    std::map<AdvantageId, int> rerollsUsed;
    bool operator==(const Condition&) const = default;
};

} // namespace hmr
