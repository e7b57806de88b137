#pragma once

#include "core/ids.h"
#include "core/roll.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// Identifies the kind of an event, such as "reputation.lost", and so selects the phrase that describes it.
using EventKind = Key<struct EventTag>;

enum class Visibility { Everyone, GmOnly };

/// Someone named in an event. The name is copied, so the record survives his renaming or deletion.
struct Subject {
    /// How well the players knew him then: as one of their own, by name, or only by sight.
    enum class Known { Wholly, ByName, BySight };

    std::optional<CharacterId> id;
    std::string name;
    Known known = Known::Wholly;
    bool operator==(const Subject&) const = default;
};

struct RollRecord {
    Pool pool;
    int difficulty = 1;
    Roll roll;
    /// The set that counted, if any did.
    std::optional<Set> used;
    bool operator==(const RollRecord&) const = default;
};

/// Something that happened, as facts. It becomes words only when shown.
struct Event {
    EventKind kind;
    std::vector<Subject> subjects;
    std::map<std::string, int> numbers;
    std::map<std::string, std::string> words;
    std::map<std::string, Explained> sums;
    std::optional<RollRecord> roll;
    Origin origin = Origin::Article;
    Visibility visibility = Visibility::Everyone;
    /// The game session, which is filled in when the event is logged.
    int session = 0;
    /// True if the player of its first subject entered it himself.
    bool byPlayer = false;
    bool operator==(const Event&) const = default;
};

} // namespace hmr
