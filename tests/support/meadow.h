#pragma once

#include "rules/combat/survey.h"
#include "rules/commands/ground.h"
#include "support/arena.h"

#include <string>
#include <vector>

namespace hmr {

/// A fight between two men on open ground.
struct Meadow : Arena {
    explicit Meadow(const std::string& mine = "musket", const std::string& his = "musket")
        : Arena({armedWith(mine, "Ann"), armedWith(his, "Jean")}) {}

    Point at(int who) const { return fighter(who).position; }

    void put(int who, Point point) {
        make({{Game::Fight, "men"}, "fight.place"}, {}, {std::vector{id(who)}, std::vector{point}});
    }

    void order(int who, const char* name) { makeFirst({Game::Fight, id(who)}, name); }

    void draw(const std::string& kind, const std::vector<Point>& points) {
        play(drawFeature({kind}, points));
    }

    std::string cover(int attacker, int target) const {
        return describe(view(), fighter(target), coverBetween(view(), fighter(attacker), fighter(target)));
    }

    const Ground& ground() const { return *view().fight.ground; }
};

} // namespace hmr
