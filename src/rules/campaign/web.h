#pragma once

#include "rules/campaign/campaign.h"
#include "rules/journal/note.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

/// The graph of who has a Reputation with whom.
struct Web {
    struct Node {
        enum class Kind { Person, Party, Group };

        Kind kind = Kind::Person;
        std::string name;
        /// None for someone who is only a name in a Reputation.
        std::optional<Target> target;
    };

    /// `holder` has the Reputation with `with`; both are places in `nodes`.
    struct Tie {
        int holder = 0;
        int with = 0;
        Reputation reputation;
    };

    /// Nodes of each kind are ordered to keep ties from crossing.
    std::vector<Node> nodes;
    std::vector<Tie> ties;
    /// The Reputations that are with nobody in particular yet, and who holds each.
    std::vector<std::pair<CharacterId, Reputation>> placeholders;
};

Web webOf(const Campaign& campaign);

} // namespace hmr
