#include "core/text.h"
#include "rules/commands/combat.h"
#include "table/view_json.h"

#include <array>

namespace hmr::serving {

namespace {

Json factJson(const PlayersView::Fact& fact) {
    return {{"name", fact.name}, {"value", fact.value}};
}

Json manJson(const PlayersView::Man& man) {
    Json loads = Json::array();
    for (const PlayersView::Firearm& each : man.firearms) {
        loads.push_back(each.name +
                        (each.done == each.rounds
                             ? ": loaded"
                             : ": " + counted(each.rounds - each.done, "round", "rounds") + " to load"));
    }
    return {{"id", toHex(man.id.bits)},
            {"name", man.name + (man.commands ? ", in command" : "") + (man.won ? " wins" : "")},
            {"state", man.state.empty() && !man.figure.empty() ? "wounded" : man.state},
            {"pool", factJson(man.hand ? PlayersView::Fact{"shows", setsText(*man.hand)} : man.pool)},
            {"lines", man.lines},
            {"loads", std::move(loads)}};
}

Json tokensJson(const CombatView& view) {
    Json tokens = Json::array();
    for (const Fighter& fighter : view.fight.fighters) {
        tokens.push_back(
            {{"id", toHex(fighter.id.bits)},
             {"name", view.nameOf(fighter) + (fighter.mob ? " ×" + std::to_string(fighter.mob->men) : "")},
             {"x", fighter.position.x},
             {"y", fighter.position.y},
             {"ours", fighter.camp == Camp::Ours},
             {"down", !view.standing(fighter)}});
    }
    return tokens;
}

} // namespace

Json sceneJson(const PlayersView& screen) {
    Json scene{
        {"title", screen.title},
        {"subtitle", screen.subtitle},
        {"result", screen.lastResult},
        {"dice", screen.lastDice ? screen.lastDice->name + " rolled " + setsText(screen.lastDice->roll) : ""},
        {"men", Json::array()},
        {"facts", Json::array()},
        {"tokens",
         screen.scene == Showing::Scene::Fight ? tokensJson(*combatOf(screen.seen)) : Json::array()}};
    std::ranges::transform(screen.men, std::back_inserter(scene["men"]), manJson);
    for (const PlayersView::Fact& tally : screen.tallies) {
        scene["facts"].push_back(factJson({replaced(tally.name, "The ", "Commander’s "), tally.value}));
    }
    if (screen.pot) {
        scene["facts"].push_back(factJson(*screen.pot));
    }
    return scene;
}

Json groundJson(const PlayersView& screen, const Json& backdrop) {
    if (screen.scene != Showing::Scene::Fight) {
        return nullptr;
    }
    constexpr std::array looks{"wall", "hedge", "house", "wood", "stream", "road"};
    const Ground& ground = *combatOf(screen.seen)->fight.ground;
    Json json{{"features", Json::array()},
              {"fog", ground.fog.on},
              {"clear", Json::array()},
              {"backdrop", backdrop}};
    for (const Feature& feature : ground.features) {
        const FeatureKind& kind = byId(screen.seen.rules->combat.features, feature.kind);
        Json points = Json::array();
        for (const Point point : feature.points) {
            points.push_back({point.x, point.y});
        }
        json["features"].push_back({{"look", looks.at(static_cast<std::size_t>(kind.look))},
                                    {"area", kind.area()},
                                    {"points", std::move(points)}});
    }
    for (const Fog::Run& run : ground.fog.clear) {
        json["clear"].push_back({run.y, run.from, run.to});
    }
    return json;
}

} // namespace hmr::serving
