#pragma once

#include "rules/journal/story_tables.h"
#include "storage/character/creation_fields.h"
#include "storage/journal/journal_fields.h"

#include <string_view>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<StoryLine::Use> =
    "look manner want secret degree loose reputation_hook problem_hook";

inline void describe(Reader& io, PersonKind& kind) {
    describeRow(io, kind);
    io.need("height", kind.height, {1, dieFaces});
    io.field("sex", kind.sex);
    io.field("style", kind.style);
    io.field("nations", kind.nations);
    io.field("rank", kind.rank);
    io.field("purse", kind.purse);
    io.field("weapons", kind.weapons);
    io.need("package", kind.package);
}

inline void describe(Reader& io, Site& site) {
    describeRow(io, site);
    io.need("height", site.height, {1, dieFaces});
    io.need("ground", site.ground);
}

inline void describe(Reader& io, StoryLine& line) {
    describeRow(io, line);
    io.need("use", line.use);
    io.field("face", line.face, {0, dieFaces});
    io.field("of", line.of);
}

inline void describe(Reader& io, Plot::Part& part) {
    io.need("kind", part.kind);
    io.field("nation", part.nation);
}

inline void describe(Reader& io, Plot::Scene& scene) {
    io.need("width", scene.width, {2, dieFaces});
    io.need("name", scene.name);
    io.need("kind", scene.kind);
    io.field("roll", scene.roll);
    io.field("text", scene.text);
}

inline void describe(Reader& io, Plot& plot) {
    describeRow(io, plot);
    io.need("height", plot.height, {1, dieFaces});
    io.need("site", plot.site);
    io.need("patron", plot.patron);
    io.need("other", plot.other);
    io.need("foe", plot.foe);
    io.need("enemy", plot.enemy);
    io.field("held", plot.held);
    io.need("enemy_name", plot.enemyName);
    io.need("goal", plot.goal);
    io.need("briefing", plot.briefing);
    io.need("truth", plot.truth);
    io.field("rumour", plot.rumour);
    io.need("scenes", plot.scenes);
}

inline void describe(Reader& io, StoryFigures& figures) {
    // With more dice than faces, there is always a set.
    io.need("dice", figures.dice, {dieFaces + 1, 20});
    io.need("days", figures.days, {0, 365});
    io.need("xp", figures.xp, {0, 100});
    io.need("pay", figures.pay);
    io.need("fight_chance", figures.fightChance, {1, 100});
    io.need("fight_deaths", figures.fightDeaths, {0, 100});
    io.need("skirmish_chance", figures.skirmishChance, {1, 100});
    io.need("usual_enemies", figures.usualEnemies, {1, 100});
    io.need("portuguese_villages", figures.portugueseVillages);
    io.need("spanish_villages", figures.spanishVillages);
}

} // namespace hmr::storage
