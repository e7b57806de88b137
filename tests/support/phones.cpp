#include "support/phones.h"

#include <stdexcept>
#include <utility>

namespace hmr {

using serving::Json;

Phones::Phones(Campaign campaign)
    : document(std::move(campaign)),
      host({document, play, [this](const auto& step) { return step(play); },
            [](const std::string& markdown, const Pictures&) { return serving::textOf(markdown); },
            [](const Ground&, const Pictures&) { return std::nullopt; }},
           {}) {
    host.setAddress("table:1");
}

serving::Request Phones::request(const std::string& key, const std::string& path, const Json& body) {
    return {body.is_null() ? "GET" : "POST",
            path,
            "table:1",
            "http://table:1",
            "application/json",
            "other=1; seat1=" + key,
            body.is_null() ? "" : serving::textOf(body)};
}

Json Phones::part(int place, const std::string& name) {
    return Json::parse(*host.partsFor(keyOf(place)).value().at(name));
}

serving::Response Phones::post(int place, Json body) {
    body.emplace("id", std::to_string(++posts_));
    body.emplace("turn", part(place, "turn").at("id"));
    return host.respond(request(keyOf(place), "/act", body));
}

Json Phones::menu(int place, const std::string& name) {
    return Json::parse(host.respond(request(keyOf(place), "/act", {{"do", "list"}, {"menu", name}})).body)
        .at("items");
}

serving::Response Phones::choose(int place, const std::string& name, const std::string& label,
                                 const Json& values) {
    const Json items = menu(place, name);
    for (const Json& item : items) {
        if (item.at("label").get<std::string>().starts_with(label)) {
            return post(place,
                        {{"do", "make"}, {"menu", name}, {"move", item.at("move")}, {"values", values}});
        }
    }
    throw std::runtime_error("no " + label + " in " + items.dump());
}

void Phones::proceed(Game game) {
    const auto due = dueMoves(campaign(), Viewer::gm(), game);
    Status going = play.start(Viewer::gm(), std::ranges::find(due, Due::Now, &Move::due)->id);
    while (going && play.pending(Viewer::gm()) != nullptr) {
        going = play.roll(Viewer::gm(), answerKeyOf(play.promptsFor(Viewer::gm()).front()));
    }
    if (!going) {
        throw std::runtime_error(going.error().text());
    }
}

std::string Phones::everythingFor(int place) {
    std::string bytes;
    const serving::Parts parts = host.partsFor(keyOf(place)).value();
    for (const auto& [name, json] : parts) {
        bytes += *json + '\n';
    }
    Json menus = Json::parse(*parts.at("turn")).at("buttons");
    for (const char* name : {"person.buy", "person.notes", "reputation.repair", "care"}) {
        menus.push_back({{"menu", name}});
    }
    for (const Json& each : menus) {
        bytes +=
            host.respond(request(keyOf(place), "/act", {{"do", "list"}, {"menu", each.at("menu")}})).body +
            '\n';
    }
    for (const auto& note : campaign().journal->notes) {
        const auto read =
            host.respond(request(keyOf(place), "/act", {{"do", "read"}, {"note", toHex(note->id.bits)}}));
        bytes += read.status == serving::HttpStatus::Ok ? read.body + '\n' : "";
    }
    return bytes;
}

} // namespace hmr
