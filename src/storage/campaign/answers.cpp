#include "storage/campaign/answers.h"

#include <nlohmann/json.hpp>

namespace hmr::storage {

namespace {

using OrderedJson = nlohmann::ordered_json;

std::string lineOf(const OrderedJson& json) {
    return json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

} // namespace

std::string rollJson(const Roll& roll, bool success) {
    OrderedJson sets = OrderedJson::array();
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
    return lineOf({{"win", forecast.share(forecast.wins)},
                   {"stalemate", forecast.share(forecast.stalemates)},
                   {"lose", forecast.share(forecast.losses())},
                   {"killed", forecast.killed()}});
}

std::string fightForecastJson(const Forecast& forecast) {
    return lineOf({{"win", forecast.share(forecast.wins)},
                   {"lose", forecast.share(forecast.losses())},
                   {"killed", forecast.killed()},
                   {"maimed", forecast.maimed()}});
}

std::string checkJson(const Loaded& loaded, const std::vector<std::string>& warnings) {
    OrderedJson characters = OrderedJson::array();
    for (const auto& character : loaded.campaign.roster.all()) {
        characters.push_back({{"name", character->name}});
    }
    return lineOf({{"format", loaded.format}, {"characters", characters}, {"warnings", warnings}});
}

} // namespace hmr::storage
