#pragma once

#include "core/explained.h"
#include "core/ids.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace hmr {

using ReputationId = Id<struct ReputationTag>;

enum class ReputationKind { Personal, Institutional };
inline constexpr std::array reputationKinds{ReputationKind::Personal, ReputationKind::Institutional};

struct ReputationRules {
    int mostDice = 0;
    int repairDifficulty = 0;
    int crisisRepair = 0;
    int strangerPenalty = 0;
    int hindrancePenalty = 0;
    int disavowalHarm = 0;
    int breachHarm = 0;
};

struct Reputation {
    ReputationId id;
    ReputationKind kind = ReputationKind::Personal;
    /// What the other party thinks of the holder, such as "Trusted by the ranks".
    std::string nature;
    /// The name of the person or group that holds this opinion.
    std::string party;
    /// The character that `party` names, if any. `party` is updated when he is renamed.
    std::optional<CharacterId> person;
    int rating = 0;
    int damaged = 0;
    /// Dice gone for good. They were paid for, so they still count in his points.
    int lost = 0;
    /// Dice that an Advantage gave, outside the starting allowance.
    int gifted = 0;
    /// The Company that `party` names, if any. `party` is updated when it is renamed.
    std::optional<CompanyId> company;

    int sound() const { return rating - damaged; }

    bool inCrisis() const { return rating > 0 && damaged == rating; }

    bool gone() const { return rating == 0; }

    void setRating(int dice) {
        rating = dice;
        damaged = std::min(damaged, dice);
    }

    bool operator==(const Reputation&) const = default;
};

std::string_view nameOf(ReputationKind kind);
std::string titleOf(const Reputation& reputation);

/// True if both Reputations are with the same person or group.
bool sameParty(const Reputation& a, const Reputation& b);

/// Damages this many sound dice, for a failed stake, a disavowal or a breach of honour.
void harm(Reputation& reputation, int dice);

Explained repairDifficulty(const Reputation& reputation, const ReputationRules& rules);

/// Applies an attempt at repair. `width` is the width of its set, or 0 for a failure.
void applyRepair(Reputation& reputation, int width, const ReputationRules& rules);

} // namespace hmr
