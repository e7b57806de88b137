#pragma once

#include "core/shared.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// A toolkit-independent map drawing, for both the window and paper. Lengths are inches on the table.
struct Drawing {
    struct Point {
        double x = 0;
        double y = 0;
        bool operator==(const Point&) const = default;
    };

    struct Shape {
        /// Kinds are listed in painting order. The kinds before `Sea` are closed outlines.
        enum class Kind {
            Wood,
            Marsh,
            Contour,
            House,
            Sea,
            Pass,
            Stream,
            River,
            Road,
            Bridge,
            Ford,
            Block,
            Hedge,
            Wall,
            /// Its points are the opposite corners of each clearing.
            Fog,
            Label,
            Scale,
            /// A thin line from a man to the place where he stands.
            Leader,
            Friend,
            Foe
        };

        Kind kind = Kind::Label;
        std::vector<Point> points;
        /// The width of a pass, a square block or a man.
        double width = 0;
        std::string text;
        /// If true, its corners are not rounded off.
        bool angular = false;
        bool operator==(const Shape&) const = default;
    };

    /// An image file that lies under the shapes.
    struct Picture {
        Shared<std::string> bytes;
        Point corner;
        double inchesPerPixel = 1;
        bool operator==(const Picture&) const = default;
    };

    /// The side of one square of the grid.
    static constexpr int square = 12;

    double width = 1;
    double height = 1;
    std::vector<Shape> shapes;
    std::optional<Picture> picture;
    bool operator==(const Drawing&) const = default;
};

} // namespace hmr
