#pragma once

#include "rules/combat/ground.h"
#include "storage/form.h"

#include <string_view>
#include <vector>

namespace hmr::storage {

inline constexpr Bounds onTheGround{-mostYards, mostYards};

template <>
struct Form<Point> {
    using Stored = std::vector<int>;

    static Stored store(Point point) { return {point.x, point.y}; }

    static Result<Point> load(const Stored& pair) {
        return pair.size() == 2 ? Result<Point>(Point{pair[0], pair[1]})
                                : Error{"", "expected two numbers: yards east, and yards south"};
    }
};

template <>
struct Form<Fog::Run> {
    using Stored = std::vector<int>;

    static Stored store(Fog::Run run) { return {run.y, run.from, run.to}; }

    static Result<Fog::Run> load(const Stored& run) {
        return run.size() == 3 && run[1] <= run[2]
                   ? Result<Fog::Run>(Fog::Run{run[0], run[1], run[2]})
                   : Error{"", "expected three numbers: a row, and its western and eastern ends"};
    }
};

void describe(auto& io, Is<Feature> auto& feature) {
    io.need("kind", feature.kind);
    io.need("points", feature.points, onTheGround);
    io.field("hides", feature.hides);
    io.field("name", feature.name);
}

void describe(auto& io, Is<Backdrop> auto& backdrop) {
    io.need("picture", backdrop.picture);
    io.need("east", backdrop.x, onTheGround);
    io.need("south", backdrop.y, onTheGround);
    io.need("yards_per_pixel", backdrop.yardsPerPixel, {0, mostYards});
}

void describe(auto& io, Is<Outlook> auto& outlook) {
    io.need("north_west", outlook.northWest, onTheGround);
    io.need("south_east", outlook.southEast, onTheGround);
}

void describe(auto& io, Is<Ground> auto& ground) {
    io.field("features", ground.features);
    io.field("backdrop", ground.backdrop);
    io.field("fog", ground.fog.on);
    io.field("clearings", ground.fog.clear, onTheGround);
    io.field("outlook", ground.outlook);
    io.field("locked", ground.locked);
}

} // namespace hmr::storage
