#pragma once

#include "rules/commands/command.h"

#include <string>
#include <vector>

// An adventure is a mission with the notes, people, fights and skirmishes that it leads to, and nothing of
// the party's. It is held as a small campaign.

namespace hmr {

/// Returns the mission as an adventure, not yet begun. Links to anything that stays behind become plain
/// words.
Campaign adventureOf(const Campaign& campaign, NoteId mission);

/// Adds the adventure to the campaign, with its dates as far ahead as they were. Its ids must be fresh.
Command addAdventure(Campaign adventure);

/// Returns these notes and people as one Markdown document for the GM.
std::string bookletMarkdown(const Campaign& campaign, const std::vector<const Note*>& notes,
                            const std::vector<const Character*>& people);

/// Returns the enemy of a fight or a skirmish, in a sentence.
std::string describeEnemy(const Fight& fight, const Campaign& campaign);
std::string describeEnemy(const Skirmish& skirmish, const Campaign& campaign);

} // namespace hmr
