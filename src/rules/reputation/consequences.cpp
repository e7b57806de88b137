#include "rules/reputation/consequences.h"

#include "core/text.h"

#include <fmt/format.h>

#include <cstdlib>
#include <string_view>

namespace hmr {

namespace {

std::string_view kindOf(const Reputation& before, const Reputation& after, ReputationCause cause) {
    switch (cause) {
    case ReputationCause::Staked: return "reputation.stake_failed";
    case ReputationCause::Disavowed: return "reputation.disavowed";
    case ReputationCause::Breach: return "reputation.breach";
    case ReputationCause::Override: return "reputation.override";
    case ReputationCause::Reward:
        return after.rating > before.rating ? "reputation.raised" : "reputation.repaired";
    case ReputationCause::Penalty: return "reputation.disgraced";
    case ReputationCause::Repair: break;
    }
    if (after.rating < before.rating) {
        return "reputation.die_lost";
    }
    return after.damaged < before.damaged ? "reputation.repaired" : "reputation.repair_failed";
}

} // namespace

std::vector<Event> eventsFor(const Subject& holder, const Reputation& before, const Reputation& after,
                             ReputationCause cause) {
    std::vector<Event> events;
    const auto add = [&](std::string_view kind, Origin origin) {
        events.push_back({.kind = {std::string(kind)},
                          .subjects = {holder},
                          .numbers = {{"dice", std::abs(after.damaged - before.damaged)},
                                      {"sound", after.sound()},
                                      {"rating", after.rating}},
                          .words = {{"reputation", titleOf(after)}},
                          .origin = origin});
        if (const std::string party(trimmed(after.party)); !party.empty()) {
            events.back().words["with"] = inMidSentence(party);
        }
    };
    if (before == after) {
        return events;
    }
    if (after.gone() && !before.gone()) {
        add("reputation.lost", Origin::Article);
        return events;
    }
    add(kindOf(before, after, cause), cause == ReputationCause::Override  ? Origin::Gm
                                      : cause > ReputationCause::Override ? Origin::Ours
                                                                          : Origin::Article);
    if (after.inCrisis() != before.inCrisis()) {
        add(after.inCrisis() ? "reputation.crisis" : "reputation.crisis_over", Origin::Article);
    }
    return events;
}

std::string describeChange(const Reputation& before, const Reputation& after) {
    const std::string title = titleOf(before);
    if (after.gone()) {
        return fmt::format("loses “{}” for good", title);
    }
    if (after.rating < before.rating) {
        return fmt::format("loses a die of “{}” for good", title);
    }
    return fmt::format("damages {} of “{}”{}", counted(after.damaged - before.damaged, "die", "dice"), title,
                       after.inCrisis() ? ", a crisis" : "");
}

} // namespace hmr
