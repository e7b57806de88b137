#include "rules/commands/ground.h"

#include "core/lookup.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace hmr {

namespace {

Command editGround(std::string label, std::function<void(Ground&)> change) {
    return {std::move(label), [change = std::move(change)](Campaign& campaign, Context&) {
                campaign.combat.edit([&](Combat& combat) {
                    if (!combat.current) {
                        throw Refusal("No fight is on the table.");
                    }
                    byId(combat.fights, *combat.current).ground.edit(change);
                });
            }};
}

std::vector<Feature>::iterator featureAt(Ground& ground, int index) {
    if (index < 0 || index >= countOf(ground.features)) {
        throw Refusal("That feature is no longer there.");
    }
    return ground.features.begin() + index;
}

std::vector<Point> tidiedPoints(std::vector<Point> points) {
    std::ranges::transform(points, points.begin(), withinBounds);
    points.erase(std::ranges::unique(points).begin(), points.end());
    return points;
}

std::vector<Point> shapeOf(const std::vector<Point>& drawn, bool area) {
    if (area && drawn.size() == 2 && drawn[0].x != drawn[1].x && drawn[0].y != drawn[1].y) {
        return {drawn[0], {drawn[1].x, drawn[0].y}, drawn[1], {drawn[0].x, drawn[1].y}};
    }
    if (countOf(drawn) < (area ? 3 : 2)) {
        throw Refusal("That is too small to draw. Drag it out further.");
    }
    return drawn;
}

Outlook tidiedOutlook(const Outlook& outlook) {
    const Point one = withinBounds(outlook.northWest);
    const Point other = withinBounds(outlook.southEast);
    if (one.x == other.x || one.y == other.y) {
        throw Refusal("The players’ view must be at least a yard each way.");
    }
    return {{std::min(one.x, other.x), std::min(one.y, other.y)},
            {std::max(one.x, other.x), std::max(one.y, other.y)}};
}

} // namespace

Command drawFeature(FeatureKindId kind, std::vector<Point> points) {
    return {"draw on the ground",
            [kind, drawn = tidiedPoints(std::move(points))](Campaign& campaign, Context& context) {
                editGround({}, [&](Ground& ground) {
                    ground.features.push_back(
                        {kind, shapeOf(drawn, byId(campaign.rules->combat.features, kind).area())});
                    requireRoom(ground.features, ground.features.back().points);
                }).apply(campaign, context);
            }};
}

Command eraseFeature(int index) {
    return editGround("erase a feature",
                      [index](Ground& ground) { ground.features.erase(featureAt(ground, index)); });
}

Command setFeatureCover(int index, std::optional<std::vector<LocationId>> hides) {
    return editGround("change a feature’s cover", [index, hides = std::move(hides)](Ground& ground) {
        featureAt(ground, index)->hides = hides;
    });
}

Command nameFeature(int index, std::string name) {
    return editGround("name a feature", [index, name = std::move(name)](Ground& ground) {
        featureAt(ground, index)->name = name;
    });
}

Command setBackdrop(std::optional<Backdrop> backdrop, const Shared<std::string>& bytes) {
    return {"change the ground’s picture", [backdrop, bytes](Campaign& campaign, Context& context) {
                if (backdrop && !(backdrop->yardsPerPixel > 0)) {
                    throw Refusal("The picture’s scale must be more than nothing.");
                }
                if (backdrop && !campaign.pictures.contains(backdrop->picture)) {
                    if (bytes->empty()) {
                        throw Refusal("That picture is no longer there.");
                    }
                    campaign.pictures[backdrop->picture] = bytes;
                }
                editGround({}, [&](Ground& ground) { ground.backdrop = backdrop; }).apply(campaign, context);
                dropUnusedPictures(campaign);
            }};
}

Command setFog(bool on) {
    return editGround(on ? "turn the fog on" : "turn the fog off",
                      [on](Ground& ground) { ground.fog.on = on; });
}

Command paintFog(std::vector<Point> stroke, int radius, bool clear) {
    constexpr int widestBrush = 1000;
    return editGround(clear ? "clear some fog" : "paint some fog",
                      [=, points = tidiedPoints(std::move(stroke))](Ground& ground) {
                          ground.fog.on = true;
                          paint(ground.fog, points, std::clamp(radius, 0, widestBrush), clear);
                      });
}

Command coverWithFog() {
    return editGround("cover the ground with fog", [](Ground& ground) { ground.fog = {.on = true}; });
}

Command setOutlook(std::optional<Outlook> outlook) {
    return editGround("set the players’ view", [outlook](Ground& ground) {
        if (ground.locked) {
            throw Refusal("The players’ view is locked. Unlock it first.");
        }
        ground.outlook = outlook ? std::optional(tidiedOutlook(*outlook)) : std::nullopt;
    });
}

Command lockOutlook(bool locked, std::optional<Outlook> shown) {
    return editGround(locked ? "lock the players’ view" : "unlock the players’ view", [=](Ground& ground) {
        if (locked && !ground.outlook) {
            if (!shown) {
                throw Refusal("Set the players’ view before you lock it.");
            }
            ground.outlook = tidiedOutlook(*shown);
        }
        ground.locked = locked;
    });
}

} // namespace hmr
