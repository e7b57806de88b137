#include "core/lookup.h"
#include "core/text.h"
#include "rules/papers/papers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace hmr {

namespace {

using PlanKind = Drawing::Shape::Kind;

/// The plan's size, in the inches of a `Drawing`.
constexpr double planWidth = 72;
constexpr double tallestPlan = 42;
constexpr double planMargin = 3;
constexpr double manWidth = 2;

PlanKind planKindOf(FeatureKind::Look look) {
    switch (look) {
    case FeatureKind::Look::Wall: return PlanKind::Wall;
    case FeatureKind::Look::Hedge: return PlanKind::Hedge;
    case FeatureKind::Look::House: return PlanKind::House;
    case FeatureKind::Look::Wood: return PlanKind::Wood;
    case FeatureKind::Look::Stream: return PlanKind::River;
    case FeatureKind::Look::Road: break;
    }
    return PlanKind::Road;
}

/// Fits the men and the features on a plan, at a round number of yards to a square.
class GroundPlan {
public:
    explicit GroundPlan(const CombatView& view) : view_(view) {
        std::vector<Point> all;
        std::ranges::transform(view.fight.fighters, std::back_inserter(all), &Fighter::position);
        for (const Feature& feature : view.fight.ground->features) {
            all.insert(all.end(), feature.points.begin(), feature.points.end());
        }
        all.resize(std::max<std::size_t>(all.size(), 1));
        const auto [west, east] = std::ranges::minmax(all, {}, &Point::x);
        const auto [north, south] = std::ranges::minmax(all, {}, &Point::y);
        const double needed = std::max((east.x - west.x) / (planWidth - 2 * planMargin),
                                       (south.y - north.y) / (tallestPlan - 2 * planMargin)) *
                              Drawing::square;
        const int step = needed <= 50 ? 5 : needed <= 200 ? 25 : 100;
        square_ = step * std::max(1, static_cast<int>(std::ceil(needed / step)));
        middle_ = {(east.x + west.x) / 2.0, (south.y + north.y) / 2.0};
        drawing_.width = planWidth;
        drawing_.height = view.fight.ground->backdrop
                              ? tallestPlan
                              : std::clamp(inches(south.y - north.y) + 4 * planMargin, 18.0, tallestPlan);
    }

    Drawing draw(const Pictures& pictures, const FighterKeys& keys) && {
        const Ground& ground = *view_.fight.ground;
        if (ground.backdrop && pictures.contains(ground.backdrop->picture)) {
            drawing_.picture = {pictures.at(ground.backdrop->picture),
                                at(ground.backdrop->x, ground.backdrop->y),
                                inches(ground.backdrop->yardsPerPixel)};
        }
        std::ranges::for_each(ground.features, [&](const Feature& feature) { add(feature); });
        if (ground.fog.on) {
            Drawing::Shape& fog = drawing_.shapes.emplace_back(Drawing::Shape{.kind = PlanKind::Fog});
            for (const Fog::Run& run : ground.fog.clear) {
                fog.points.insert(fog.points.end(),
                                  {at(run.from - 0.5, run.y - 0.5), at(run.to + 0.5, run.y + 0.5)});
            }
        }
        for (const Fighter& fighter : view_.fight.fighters) {
            add(fighter, keys.at(fighter.id));
        }
        const double foot = drawing_.height - 1.2;
        drawing_.shapes.push_back(
            {.kind = PlanKind::Scale,
             .points = {{planWidth - 2 * Drawing::square, foot}, {planWidth - Drawing::square, foot}},
             .text = fmt::format("{} yards", square_)});
        std::ranges::stable_sort(drawing_.shapes, {}, &Drawing::Shape::kind);
        return std::move(drawing_);
    }

private:
    double inches(double yards) const { return yards * Drawing::square / square_; }

    Drawing::Point at(double x, double y) const {
        return {drawing_.width / 2 + inches(x - middle_.x), drawing_.height / 2 + inches(y - middle_.y)};
    }

    void add(const Feature& feature) {
        const FeatureKind* kind = findById(view_.rules.features, feature.kind);
        if (kind == nullptr || feature.points.empty()) {
            return;
        }
        Drawing::Shape shape{.kind = planKindOf(kind->look), .text = feature.name, .angular = true};
        for (const Point point : feature.points) {
            shape.points.push_back(at(point.x, point.y));
        }
        drawing_.shapes.push_back(std::move(shape));
    }

    /// A man who would cover another is drawn in the nearest free place, with a line to where he stands.
    void add(const Fighter& fighter, const std::string& key) {
        const Drawing::Point truly = at(fighter.position.x, fighter.position.y);
        const auto taken = [&](const Drawing::Point& place) {
            return place.y < manWidth / 2 || place.y > drawing_.height - manWidth / 2 ||
                   std::ranges::any_of(men_, [&](const Drawing::Point& other) {
                       return std::max(std::abs(other.x - place.x), std::abs(other.y - place.y)) < manWidth;
                   });
        };
        constexpr int mostTries = 600;
        Drawing::Point place = truly;
        for (int tries = 1; tries < mostTries && taken(place); ++tries) {
            const double away = std::sqrt(tries) * manWidth / 3;
            place = {truly.x + away * std::sin(tries * 2.4), truly.y + away * std::cos(tries * 2.4)};
        }
        men_.push_back(place);
        drawing_.shapes.push_back({.kind = PlanKind::Leader, .points = {place, truly}});
        drawing_.shapes.push_back({.kind = fighter.camp == Camp::Ours ? PlanKind::Friend : PlanKind::Foe,
                                   .points = {place},
                                   .width = manWidth,
                                   .text = key});
    }

    const CombatView& view_;
    /// The yards to a square.
    int square_ = 0;
    Drawing::Point middle_;
    std::vector<Drawing::Point> men_;
    Drawing drawing_;
};

Report::Table rangesTable(const CombatView& view, const FighterKeys& keys,
                          const std::vector<const Fighter*>& ours, std::span<const Fighter* const> theirs) {
    Report::Table table{.columns = {{"Range in yards", 4}}, .ruled = true};
    for (const Fighter* foe : theirs) {
        table.columns.push_back({"to " + keys.at(foe->id), 1, true});
    }
    for (const Fighter* man : ours) {
        table.rows.push_back({cellOf(keys.at(man->id) + "  " + view.nameOf(*man))});
        for (const Fighter* foe : theirs) {
            table.rows.back().push_back(cellOf(std::to_string(view.yardsBetween(*man, foe->id))));
        }
    }
    return table;
}

} // namespace

std::vector<Report::Block> groundOnPaper(const CombatView& view, const Pictures& pictures,
                                         const FighterKeys& keys) {
    const std::string legend =
        std::string(std::ranges::count(view.fight.fighters, Camp::Ours, &Fighter::camp) > 0
                        ? "Ours are round, and the enemy square. "
                        : "") +
        "A wall is a solid line, a hedge dotted, a road dashed and a stream grey." +
        (view.fight.ground->fog.on ? " What is hatched is under fog." : "");
    std::vector<Report::Block> blocks{Report::Heading{"The ground", {}},
                                      GroundPlan(view).draw(pictures, keys),
                                      Report::Paragraph{{{legend, Span::Style::Quiet}}}};
    std::vector<const Fighter*> ours;
    std::vector<const Fighter*> theirs;
    for (const Fighter& fighter : view.fight.fighters) {
        if (view.standing(fighter)) {
            (fighter.camp == Camp::Ours ? ours : theirs).push_back(&fighter);
        }
    }
    constexpr std::size_t across = 12;
    for (std::size_t first = 0; first < theirs.size() && !ours.empty(); first += across) {
        blocks.emplace_back(rangesTable(
            view, keys, ours, std::span(theirs).subspan(first, std::min(across, theirs.size() - first))));
    }
    return blocks;
}

} // namespace hmr
