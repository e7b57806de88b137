#include "storage/reader.h"

#include "core/lookup.h"
#include "storage/parse.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <exception>

namespace hmr::storage {

namespace {

struct Unreadable : std::exception {
    explicit Unreadable(Error why) : error(std::move(why)) {}

    Error error;
};

} // namespace

Result<std::vector<std::string>> Reader::run(std::string_view text,
                                             const std::function<void(Reader&)>& decode) {
    nlohmann::json json;
    if (const Status parsed = parseJson(text, json); !parsed) {
        return parsed.error();
    }
    std::vector<std::string> unread;
    Reader top(json, nullptr, {}, 0, unread);
    try {
        decode(top);
    } catch (const Unreadable& unreadable) {
        return unreadable.error;
    }
    return unread;
}

std::string Reader::place() const {
    if (parent_ == nullptr) {
        return "";
    }
    const std::string outer = parent_->place();
    if (parent_->json_->is_array()) {
        return fmt::format("{}[{}]", outer, index_);
    }
    return outer + (outer.empty() ? "" : ".") + excerpt(key_);
}

void Reader::fail(const std::string& cause) const {
    throw Unreadable({parent_ == nullptr ? "top level" : place(), cause});
}

void Reader::expect(bool met, std::string_view what) const {
    if (!met) {
        fail(fmt::format("expected {}, found {}", what,
                         json_->is_primitive() ? excerpt(json_->dump())
                                               : std::string(json_->is_array() ? "a list" : "an object")));
    }
}

std::optional<Reader> Reader::child(std::string_view key) {
    expect(json_->is_object(), "an object");
    const auto found = json_->find(key);
    if (found == json_->end()) {
        return std::nullopt;
    }
    asked_.push_back(found.key());
    if (found->is_null()) {
        return std::nullopt;
    }
    return Reader(*found, this, found.key(), 0, *unread_);
}

void Reader::noteUnread() {
    if (asked_.size() == json_->size()) {
        return;
    }
    constexpr std::size_t enoughToShow = 20;
    eachMember([&](const std::string& key, const Reader& member) {
        if (unread_->size() < enoughToShow && !contains(asked_, key)) {
            unread_->push_back(member.place());
        }
    });
}

void Reader::eachItem(const std::function<void(Reader&)>& visit) const {
    expect(json_->is_array(), "a list");
    for (std::size_t index = 0; index < json_->size(); ++index) {
        Reader item((*json_)[index], this, {}, index, *unread_);
        visit(item);
    }
}

void Reader::eachMember(const std::function<void(const std::string&, Reader&)>& visit) const {
    expect(json_->is_object(), "an object");
    for (auto entry = json_->begin(); entry != json_->end(); ++entry) {
        Reader member(entry.value(), this, entry.key(), 0, *unread_);
        visit(entry.key(), member);
    }
}

void Reader::scalar(bool& value, Bounds /*bounds*/) const {
    expect(json_->is_boolean(), "true or false");
    value = json_->get<bool>();
}

void Reader::scalar(int& value, Bounds bounds) const {
    // Read as a double, since the library would quietly turn 2.9 into 2 and 2^32 + 1 into 1.
    const double number = json_->is_number() ? json_->get<double>() : 0.5;
    if (number != std::trunc(number) || number < bounds.low || number > bounds.high) {
        expect(false, fmt::format("a whole number from {} to {}", bounds.low, bounds.high));
    }
    value = static_cast<int>(number);
}

void Reader::scalar(double& value, Bounds bounds) const {
    expect(json_->is_number() && json_->get<double>() >= bounds.low && json_->get<double>() <= bounds.high,
           fmt::format("a number from {} to {}", bounds.low, bounds.high));
    value = json_->get<double>();
}

void Reader::scalar(std::string& value, Bounds /*bounds*/) const {
    expect(json_->is_string(), "text");
    value = json_->get<std::string>();
}

void Reader::scalar(RawJson& value, Bounds /*bounds*/) const {
    expect(json_->is_object(), "an object");
    value.text = json_->dump();
}

} // namespace hmr::storage
