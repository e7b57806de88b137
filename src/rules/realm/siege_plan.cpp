
#include "rules/realm/sieges.h"

#include <algorithm>
#include <cmath>

namespace hmr {

Drawing siegePlan(const RealmView& view, const Siege& siege) {
    using Kind = Drawing::Shape::Kind;
    const RealmFigures& figures = view.rules.figures;
    Drawing plan{.width = 72, .height = 24};
    const auto add = [&](Kind kind, std::vector<Drawing::Point> points, std::string text = {},
                         double width = 0) {
        plan.shapes.push_back({kind, std::move(points), width, std::move(text), true});
    };
    add(Kind::Block, {{66, 12}}, titleOf(view.area(siege.id)), 9);
    add(Kind::Wall, {{72, 1.5}, {60, 1.5}, {53, 0.5}, {56, 6}});
    add(Kind::Wall, {{72, 22.5}, {60, 22.5}, {53, 23.5}, {56, 18}});
    // The curtain is in four lengths, and each breach opens one.
    constexpr int lengths = 4;
    for (int length = 0; length < lengths; ++length) {
        const double top = 6 + 3.0 * ((length + 1) % lengths);
        const bool breached = length < breachesOf(siege, figures);
        add(Kind::Wall, {{56, top}, {56, top + (breached ? 0.4 : 3)}});
        if (breached) {
            add(Kind::Label, {{51.5, top + 1.7}}, "Breach");
        }
    }
    const auto dug = [&](Earthwork work, double most) {
        return std::min(most, inchesOf(siege, work, figures));
    };
    add(Kind::Label, {{5, 1.8}}, "The camp");
    if (const double trench = dug(Earthwork::Trench, 64); trench > 0) {
        constexpr double zig = 6;
        std::vector<Drawing::Point> sap{{2, 12}};
        for (int leg = 0; leg * zig < trench; ++leg) {
            const double length = std::min(zig, trench - leg * zig);
            sap.push_back({sap.back().x + 0.8 * length, sap.back().y + (leg % 2 == 0 ? -0.6 : 0.6) * length});
        }
        add(Kind::Hedge, sap);
        add(Kind::Label, {{6, 14}}, "Trench");
    }
    if (const double works = dug(Earthwork::FieldWorks, 18); works > 0) {
        add(Kind::Wall, {{24, 12 - works / 2}, {24, 12 + works / 2}});
        add(Kind::Label, {{24, 22.5}}, "Field works");
    }
    if (const double redoubt = dug(Earthwork::Redoubt, 6); redoubt > 0) {
        add(Kind::Block, {{36, 18}}, {}, redoubt);
        add(Kind::Label, {{36, 22.5}},
            siege.redoubtHits >= figures.hitsToBreach.at(0) ? "Redoubt, breached" : "Redoubt");
    }
    std::ranges::stable_sort(plan.shapes, {}, &Drawing::Shape::kind);
    return plan;
}

} // namespace hmr
