#pragma once

#include "rules/character/character_rules.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// Returns the character's hit locations, or the human ones for null (a mob).
const std::vector<LocationInfo>& bodyOf(const Character* character, const CharacterRules& rules);

inline const std::vector<LocationInfo>& bodyOf(const Character& character, const CharacterRules& rules) {
    return bodyOf(&character, rules);
}

/// Returns the location's boxes, with any that his Advantages add.
int boxesAt(const Character& character, const LocationInfo& location, const CharacterRules& rules);
Wound woundAt(const Character& character, const LocationId& location);
/// Returns his Shock and Killing, added up over every location.
Wound totalWounds(const Character& character);

/// Marks a location by hand. What does not fit in its boxes is dropped, Shock first.
void setWound(Character& character, const LocationId& location, Wound wound, const CharacterRules& rules);

/// Trims his wounds to his boxes, after he has lost some.
void fitWounds(Character& character, const CharacterRules& rules);

/// What the wounds of a man's head and torso come to.
struct Vitals {
    bool fatal = false;
    bool headFull = false;
    bool torsoFull = false;
};

Vitals vitalsOf(const Character& character, const CharacterRules& rules);

/// The GM's ruling comes before the wounds.
inline bool isDead(const Character& character, const Vitals& vitals) {
    return character.condition.ruledDead.value_or(vitals.fatal);
}

/// True if his torso is full.
bool dazed(const Character& character, const CharacterRules& rules);

/// True if his head is full.
bool knockedOut(const Character& character, const CharacterRules& rules);
bool allKilling(const Character& character, const LocationInfo& location, const CharacterRules& rules);

/// True if the limb is maimed, or is filled with Killing damage.
bool useless(const Character& character, const LocationInfo& location, const CharacterRules& rules);
/// Returns a warning for each useless limb.
std::vector<std::string> limbWarnings(const Character& character, const CharacterRules& rules);

/// True if his head or torso is all Killing, unless the GM has ruled otherwise.
bool dead(const Character& character, const CharacterRules& rules);
bool canAct(const Character& character, const CharacterRules& rules);

/// Returns "hour", "minute" or "round".
std::string_view nameOf(BleedRate rate);

/// Returns all that is wrong with him beyond his boxes, the worst first: "screaming", "left arm maimed".
std::vector<std::string> afflictionsOf(const Character& character, const CharacterRules& rules);

/// Returns "2 Killing and 1 Shock", and leaves out a kind of which there is none.
std::string textOf(Wound wound);
/// Returns his afflictions and his boxes in a phrase, or "unhurt".
std::string describeCondition(const Character& character, const CharacterRules& rules);
/// Returns the hit locations by height, with any hide, such as "1 left leg · 2 right leg…".
std::string legendOf(const Character& character, const CharacterRules& rules);

Figure figureOf(const Character& character, const CharacterRules& rules);

/// Returns the hurt location that matters most: a head or torso that is half full, or else the fullest that
/// can still get worse, or else a useless limb. Returns none if he is unhurt.
std::optional<FigurePart> worstWound(const Character& character, const CharacterRules& rules);

} // namespace hmr
