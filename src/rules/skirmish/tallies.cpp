#include "rules/skirmish/tallies.h"

#include "core/text.h"

#include <fmt/format.h>

#include <array>
#include <cstddef>

namespace hmr {

Tallies talliesOf(const Skirmish& skirmish) {
    Tallies tallies;
    for (const Mark& each : skirmish.marks) {
        tallies = {tallies.next + each.next, tallies.last + each.last};
    }
    return tallies;
}

Tallies talliesShown(const Skirmish& skirmish, const SkirmishRules& rules) {
    const Tallies tallies = talliesOf(skirmish);
    return rules.oneTally ? Tallies{tallies.next + tallies.last, tallies.next + tallies.last} : tallies;
}

std::string nameOfTally(int Mark::* tally, const SkirmishRules& rules) {
    return rules.oneTally ? "The tally" : tally == &Mark::next ? "The next roll" : "The final roll";
}

int tallyToLeadWith(const Skirmish& skirmish) {
    int tally = 0;
    for (const Mark& each : skirmish.marks) {
        tally += each.round < skirmish.round || each.cause == Mark::Cause::Gm ? each.next : 0;
    }
    return tally;
}

void mark(const SkirmishDraft& draft, Mark::Cause cause, CharacterId who, Tallies change) {
    if (draft.rules.oneTally) {
        change = {cause == Mark::Cause::Spent ? 0 : change.next != 0 ? change.next : change.last, 0};
    }
    if (change.next != 0 || change.last != 0) {
        draft.skirmish.marks.push_back({draft.skirmish.round, cause, who, change.next, change.last});
    }
}

void unmark(Skirmish& skirmish, CharacterId who) {
    std::erase_if(skirmish.marks,
                  [&](const Mark& each) { return each.round == skirmish.round && each.who == who; });
}

std::vector<std::string> historyOf(const SkirmishView& view, int Mark::* tally) {
    constexpr std::array causes{"{whose} contest", "{whose} command", "spent by {who}", "{whose} rally",
                                "the GM’s ruling"};
    std::vector<std::string> lines;
    for (const Mark& each : view.skirmish.marks) {
        if (each.*tally != 0) {
            const std::string who = each.who ? view.nameOf(*each.who) : "someone";
            const std::string cause =
                fmt::format(fmt::runtime(causes.at(static_cast<std::size_t>(each.cause))),
                            fmt::arg("who", who), fmt::arg("whose", possessive(who)));
            lines.push_back(fmt::format("Round {}, {}: {}", each.round, cause, withSign(each.*tally)));
        }
    }
    return lines;
}

} // namespace hmr
