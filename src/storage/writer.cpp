#include "storage/writer.h"

#include "storage/limits.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace hmr::storage {

using Json = nlohmann::ordered_json;

Result<Written> Writer::run(const std::function<void(Writer&)>& encode) {
    Json json;
    std::size_t values = 0;
    Writer top(json, {}, values);
    try {
        encode(top);
    } catch (const std::range_error& outOfRange) {
        return Error{"", outOfRange.what()};
    }
    Written written{json.dump(1, '\t', false, Json::error_handler_t::replace) + '\n'};
    written.fullness = std::max(static_cast<double>(written.text.size()) / mostFileBytes,
                                static_cast<double>(values) / mostValues);
    if (written.fullness > 1) {
        return Error{"", "it has grown too large to open again; archive the older log entries first"};
    }
    return written;
}

Writer Writer::child(std::string_view key) {
    // An ordered object is a vector that copies its members whenever it grows, so leave it room.
    constexpr std::size_t usualFields = 8;
    if (!json_->is_object()) {
        beginObject();
    }
    auto& members = json_->get_ref<Json::object_t&>();
    if (members.size() == members.capacity()) {
        Json::object_t larger;
        larger.reserve(std::max(usualFields, members.size() * 2));
        for (auto& [name, value] : members) {
            larger.emplace_back(name, std::move(value));
        }
        members.swap(larger);
    }
    return {members.emplace_back(std::string(key), nullptr).second, key, *values_};
}

Writer Writer::item() {
    return {json_->emplace_back(), key_, *values_};
}

void Writer::beginList() {
    *json_ = Json::array();
}

void Writer::beginObject() {
    *json_ = Json::object();
}

void Writer::scalar(bool value, Bounds /*bounds*/) {
    *json_ = value;
}

void Writer::scalar(int value, Bounds bounds) {
    if (value < bounds.low || value > bounds.high) {
        throw std::range_error(
            fmt::format("“{}” is {}, outside {} to {}", key_, value, bounds.low, bounds.high));
    }
    *json_ = value;
}

void Writer::scalar(const std::string& value, Bounds /*bounds*/) {
    *json_ = value;
}

void Writer::scalar(const RawJson& value, Bounds /*bounds*/) {
    *json_ = Json::parse(value.text);
    *values_ += value.text.size() / 2;
}

} // namespace hmr::storage
