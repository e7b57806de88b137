#include "table/seats.h"

#include "core/lookup.h"

#include <QRandomGenerator>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr::serving {

namespace {

std::string newKey() {
    return fmt::format("{:016x}{:016x}", QRandomGenerator::system()->generate64(),
                       QRandomGenerator::system()->generate64());
}

} // namespace

Seats::Seats(Keys keys) : keys_(std::move(keys)), invitation_(newKey()) {}

const Seats::Visitor* Seats::visitor(const std::string& key) const {
    const auto found = std::ranges::find(visitors_, key, &Visitor::key);
    return found == visitors_.end() ? nullptr : &*found;
}

std::optional<CharacterId> Seats::seatOf(const std::string& key) const {
    const auto found =
        std::ranges::find_if(keys_, [&](const auto& seat) { return contains(seat.second, key); });
    return found == keys_.end() || key.empty() ? std::nullopt : std::optional(found->first);
}

std::string Seats::linkKeyOf(CharacterId who) {
    std::vector<std::string>& keys = keys_[who];
    return keys.empty() ? keys.emplace_back(newKey()) : keys.front();
}

std::string Seats::admit() {
    constexpr std::size_t mostVisitors = 32;
    if (visitors_.size() == mostVisitors) {
        visitors_.pop_front();
    }
    return visitors_.emplace_back(Visitor{newKey(), ++admitted_}).key;
}

void Seats::ask(const std::string& key, std::optional<CharacterId> who) {
    if (const auto found = std::ranges::find(visitors_, key, &Visitor::key); found != visitors_.end()) {
        found->wants = who;
    }
}

void Seats::seat(const std::string& key) {
    if (const auto found = std::ranges::find(visitors_, key, &Visitor::key);
        found != visitors_.end() && found->wants) {
        keys_[*found->wants] = {linkKeyOf(*found->wants), key};
        visitors_.erase(found);
    }
}

} // namespace hmr::serving
