#pragma once

#include "rules/combat/ground.h"
#include "rules/commands/command.h"

#include <optional>
#include <string>
#include <vector>

// The GM's plain edits to the ground of the fight on the table. A feature is named by its index.
//
// Whatever moves a man is a move. These are the subjects, with their moves' names and arguments:
//
// About(Game::Fight, "men"). The first argument is the men, as a std::vector<CharacterId>.
//   fight.place {men, std::vector<Point>} puts each man at his point, in one step.
//   fight.all_move_to {men, std::vector<Point>} sends each man to his point, at his own pace.
//   The group "fight.orders" gives one order to them all, and passes over any who cannot obey it:
//   fight.all_fire and fight.all_melee and fight.all_charge (the detail is an optional target),
//   fight.all_load, fight.all_advance, fight.all_take_cover, fight.all_flee and fight.all_surrender.
// About(Game::Fight, fighter). These are in the group "fight.declare":
//   fight.move (towards his target), fight.move_to {east, south}, fight.charge (one for each target),
//   fight.take_cover, fight.flee and fight.surrender.
// About(Game::Fight). These are in the group "fight.whole":
//   fight.ground (one for each ready ground), fight.clear_ground, and fight.entrench, which puts the enemy
//   behind a feature at a range.

namespace hmr {

/// An area that is given two points is the rectangle between them. Too few points are refused.
Command drawFeature(FeatureKindId kind, std::vector<Point> points);
Command eraseFeature(int index);
/// With none, the feature hides what its kind does.
Command setFeatureCover(int index, std::optional<std::vector<LocationId>> hides);
Command nameFeature(int index, std::string name);

/// Sets, moves, scales or removes the picture. `bytes` is needed only for one that the campaign lacks.
Command setBackdrop(std::optional<Backdrop> backdrop, const Shared<std::string>& bytes = {});

/// Turning the fog off keeps its clearings for when it is next on.
Command setFog(bool on);
/// Clears the fog along the stroke, or covers it again. Either turns the fog on.
Command paintFog(std::vector<Point> stroke, int radius, bool clear);
/// Turns the fog on, with no clearings.
Command coverWithFog();

/// It is refused while the outlook is locked.
Command setOutlook(std::optional<Outlook> outlook);
/// Locking also sets the outlook to `shown` if there is none, so that a locked view never moves.
Command lockOutlook(bool locked, std::optional<Outlook> shown = {});

} // namespace hmr
