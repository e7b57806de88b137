#include "storage/parse.h"

#include "core/text.h"
#include "storage/form.h"
#include "storage/limits.h"

#include <QString>
#include <QStringDecoder>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace hmr::storage {

namespace {

using Json = nlohmann::json;

std::string placeAfter(std::string_view before) {
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                       before.size() - (before.rfind('\n') + 1) + 1);
}

/// Measures the text against the limits, before anything is built from it. Up to any fault in its syntax, at
/// which the parser will stop, the counts are exact.
Status checkLimits(std::string_view text) {
    std::size_t values = 1;
    std::size_t depth = 0;
    char last = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (static_cast<unsigned char>(letter) <= ' ') {
            continue;
        }
        if (letter == ']' || letter == '}') {
            depth -= depth > 0 ? 1 : 0;
        } else if (last == '[' || last == '{' || last == ',') {
            ++values;
        }
        depth += letter == '[' || letter == '{' ? 1 : 0;
        if (values > mostValues) {
            return Error{"", fmt::format("the file holds more than {} values", mostValues)};
        }
        if (depth > mostNesting) {
            return Error{"", fmt::format("the file nests more than {} deep", mostNesting)};
        }
        last = letter;
        if (letter != '"') {
            continue;
        }
        for (++at; at < text.size() && text[at] != '"'; at += text[at] == '\\' ? 2 : 1) {
            if (text[at] == '\n') {
                return ok();
            }
        }
        if (at >= text.size()) {
            return Error{placeAfter(text), "the file is cut off"};
        }
    }
    return ok();
}

/// Builds the value, and refuses a field that is given twice.
class Builder final : public nlohmann::json_sax<Json> {
public:
    Builder(std::string_view text, Json& root) : text_(text), root_(root) {}

    const Error& error() const { return error_; }

    bool null() override { return add(nullptr); }

    bool boolean(bool value) override { return add(value); }

    bool number_integer(number_integer_t value) override { return add(value); }

    bool number_unsigned(number_unsigned_t value) override { return add(value); }

    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }

    bool string(string_t& value) override { return add(std::move(value)); }

    bool binary(binary_t& /*value*/) override { return false; }

    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }

    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }

    bool end_object() override { return end_array(); }

    bool end_array() override {
        open_.pop_back();
        return true;
    }

    bool key(string_t& name) override {
        const auto [entry, fresh] = open_.back()->emplace(name, nullptr);
        member_ = &*entry;
        if (!fresh) {
            error_ = {excerpt(name), "this field is given twice in one object"};
        }
        return fresh;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& cause) override {
        error_.place = placeAfter(text_.substr(0, position == 0 ? 0 : position - 1));
        if (position > text_.size()) {
            error_.cause = "the file is cut off";
        } else if (std::string_view(cause.what()).find("UTF-8") != std::string_view::npos) {
            error_.cause = "the text is not UTF-8; save the file again in that encoding";
        } else {
            error_.cause = "this is not valid JSON";
        }
        return false;
    }

private:
    Json& place(Json value) {
        if (open_.empty()) {
            return root_ = std::move(value);
        }
        return open_.back()->is_array() ? open_.back()->emplace_back(std::move(value))
                                        : *member_ = std::move(value);
    }

    bool add(Json value) {
        place(std::move(value));
        return true;
    }

    bool open(Json container) {
        open_.push_back(&place(std::move(container)));
        return true;
    }

    std::string_view text_;
    Json& root_;
    std::vector<Json*> open_;
    Json* member_ = nullptr;
    Error error_;
};

} // namespace

Status parseJson(std::string_view text, Json& into) {
    if (text.size() > mostFileBytes) {
        return Error{"", fmt::format("the file is larger than {} MiB", mostFileBytes / mebibyte)};
    }
    std::string converted;
    if (QStringConverter::encodingForData({text.data(), static_cast<qsizetype>(text.size())})) {
        auto decoded = textOfBytes(text);
        if (!decoded) {
            return decoded.error();
        }
        converted = std::move(*decoded);
        text = converted;
    }
    if (trimmed(text).empty()) {
        return Error{"", "the file is empty"};
    }
    if (text.front() == '\0') {
        return Error{"line 1, column 1", "the file has been overwritten with zeros"};
    }
    if (Status within = checkLimits(text); !within) {
        return within;
    }
    Builder builder(text, into);
    return Json::sax_parse(text, &builder) ? ok() : builder.error();
}

Result<std::string> textOfBytes(std::string_view bytes) {
    const QByteArrayView data(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QStringDecoder decode(QStringConverter::encodingForData(data).value_or(QStringConverter::Utf8));
    const QString text = decode(data);
    if (decode.hasError()) {
        return Error{
            fmt::format("line {}", text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1),
            "the text is not UTF-8; save the file again in that encoding (“CSV UTF-8” in a spreadsheet)"};
    }
    return text.toStdString();
}

} // namespace hmr::storage
