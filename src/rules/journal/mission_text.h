#pragma once

#include "rules/journal/note.h"

#include <string>

namespace hmr {

/// Returns the stakes in words, such as "2 XP each, and £2 to share". It is empty if there are none.
std::string describe(const Stakes& stakes, const Roster& roster, const CharacterRules& rules);

/// Returns how the challenge is played, such as "Sense + Sight, Difficulty 5" or "A fight. It must be won".
std::string describe(const Challenge& challenge, const Journal& journal, const Roster& roster,
                     const CharacterRules& rules);
std::string ownerOf(const Mission& mission, const Roster& roster, const CharacterRules& rules);

/// Returns the goal and the challenges as Markdown and, for the GM, the count and the stakes.
std::string missionMarkdown(const Mission& mission, const Journal& journal, const Roster& roster,
                            const CharacterRules& rules, bool forGm);

/// Returns all that is on the GM's card for a person, as Markdown.
std::string personMarkdown(const Character& person, const CharacterRules& rules);

/// Returns what he is, such as "Abbess, Portuguese".
std::string kindOf(const Character& person, const CharacterRules& rules);

} // namespace hmr
