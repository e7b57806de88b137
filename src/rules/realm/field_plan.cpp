#include "rules/realm/field_plan.h"

#include "core/autopilot.h"
#include "core/dice_source.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <map>
#include <numbers>
#include <optional>
#include <utility>

namespace hmr {

namespace {

using Point = Drawing::Point;

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double blockInches = 3;

Point between(Point a, Point b, double share) {
    return {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

Point beyond(Point from, double angle, double length) {
    return {from.x + length * std::cos(angle), from.y + length * std::sin(angle)};
}

/// Returns how far along the line from `a` to `b` it meets the one from `c` to `d`, if it does.
std::optional<double> meeting(Point a, Point b, Point c, Point d) {
    const auto cross = [](Point from, Point to, Point otherFrom, Point otherTo) {
        return (to.x - from.x) * (otherTo.y - otherFrom.y) - (to.y - from.y) * (otherTo.x - otherFrom.x);
    };
    const double skew = cross(a, b, c, d);
    if (std::abs(skew) < 1e-9) {
        return std::nullopt;
    }
    const double share = cross(a, c, c, d) / skew;
    const double other = cross(a, c, a, b) / skew;
    return share >= 0 && share <= 1 && other >= 0 && other <= 1 ? std::optional(share) : std::nullopt;
}

/// Lays out one battlefield. North is at the top, and each neighbour lies as it does on the map.
class Surveyor {
public:
    Surveyor(const RealmView& view, const FieldPlan& plan)
        : view_(view), plan_(plan), area_(view.area(plan.id)), features_(featuresOf(view, area_)),
          neighbours_(neighboursOf(view.atlas(), plan.id)), dice_(plan.seed),
          drawing_{static_cast<double>(view.rules.figures.table.at(0)),
                   static_cast<double>(view.rules.figures.table.at(1))},
          middle_{drawing_.width / 2 + jitter(4), drawing_.height / 2 + jitter(3)} {}

    Drawing draw() && {
        addGround();
        addWater();
        addRoads();
        std::ranges::stable_sort(drawing_.shapes, {}, &Drawing::Shape::kind);
        return std::move(drawing_);
    }

private:
    double jitter(double most) { return most * (dice_.below(2001) - 1000) / 1000; }

    void add(Drawing::Shape::Kind kind, std::vector<Point> points, double width = 0, std::string text = {}) {
        drawing_.shapes.push_back({kind, std::move(points), width, std::move(text)});
    }

    double bearingOf(const Area& other) const { return std::atan2(other.y - area_.y, other.x - area_.x); }

    Point edgeFrom(Point from, double angle) const {
        const auto room = [](double at, double size, double rate) {
            return std::abs(rate) < 1e-9 ? 1e9 : ((rate > 0 ? size : 0) - at) / rate;
        };
        return beyond(from, angle,
                      std::min(room(from.x, drawing_.width, std::cos(angle)),
                               room(from.y, drawing_.height, std::sin(angle))));
    }

    /// Returns the bearing of the middle of the widest gap between the area's neighbours.
    double seaward() const {
        std::vector<double> bearings;
        std::ranges::transform(neighbours_, std::back_inserter(bearings),
                               [&](const Area* other) { return bearingOf(*other); });
        std::ranges::sort(bearings);
        bearings.push_back(bearings.empty() ? 0 : bearings.front() + fullTurn);
        std::pair widest{0.0, 0.0};
        for (std::size_t index = 1; index < bearings.size(); ++index) {
            widest = std::max(
                widest, {bearings[index] - bearings[index - 1], (bearings[index] + bearings[index - 1]) / 2});
        }
        return widest.second;
    }

    std::vector<Point> winding(Point from, Point to, double sway) {
        constexpr int stretches = 6;
        std::vector<Point> points{from};
        for (int stretch = 1; stretch < stretches; ++stretch) {
            const Point straight = between(from, to, static_cast<double>(stretch) / stretches);
            points.push_back({straight.x + jitter(sway), straight.y + jitter(sway)});
        }
        points.push_back(to);
        return points;
    }

    /// Adds a rough oval, with smaller ones inside it.
    void addPatch(Drawing::Shape::Kind kind, Point centre, Point radius, int rings) {
        constexpr int corners = 10;
        std::array<double, corners> reach{};
        std::ranges::generate(reach, [&] { return 1 + jitter(0.18); });
        for (int ring = 0; ring < rings; ++ring) {
            std::vector<Point> points;
            for (int corner = 0; corner < corners; ++corner) {
                const Point unit =
                    beyond({}, fullTurn * corner / corners, reach.at(corner) * (1 - 0.3 * ring));
                points.push_back({centre.x + unit.x * radius.x, centre.y + unit.y * radius.y});
            }
            add(kind, std::move(points));
        }
    }

    /// Patches lie in a ring about the middle. Eight of these cover about half of the table.
    void addGround() {
        const Drawing::Shape::Kind kind = area_.terrain == Terrain::Forest  ? Drawing::Shape::Kind::Wood
                                          : area_.terrain == Terrain::Marsh ? Drawing::Shape::Kind::Marsh
                                                                            : Drawing::Shape::Kind::Contour;
        const double size =
            std::array{0.0, 0.145, 0.145, 0.08, 0.13, 0.17}.at(static_cast<std::size_t>(area_.terrain));
        for (int cell = 0; cell < 9 && size > 0; ++cell) {
            const int across = cell % 3;
            const int down = cell / 3;
            if (cell != 4 && (features_.contours == 0 || features_.contours > 2 || dice_.below(4) > 0)) {
                addPatch(kind,
                         {drawing_.width * (across + 0.5) / 3 + jitter(2),
                          drawing_.height * (down + 0.5) / 3 + jitter(1.5)},
                         {drawing_.width * size, drawing_.height * size}, std::max(1, features_.contours));
            }
        }
        for (std::size_t index = 0; index < neighbours_.size(); ++index) {
            const Point edge = edgeFrom(middle_, bearingOf(*neighbours_[index]));
            const bool pass = area_.terrain == Terrain::Mountains && index < plan_.passes.size();
            if (pass) {
                add(Drawing::Shape::Kind::Pass, {middle_, edge}, plan_.passes[index]);
            }
            add(Drawing::Shape::Kind::Label, {edge}, 0,
                fmt::format("To {}{}", titleOf(*neighbours_[index]),
                            pass ? fmt::format(", {}″ pass", plan_.passes[index]) : ""));
        }
    }

    /// Returns where the first road meets this river, as a short stretch of it. Every road that must cross is
    /// sent that way.
    std::optional<std::vector<Point>> crossingOf(const std::vector<Point>& river) {
        std::optional<std::vector<Point>> crossing;
        for (std::size_t index = 1; index < river.size(); ++index) {
            const Point from = river[index - 1];
            const Point to = river[index];
            for (const Area* other : features_.roads) {
                const auto share = meeting(from, to, middle_, edgeFrom(middle_, bearingOf(*other)));
                if (share && !crossing) {
                    crossing = {between(from, to, *share - 0.1), between(from, to, *share + 0.1)};
                }
                if (share) {
                    detours_.try_emplace(other->id, between(crossing->front(), crossing->back(), 0.5));
                }
            }
        }
        return crossing;
    }

    void addWater() {
        const double out = seaward();
        const Point shore = between(middle_, edgeFrom(middle_, out), 0.72);
        if (area_.coast) {
            const double far = drawing_.width;
            std::vector<Point> coast =
                winding(beyond(shore, out - fullTurn / 4, far), beyond(shore, out + fullTurn / 4, far), 1.5);
            coast.insert(coast.end(), {beyond(coast.back(), out, far), beyond(coast.front(), out, far)});
            add(Drawing::Shape::Kind::Sea, std::move(coast));
        }
        // The river passes beside the town.
        const double aside =
            features_.rivers.size() == 1 ? bearingOf(*features_.rivers.front()) + fullTurn / 4 : out;
        const Point bend = beyond(middle_, aside, 2.8 * blockInches);
        for (const Area* other : features_.rivers) {
            const std::vector<Point> river = winding(bend, edgeFrom(middle_, bearingOf(*other) + 0.2), 1.2);
            add(Drawing::Shape::Kind::River, river);
            const auto crossing = crossingOf(river);
            const bool bridged = contains(features_.bridges, other);
            add(Drawing::Shape::Kind::Ford,
                crossing && !bridged ? *crossing : std::vector{river[4], river[5]}, 0, "Ford");
            if (bridged) {
                add(Drawing::Shape::Kind::Bridge, crossing.value_or(std::vector{river[1], river[2]}), 0,
                    "Bridge");
            }
            if (bridged && !crossing) {
                add(Drawing::Shape::Kind::Road,
                    {middle_, between(middle_, between(river[1], river[2], 0.5), 1.25)});
            }
            if (other == features_.rivers.front() && contains(view_.theatre.bridged, area_.id)) {
                add(Drawing::Shape::Kind::Bridge, {river[3], river[4]}, 0, "Pioneers’ bridge");
            }
        }
        if (area_.coast && features_.rivers.size() == 1) {
            add(Drawing::Shape::Kind::River, winding(bend, beyond(shore, out, 2), 0.5));
        }
        for (int stream = 0; stream < features_.streams; ++stream) {
            const double angle = out + fullTurn * (stream + 1) / (features_.streams + 1) + 0.5;
            const Point mouth = area_.coast && stream == 0
                                    ? beyond(beyond(shore, out + fullTurn / 4, 12), out, 2)
                                : features_.rivers.empty() ? edgeFrom(middle_, angle + 1.7)
                                                           : bend;
            add(Drawing::Shape::Kind::Stream, winding(edgeFrom(middle_, angle), mouth, 1.8));
        }
    }

    void addRoads() {
        std::vector<Point> sites;
        for (const Area* other : features_.roads) {
            const auto detour = detours_.find(other->id);
            // It goes straight over the water before it turns.
            const Point start = detour == detours_.end() ? middle_ : between(middle_, detour->second, 1.35);
            if (detour != detours_.end()) {
                add(Drawing::Shape::Kind::Road, {middle_, start});
            }
            const std::vector<Point> road = winding(start, edgeFrom(middle_, bearingOf(*other)), 0.7);
            add(Drawing::Shape::Kind::Road, road);
            sites.insert(sites.begin(), road[4]);
            sites.push_back(road[2]);
        }
        for (int extra = 0; countOf(sites) <= plan_.villages; ++extra) {
            sites.push_back(
                between(middle_, edgeFrom(middle_, seaward() + 1.3 + 0.62 * extra), 0.55 + jitter(0.1)));
        }
        if (view_.isFortress(area_)) {
            constexpr int corners = 10;
            std::vector<Point> wall;
            for (int corner = 0; corner <= corners; ++corner) {
                wall.push_back(beyond(middle_, fullTurn * corner / corners + fullTurn / 4,
                                      (corner % 2 == 0 ? 2.1 : 1.55) * blockInches));
            }
            add(Drawing::Shape::Kind::Wall, wall);
            drawing_.shapes.back().angular = true;
        }
        for (int block = 0; block < features_.cityBlocks; ++block) {
            add(Drawing::Shape::Kind::Block,
                {beyond(middle_, fullTurn * block / features_.cityBlocks + fullTurn / 4, 0.72 * blockInches)},
                blockInches, block == 0 ? titleOf(area_) : "");
        }
        add(Drawing::Shape::Kind::Block, {features_.cityBlocks > 0 ? sites.front() : middle_}, blockInches,
            "Town");
        for (int village = 1; village <= plan_.villages; ++village) {
            add(Drawing::Shape::Kind::Block, {sites.at(village)}, blockInches / 2);
        }
    }

    const RealmView& view_;
    const FieldPlan& plan_;
    const Area& area_;
    FieldFeatures features_;
    std::vector<const Area*> neighbours_;
    DiceSource dice_;
    Drawing drawing_;
    Point middle_;
    std::map<AreaId, Point> detours_;
};

} // namespace

FieldFeatures featuresOf(const RealmView& view, const Area& area) {
    FieldFeatures features{.cityBlocks = !area.city     ? 0
                                         : area.starred ? 3
                                                        : 2,
                           .contours =
                               std::max(0, static_cast<int>(area.terrain) - static_cast<int>(Terrain::Marsh)),
                           .desert = isDesert(view.atlas(), area)};
    for (const Area* other : neighboursOf(view.atlas(), area.id)) {
        if (!isDesert(view.atlas(), *other)) {
            features.roads.push_back(other);
        }
        if (wayBetween(view.atlas(), area.id, other->id)->river) {
            features.rivers.push_back(other);
            if (area.city || other->city) {
                features.bridges.push_back(other);
            }
        }
    }
    features.streams = (area.terrain == Terrain::Marsh    ? 2
                        : area.terrain == Terrain::Forest ? 1
                                                          : 0) +
                       (features.rivers.empty() ? 0 : 1);
    features.streams = std::max(features.streams, area.coast && !features.desert ? 1 : 0);
    return features;
}

void planField(const RealmDraft& draft, AreaId id) {
    const Area& area = draft.view().area(id);
    FieldPlan plan{id, throwFor(draft.context, realmThrow(area, "villages"))};
    for (const Area* other : area.terrain == Terrain::Mountains ? neighboursOf(*draft.theatre.atlas, id)
                                                                : std::vector<const Area*>()) {
        ThrowPrompt prompt =
            realmThrow(*other, "inches of pass towards " + titleOf(*other), draft.rules.figures.passDice);
        prompt.name = titleOf(area);
        plan.passes.push_back(throwFor(draft.context, prompt));
    }
    plan.seed = static_cast<int>(seedFrom(draft.context, "layout") % mostInTally);
    eraseById(draft.theatre.plans, id);
    draft.theatre.plans.push_back(std::move(plan));
}

Drawing drawingOf(const RealmView& view, const FieldPlan& plan) {
    return Surveyor(view, plan).draw();
}

std::vector<std::string> keyTo(const RealmView& view, const FieldPlan& plan) {
    const Area& area = view.area(plan.id);
    const FieldFeatures features = featuresOf(view, area);
    std::vector<std::string> lines{
        fmt::format("A table of {}″ by {}″, in 12″ squares, with north at the top.",
                    view.rules.figures.table.at(0), view.rules.figures.table.at(1))};
    addIf(lines, features.desert,
          "Desert: 1 less morale, except for troops raised in a province with desert.");
    addIf(lines, area.terrain == Terrain::Forest || area.terrain == Terrain::Marsh,
          fmt::format("{} covers about half of it, and is drawn as {}.", nameOf(area.terrain),
                      area.terrain == Terrain::Forest ? "circles" : "tufts"));
    addIf(lines, features.contours > 0,
          fmt::format("The {} have {}, each a ring inside the one below it.{}", lowered(nameOf(area.terrain)),
                      counted(features.contours, "contour", "contours"),
                      area.terrain == Terrain::Mountains ? " They can be crossed only by the passes." : ""));
    addIf(lines, area.city,
          fmt::format("The city has {} blocks{}.", features.cityBlocks,
                      view.isFortress(area) ? ", and is a fortress" : ""));
    lines.push_back(
        fmt::format("There is a town of 1 block, with {} and {}.",
                    counted(plan.villages, "village (a small square)", "villages (small squares)"),
                    counted(countOf(features.roads), "road (a dashed line)", "roads (dashed lines)")));
    addIf(lines, !features.rivers.empty(),
          fmt::format("The river has {} and {}.",
                      counted(countOf(features.bridges) + (contains(view.theatre.bridged, area.id) ? 1 : 0),
                              "bridge (a solid bar)", "bridges (solid bars)"),
                      counted(countOf(features.rivers), "ford (a row of dots)", "fords (rows of dots)")));
    addIf(lines, features.streams > 0,
          fmt::format("It has {}{}.",
                      counted(features.streams, "stream (a thin grey line)", "streams (thin grey lines)"),
                      area.coast ? ", and the sea" : ""));
    return lines;
}

Report::Sheet fieldSheet(const RealmView& view, const FieldPlan& plan) {
    std::vector<Report::Block> blocks{drawingOf(view, plan)};
    for (const std::string& line : keyTo(view, plan)) {
        blocks.emplace_back(Report::Paragraph{{{line}}});
    }
    return {.title = titleOf(view.area(plan.id)),
            .subtitle = "Battlefield",
            .brand = "Duke, Elector, King",
            .bands = {{{1, blocks}}},
            .fillHeading = "Notes"};
}

} // namespace hmr
