#pragma once

#include "core/clock.h"
#include "core/ids.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

using RegimentId = Key<struct RegimentTag>;
using PostId = Key<struct PostTag>;

/// A mention in dispatches, which is worth more while it is fresh.
struct Mention {
    int status = 0;
    int monthsLeft = 0;

    bool operator==(const Mention&) const = default;
};

struct Captivity {
    Moment since;
    /// How many months of captivity have been rolled for.
    int months = 0;
    bool ill = false;
    /// True if he has tried to escape since the last monthly roll.
    bool tried = false;
    /// True if a rescue has failed since the last monthly roll.
    bool rescueFailed = false;

    bool operator==(const Captivity&) const = default;
};

struct ServiceEntry {
    Moment on;
    std::string text;

    bool operator==(const ServiceEntry&) const = default;
};

/// A man's career in the army. Its rules are in `rules/regiment`.
struct Service {
    std::optional<RegimentId> regiment;
    int level = 1;
    /// Military ability, in quarters. None while it still follows his Tactics.
    std::optional<int> abilityQuarters;
    Moment entered;
    /// The date of his present rank, which gives his seniority.
    Moment ranked;
    std::optional<PostId> post;
    int horses = 0;
    /// True if he spends more than he must, for status.
    bool lavish = false;
    /// True if he lets a junior buy the next vacancy.
    bool declines = false;
    /// If true, he has a record, but no pay or costs: he was captured or sent to war without having begun a
    /// career.
    bool dormant = false;
    /// His monthly status and crowns from outside the army.
    int standing = 0;
    int allowance = 0;
    /// A sailor's modifier to the death roll.
    int shipBonus = 0;
    std::vector<Mention> mentions;
    std::optional<Captivity> captivity;
    std::vector<ServiceEntry> record;

    bool operator==(const Service&) const = default;
};

} // namespace hmr
