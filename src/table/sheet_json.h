#pragma once

#include "rules/campaign/campaign.h"
#include "table/json.h"

// These take a campaign that has passed the gate.

namespace hmr::serving {

Json sheetJson(const Character& man, const CharacterRules& rules);

/// Returns the name by which a phone asks to roll the skill.
std::string skillKey(const SkillRef& skill);

/// Returns the notes to choose from: the open missions first, and then the rest from the newest.
Json storyJson(const Campaign& seen);
std::string noteMarkdown(const Note& note, const Campaign& seen);

} // namespace hmr::serving
