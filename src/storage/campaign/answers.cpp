#include "storage/campaign/answers.h"

#include <nlohmann/json.hpp>

namespace hmr::storage {

namespace {

using Json = nlohmann::ordered_json;

std::string lineOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

std::string rollJson(const Roll& roll, bool success) {
    Json sets = Json::array();
    for (const Set set : roll.sets()) {
        sets.push_back({set.width, set.height});
    }
    return lineOf({{"faces", roll.faces()}, {"sets", sets}, {"success", success}});
}

std::string chanceJson(double chance) {
    return lineOf({{"chance", chance}});
}

std::string contestJson(const Odds& odds) {
    return lineOf({{"win", odds.win}, {"tie", odds.tie}, {"lose", odds.lose}});
}

std::string forecastJson(const Forecast& forecast) {
    return lineOf({{"win", forecast.share(forecast.wins())},
                   {"stalemate", forecast.share(forecast.stalemates())},
                   {"lose", forecast.share(forecast.losses())},
                   {"killed", forecast.killed()}});
}

std::string checkJson(const Loaded& loaded, const std::vector<std::string>& warnings) {
    Json characters = Json::array();
    for (const auto& character : loaded.campaign.roster.all()) {
        characters.push_back({{"name", character->name}});
    }
    return lineOf({{"format", loaded.format}, {"characters", characters}, {"warnings", warnings}});
}

} // namespace hmr::storage
