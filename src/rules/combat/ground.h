#pragma once

#include "rules/character/arms_tables.h"

#include <compare>
#include <optional>
#include <string>
#include <vector>

// The ground of a fight, and its geometry. `survey.h` answers questions about the men who stand on it, and
// `campaign/ground_commands.h` changes it.

namespace hmr {

using FeatureKindId = Key<struct FeatureKindTag>;
using ReadyGroundId = Key<struct ReadyGroundTag>;

constexpr int mostYards = 9999;

/// A place, in whole yards east and south of where the party began.
struct Point {
    int x = 0;
    int y = 0;
    auto operator<=>(const Point&) const = default;
};

/// A row of the table of features.
struct FeatureKind {
    /// How the map draws it. A house or a wood is an area, and the others are lines.
    enum class Look { Wall, Hedge, House, Wood, Stream, Road };

    FeatureKindId id;
    std::string name;
    Look look = Look::Wall;
    /// What it hides of a man who is behind it or in it.
    std::vector<LocationId> hides;
    /// If true, it hides the whole of a man who is beyond it and not in it.
    bool solid = false;
    /// The yards of a man's move that it takes to cross the line, or the area's edge.
    int crossing = 0;
    /// If true, the GM has taken it off the menus.
    bool retired = false;

    bool area() const { return look == Look::House || look == Look::Wood; }
};

struct Feature {
    FeatureKindId kind;
    /// The points of a line, or the corners of an area, whose last corner joins its first.
    std::vector<Point> points;
    /// The GM's word on what it hides, in place of its kind's.
    std::optional<std::vector<LocationId>> hides;
    /// A label for the map, which may be empty.
    std::string name;
    bool operator==(const Feature&) const = default;
};

/// A picture that lies under the features.
struct Backdrop {
    PictureId picture;
    /// Its top left corner, in yards.
    double x = 0;
    double y = 0;
    double yardsPerPixel = 1;
    bool operator==(const Backdrop&) const = default;
};

/// While fog is on, it covers everything but its clearings. It changes what the players see, and no rule.
struct Fog {
    /// The clear points of one row, with both ends. A point stands for the square yard centred on it.
    struct Run {
        int y = 0;
        int from = 0;
        int to = 0;
        auto operator<=>(const Run&) const = default;
    };

    bool on = false;
    /// The runs are sorted, and none touches another.
    std::vector<Run> clear;

    bool covers(Point point) const;
    /// True if it covers any of the straight line.
    bool liesBetween(Point from, Point to) const;
    bool operator==(const Fog&) const = default;
};

/// The rectangle that the players' screen shows.
struct Outlook {
    Point northWest;
    Point southEast;
    bool operator==(const Outlook&) const = default;
};

/// The players' view of a ground has only those parts of its features that are clear of fog. It has the
/// whole backdrop, so whatever draws that for the players must first mask it with the fog.
struct Ground {
    std::vector<Feature> features;
    std::optional<Backdrop> backdrop;
    Fog fog;
    /// With no outlook, the players' screen fits whatever they can see.
    std::optional<Outlook> outlook;
    /// A locked outlook cannot be changed.
    bool locked = false;
    bool operator==(const Ground&) const = default;
};

/// A ground that is laid out for a party at 0 and an enemy about 50 yards east.
struct ReadyGround {
    ReadyGroundId id;
    std::string name;
    std::vector<Feature> features;
};

/// Returns the distance to the nearest yard.
int yardsBetween(Point from, Point to);

/// Returns the point that lies so many yards along the line from `from` through `to`. It may be past `to`,
/// or behind `from` if `yards` is negative.
Point along(Point from, Point to, double yards);
Point withinBounds(Point point);

/// A place where a path crosses a feature's line or edge.
struct Crossing {
    /// The yards from the start of the path.
    double yards = 0;
    /// How far the start of the path is from that stretch of the feature.
    double offset = 0;
};

/// Returns the crossings of the straight path, nearest first.
std::vector<Crossing> crossingsOf(const std::vector<Point>& points, bool area, Point from, Point to);
bool encloses(const std::vector<Point>& corners, Point point);

/// Returns the nearest point of the line, or of the area's edge.
Point nearestOn(const std::vector<Point>& points, bool area, Point from);

/// Clears, or covers again, everything within `radius` yards of the stroke.
void paint(Fog& fog, const std::vector<Point>& stroke, int radius, bool clear);

/// Returns the parts of the feature that the fog does not cover.
std::vector<Feature> clearParts(const Feature& feature, bool area, const Fog& fog);

} // namespace hmr
