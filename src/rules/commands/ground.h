#pragma once

#include "rules/combat/ground.h"
#include "rules/commands/command.h"

#include <optional>
#include <string>
#include <vector>

// The GM's plain edits to the ground of the fight on the table. A feature is named by its index.
// Whatever moves a man is a move, and is listed in src/rules/play/ground_moves.cpp.

namespace hmr {

/// An area that is given two points is the rectangle between them. Too few points are refused.
Command drawFeature(FeatureKindId kind, std::vector<Point> points);
Command eraseFeature(int index);
/// If `hides` is none, the feature gives the usual cover of its kind.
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
