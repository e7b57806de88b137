#pragma once

#include "core/lookup.h"
#include "core/shared.h"
#include "rules/character/character.h"

#include <algorithm>
#include <vector>

namespace hmr {

/// A player's file begins a revision with the first change after each save.
using RevisionId = Id<struct RevisionTag>;

/// When the GM sent a file, by the real clock, in a form that sorts: "2026-05-12T19:30:00.000Z".
using SentAt = Key<struct SentTag>;

/// Says whose changes one version of a sheet includes.
struct Lineage {
    /// The date of the last file from the GM that this version includes. Empty if he has sent none.
    SentAt sent;
    std::vector<RevisionId> revisions;

    bool includes(const Lineage& other) const {
        return other.sent <= sent && std::ranges::all_of(other.revisions, [&](RevisionId revision) {
                   return contains(revisions, revision);
               });
    }

    void add(RevisionId revision) {
        if (!contains(revisions, revision)) {
            revisions.push_back(revision);
        }
    }

    void add(const Lineage& other) {
        sent = std::max(sent, other.sent);
        for (const RevisionId revision : other.revisions) {
            add(revision);
        }
    }

    bool operator==(const Lineage&) const = default;
};

/// A sheet as it once passed between the GM and its player.
struct ExchangedSheet {
    /// The character's id in this file. The sheet's own id differs if it came in a copy of someone else's
    /// file.
    CharacterId id;
    Lineage lineage;
    Shared<Character> sheet;
    bool operator==(const ExchangedSheet&) const = default;
};

/// What a file remembers in order to merge a sheet that has changed on both sides.
struct Handover {
    /// The lineage of a player's file. A campaign has none of its own.
    Lineage lineage;
    /// The oldest comes first.
    std::vector<ExchangedSheet> sheets;
    bool operator==(const Handover&) const = default;
};

} // namespace hmr
