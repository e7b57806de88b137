#pragma once

#include "rules/dice/pool.h"
#include "rules/skirmish/duties.h"

#include <optional>
#include <utility>
#include <vector>

namespace hmr {

/// While one of these lives, its thread works out each man's own dice for a duty only once. It is for a
/// forecast, in which nothing changes on a sheet but the wounds and the condition.
class PoolMemory {
public:
    PoolMemory() : before_(std::exchange(current, this)) {}

    ~PoolMemory() { current = before_; }

    PoolMemory(const PoolMemory&) = delete;
    PoolMemory& operator=(const PoolMemory&) = delete;

    /// Returns what `workOut` does, or did before in the same circumstances.
    static PoolDraft recall(const SkirmishView& view, const Skirmisher& man, Duty duty,
                            PoolDraft (*workOut)(const SkirmishView&, const Skirmisher&, Duty));

private:
    /// A man's own dice, and all that they depend on besides his sheet.
    struct Entry {
        Duty duty;
        bool dazed;
        bool infected;
        int shaken;
        WeaponId weapon;
        Intent intent;
        Edge edge;
        std::optional<CharacterId> ordersFrom;
        PoolDraft draft;
    };

    static inline constinit thread_local PoolMemory* current = nullptr;
    PoolMemory* before_;
    std::vector<std::vector<Entry>> byMan_;
};

} // namespace hmr
