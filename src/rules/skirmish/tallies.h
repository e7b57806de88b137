#pragma once

#include "rules/skirmish/skirmish_draft.h"

#include <string>
#include <vector>

namespace hmr {

// The commander's two tallies, which are the sums of their history.

struct Tallies {
    /// The men's contests, spent on his next Tactics roll.
    int next = 0;
    /// His own successes and failures, kept for the finale.
    int last = 0;
};

Tallies talliesOf(const Skirmish& skirmish);

/// They stand apart, unless the house rule makes them one.
Tallies talliesShown(const Skirmish& skirmish, const SkirmishRules& rules);

/// "The next roll", "The final roll", or for either "The tally".
std::string nameOfTally(int Mark::* tally, const SkirmishRules& rules);
/// *Next roll* as it was when the round began. He acts before his men, whatever order their dice are typed
/// in.
int tallyToLeadWith(const Skirmish& skirmish);

void mark(const SkirmishDraft& draft, Mark::Cause cause, CharacterId who, Tallies change);
/// Takes back what he has put on the tallies this round.
void unmark(Skirmish& skirmish, CharacterId who);

/// A line for each change to one of them: "Round 2, Pike’s contest: +1".
std::vector<std::string> historyOf(const SkirmishView& view, int Mark::* tally);

} // namespace hmr
