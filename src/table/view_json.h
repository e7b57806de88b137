#pragma once

#include "rules/campaign/campaign.h"
#include "rules/secrets/players_view.h"
#include "table/json.h"

namespace hmr::serving {

/// Returns what the players' screen shows, with the place of everyone in sight if it is a fight.
Json sceneJson(const PlayersView& screen);

/// Returns the fight's ground as the players see it, or null if there is no fight.
Json groundJson(const PlayersView& screen, const Json& backdrop);

// These take a campaign that has passed the gate.

Json sheetJson(const Character& man, const CharacterRules& rules);

/// Returns the name by which a phone asks to roll the skill.
std::string skillKey(const SkillRef& skill);

/// Returns the notes to choose from: the open missions first, and then the rest from the newest.
Json storyJson(const Campaign& seen);
std::string noteMarkdown(const Note& note, const Campaign& seen);

} // namespace hmr::serving
