#include "rules/reputation/reputation.h"

#include "core/names.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

std::string_view nameOf(ReputationKind kind) {
    return kind == ReputationKind::Personal ? "Personal" : "Institutional";
}

std::string titleOf(const Reputation& reputation) {
    if (!trimmed(reputation.nature).empty()) {
        return reputation.nature;
    }
    return trimmed(reputation.party).empty() ? fmt::format("{} Reputation", nameOf(reputation.kind))
                                             : reputation.party;
}

bool sameParty(const Reputation& a, const Reputation& b) {
    if (a.person && b.person) {
        return a.person == b.person;
    }
    return a.kind == b.kind && !trimmed(a.party).empty() && sameName(a.party, b.party);
}

void harm(Reputation& reputation, int dice) {
    reputation.damaged += std::clamp(dice, 0, reputation.sound());
}

Explained repairDifficulty(const Reputation& reputation, const ReputationRules& rules) {
    Explained difficulty;
    difficulty.add("repair", rules.repairDifficulty, Origin::Article);
    difficulty.add("damaged dice", reputation.damaged, Origin::Article);
    return difficulty;
}

void applyRepair(Reputation& reputation, int width, const ReputationRules& rules) {
    if (width > 0) {
        const int mended = reputation.inCrisis() ? rules.crisisRepair : width;
        reputation.damaged -= std::min(mended, reputation.damaged);
    } else if (reputation.inCrisis()) {
        --reputation.rating;
        --reputation.damaged;
        ++reputation.lost;
    } else {
        harm(reputation, 1);
    }
}

} // namespace hmr
