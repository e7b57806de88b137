#include "storage/writer.h"

#include "core/text.h"
#include "storage/limits.h"
#include "storage/tables/sources.h"

#include <QByteArray>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace hmr::storage {

namespace {

bool needsNoEscapes(std::string_view text) {
    bool ascii = true;
    for (const unsigned char byte : text) {
        if (byte < ' ' || byte == '"' || byte == '\\') {
            return false;
        }
        ascii = ascii && byte < 0x80;
    }
    return ascii || QByteArrayView(text).isValidUtf8();
}

} // namespace

Result<Written> Writer::run(const std::function<void(Writer&)>& encode) {
    Writer writer;
    try {
        writer.open('{');
        encode(writer);
        writer.close('}');
    } catch (const std::range_error& outOfRange) {
        return Error{"", outOfRange.what()};
    }
    writer.text_ += '\n';
    const double fullness = std::max(static_cast<double>(writer.text_.size()) / mostFileBytes,
                                     static_cast<double>(writer.values_) / mostValues);
    if (fullness > 1) {
        return Error{"", "it has grown too large to open again; archive the older log entries first"};
    }
    return Written{std::move(writer.text_), fullness};
}

void Writer::open(char bracket) {
    text_ += bracket;
    ++depth_;
    empty_ = true;
}

void Writer::close(char bracket) {
    --depth_;
    if (!std::exchange(empty_, false)) {
        text_.append(1, '\n').append(depth_, '\t');
    }
    text_ += bracket;
}

void Writer::beginItem() {
    ++values_;
    text_.append(std::exchange(empty_, false) ? "\n" : ",\n").append(depth_, '\t');
}

void Writer::beginMember(std::string_view key) {
    beginItem();
    quote(key);
    text_ += ": ";
    key_ = key;
}

void Writer::quote(std::string_view text) {
    if (needsNoEscapes(text)) {
        text_.append(1, '"').append(text).append(1, '"');
    } else {
        text_ += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

void Writer::scalar(bool value, Bounds /*bounds*/) {
    text_ += value ? "true" : "false";
}

void Writer::scalar(int value, Bounds bounds) {
    if (value < bounds.low || value > bounds.high) {
        throw std::range_error(
            fmt::format("“{}” is {}, outside {} to {}", key_, value, bounds.low, bounds.high));
    }
    const fmt::format_int digits(value);
    text_.append(digits.data(), digits.size());
}

void Writer::scalar(const std::string& value, Bounds /*bounds*/) {
    quote(value);
}

void Writer::scalar(const RawJson& value, Bounds /*bounds*/) {
    text_ +=
        replaced(nlohmann::json::parse(value.text).dump(1, '\t'), "\n", "\n" + std::string(depth_, '\t'));
    values_ += value.text.size() / 2;
}

} // namespace hmr::storage
