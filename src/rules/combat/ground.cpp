#include "rules/combat/ground.h"

#include "core/lookup.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <limits>
#include <utility>

namespace hmr {

namespace {

double lengthOf(Point from, Point to) {
    const double east = to.x - from.x;
    const double south = to.y - from.y;
    return std::sqrt(east * east + south * south);
}

/// The sign says on which side of the line from `from` to `to` the point lies, and is 0 on the line.
double sideOf(Point from, Point to, Point point) {
    return static_cast<double>(to.x - from.x) * (point.y - from.y) -
           static_cast<double>(to.y - from.y) * (point.x - from.x);
}

/// Returns how far along the stretch its nearest place to the point lies, and how far off that place is.
std::pair<double, double> footOn(Point from, Point to, Point point) {
    const double length = lengthOf(from, to);
    if (from == to) {
        return {0, lengthOf(from, point)};
    }
    const double east = (to.x - from.x) / length;
    const double south = (to.y - from.y) / length;
    const double yards = std::clamp((point.x - from.x) * east + (point.y - from.y) * south, 0.0, length);
    return {yards, std::hypot(from.x + east * yards - point.x, from.y + south * yards - point.y)};
}

template <class Visit>
void eachStretch(const std::vector<Point>& points, bool area, const Visit& visit) {
    for (std::size_t index = area ? 0 : 1; index < points.size(); ++index) {
        visit(points[(index == 0 ? points.size() : index) - 1], points[index]);
    }
}

/// Visits the line's points in order, no more than `gap` yards apart, and says which are its corners.
template <class Visit>
void eachPlace(const std::vector<Point>& points, bool area, int gap, const Visit& visit) {
    if (!area && !points.empty()) {
        visit(points.front(), true);
    }
    eachStretch(points, area, [&](Point from, Point to) {
        for (int yards = gap; yards < lengthOf(from, to); yards += gap) {
            visit(along(from, to, yards), false);
        }
        visit(to, true);
    });
}

std::vector<Fog::Run> mergedRuns(std::vector<Fog::Run> runs) {
    std::ranges::sort(runs);
    std::vector<Fog::Run> merged;
    for (const Fog::Run& run : runs) {
        if (!merged.empty() && merged.back().y == run.y && run.from <= merged.back().to + 1) {
            merged.back().to = std::max(merged.back().to, run.to);
        } else {
            merged.push_back(run);
        }
    }
    return merged;
}

std::vector<Fog::Run> runsWithout(const std::vector<Fog::Run>& runs, const std::vector<Fog::Run>& cuts) {
    std::vector<Fog::Run> left;
    for (Fog::Run run : runs) {
        for (const Fog::Run& cut : std::ranges::equal_range(cuts, run.y, {}, &Fog::Run::y)) {
            if (cut.from > run.to || cut.to < run.from || run.from > run.to) {
                continue;
            }
            if (cut.from > run.from) {
                left.push_back({run.y, run.from, cut.from - 1});
            }
            run.from = cut.to + 1;
        }
        if (run.from <= run.to) {
            left.push_back(run);
        }
    }
    return left;
}

std::vector<Point> hullOf(std::vector<Point> points) {
    std::ranges::sort(points);
    std::vector<Point> hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t start = hull.size();
        for (const Point point : points) {
            while (hull.size() >= start + 2 && sideOf(hull[hull.size() - 2], hull.back(), point) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

/// Returns the outline of what is clear of the area. It is made from clear points only.
std::vector<Point> clearOutline(const std::vector<Point>& corners, const Fog& fog) {
    std::vector<Point> seen;
    bool whole = true;
    eachPlace(corners, true, 1, [&](Point point, bool) {
        if (fog.covers(point)) {
            whole = false;
        } else {
            seen.push_back(point);
        }
    });
    if (whole) {
        return corners;
    }
    for (const Fog::Run& run : fog.clear) {
        for (const Point end : {Point{run.from, run.y}, Point{run.to, run.y}}) {
            if (encloses(corners, end)) {
                seen.push_back(end);
            }
        }
    }
    return hullOf(std::move(seen));
}

} // namespace

bool Fog::covers(Point point) const {
    if (!on) {
        return false;
    }
    const auto after =
        std::ranges::upper_bound(clear, Run{point.y, point.x, std::numeric_limits<int>::max()});
    return after == clear.begin() || std::prev(after)->y != point.y || std::prev(after)->to < point.x;
}

bool Fog::liesBetween(Point from, Point to) const {
    for (int yards = 0; on && yards <= yardsBetween(from, to); ++yards) {
        if (covers(along(from, to, yards))) {
            return true;
        }
    }
    return false;
}

int yardsBetween(Point from, Point to) {
    return static_cast<int>(std::lround(lengthOf(from, to)));
}

Point along(Point from, Point to, double yards) {
    if (from == to) {
        return from;
    }
    const double share = yards / lengthOf(from, to);
    return withinBounds({from.x + static_cast<int>(std::lround((to.x - from.x) * share)),
                         from.y + static_cast<int>(std::lround((to.y - from.y) * share))});
}

Point withinBounds(Point point) {
    return {std::clamp(point.x, -mostYards, mostYards), std::clamp(point.y, -mostYards, mostYards)};
}

std::vector<Crossing> crossingsOf(const std::vector<Point>& points, bool area, Point from, Point to) {
    std::vector<Crossing> crossings;
    eachStretch(points, area, [&](Point first, Point second) {
        const double start = sideOf(first, second, from);
        const double end = sideOf(first, second, to);
        if (start != end && start * end <= 0 && sideOf(from, to, first) * sideOf(from, to, second) <= 0) {
            crossings.push_back(
                {lengthOf(from, to) * start / (start - end), footOn(first, second, from).second});
        }
    });
    std::ranges::sort(crossings, {}, &Crossing::yards);
    // A path through a corner meets both of its stretches.
    const auto twice = std::ranges::unique(
        crossings, [](const Crossing& one, const Crossing& other) { return other.yards - one.yards < 0.01; });
    crossings.erase(twice.begin(), twice.end());
    return crossings;
}

bool encloses(const std::vector<Point>& corners, Point point) {
    bool inside = false;
    bool onEdge = false;
    eachStretch(corners, true, [&](Point from, Point to) {
        const double side = sideOf(from, to, point);
        onEdge = onEdge || (side == 0 && footOn(from, to, point).second < 0.01);
        if ((from.y > point.y) != (to.y > point.y) && (side > 0) == (to.y > from.y)) {
            inside = !inside;
        }
    });
    return inside || onEdge;
}

Point nearestOn(const std::vector<Point>& points, bool area, Point from) {
    Point nearest = from;
    double least = std::numeric_limits<double>::max();
    eachStretch(points, area, [&](Point first, Point second) {
        if (const auto [yards, offset] = footOn(first, second, from); offset < least) {
            least = offset;
            nearest = along(first, second, yards);
        }
    });
    return nearest;
}

void paint(Fog& fog, const std::vector<Point>& stroke, int radius, bool clear) {
    std::vector<Fog::Run> brush;
    eachPlace(stroke, false, std::max(1, radius / 4), [&](Point centre, bool) {
        for (int down = -radius; down <= radius; ++down) {
            const int half = static_cast<int>(std::sqrt(radius * (radius + 1) - down * down));
            const Point west = withinBounds({centre.x - half, centre.y + down});
            brush.push_back({west.y, west.x, std::min(centre.x + half, mostYards)});
        }
    });
    if (clear) {
        brush.insert(brush.end(), fog.clear.begin(), fog.clear.end());
    }
    brush = mergedRuns(std::move(brush));
    fog.clear = clear ? std::move(brush) : runsWithout(fog.clear, brush);
}

std::vector<Feature> clearParts(const Feature& feature, bool area, const Fog& fog) {
    if (!fog.on) {
        return {feature};
    }
    std::vector<std::vector<Point>> outlines(1);
    if (area) {
        outlines.front() = clearOutline(feature.points, fog);
    } else {
        bool lastIsKept = true;
        eachPlace(feature.points, false, 1, [&](Point point, bool corner) {
            std::vector<Point>& line = outlines.back();
            if (fog.covers(point)) {
                outlines.resize(outlines.size() + (line.empty() ? 0 : 1));
                lastIsKept = true;
                return;
            }
            if (!lastIsKept) {
                line.pop_back();
            }
            lastIsKept = corner || line.empty();
            line.push_back(point);
        });
    }
    std::vector<Feature> parts;
    for (std::vector<Point>& points : outlines) {
        if (countOf(points) >= (area ? 3 : 2)) {
            parts.push_back(
                {feature.kind, std::move(points), feature.hides, parts.empty() ? feature.name : ""});
        }
    }
    return parts;
}

} // namespace hmr
