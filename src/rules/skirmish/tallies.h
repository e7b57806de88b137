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

/// Returns the tallies to display. They are separate unless the house rule combines them.
Tallies talliesShown(const Skirmish& skirmish, const SkirmishRules& rules);

/// Returns "The next roll" or "The final roll", or "The tally" if the two are combined.
std::string nameOfTally(int Mark::* tally, const SkirmishRules& rules);
/// Returns the *Next roll* tally as it was when the round began. The commander acts before his men, whatever
/// order the dice are typed in.
int tallyToLeadWith(const Skirmish& skirmish);

void mark(const SkirmishDraft& draft, Mark::Cause cause, CharacterId who, Tallies change);
/// Takes back what he has put on the tallies this round.
void unmark(Skirmish& skirmish, CharacterId who);

/// Returns a line for each change to one tally, such as "Round 2, Pike’s contest: +1".
std::vector<std::string> historyOf(const SkirmishView& view, int Mark::* tally);

} // namespace hmr
