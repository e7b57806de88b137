#pragma once

#include <string>
#include <vector>

namespace hmr {

/// One hit location as it is drawn. The frame is in units of one wound box.
struct FigurePart {
    struct Frame {
        double x = 0;
        double y = 0;
        double width = 0;
        double height = 0;
        bool operator==(const Frame&) const = default;
    };
    enum class LabelSide { Inside, Left, Right, Below };

    std::string name;
    /// The heights that hit this location, such as "7–9".
    std::string label;
    LabelSide labelSide = LabelSide::Inside;
    Frame frame;
    int columns = 1;
    int boxes = 0;
    int shock = 0;
    int killing = 0;
    /// If true, the limb is lost for good, whatever its boxes hold.
    bool maimed = false;
    bool operator==(const FigurePart&) const = default;
};

/// A body with its wounds, for the window and for paper alike.
using Figure = std::vector<FigurePart>;

} // namespace hmr
