#pragma once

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
        /// Kinds are listed in painting order. The kinds up to `Sea` are closed outlines.
        enum class Kind { Wood, Marsh, Contour, Sea, Pass, Stream, River, Road, Bridge, Ford, Block, Label };

        Kind kind = Kind::Label;
        std::vector<Point> points;
        /// The width of a pass or of a square block.
        double width = 0;
        std::string text;
        bool operator==(const Shape&) const = default;
    };

    double width = 1;
    double height = 1;
    std::vector<Shape> shapes;
    bool operator==(const Drawing&) const = default;
};

} // namespace hmr
