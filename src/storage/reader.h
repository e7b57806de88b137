#pragma once

#include "storage/form.h"

#include <fmt/format.h>
#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace hmr::storage {

/// Reads one JSON value into a typed one, checking type and range. A struct is read by its `describe`.
class Reader {
public:
    /// Parses the text within the limits and hands its top value to `decode`. Returns the fields that nothing
    /// read, by place, or the first error with its place.
    static Result<std::vector<std::string>> run(std::string_view text,
                                                const std::function<void(Reader&)>& decode);

    /// Reads a required field.
    template <class T>
    void need(std::string_view key, T& value, Bounds bounds = {}) {
        auto member = child(key);
        if (!member) {
            fail(fmt::format("“{}” is missing", key));
        }
        member->read(value, bounds);
    }

    /// Reads an optional field, which files leave out when it is empty or zero.
    template <class T>
    void field(std::string_view key, T& value, Bounds bounds = {}) {
        if (auto member = child(key)) {
            member->read(value, bounds);
        }
    }

    template <class T>
    void read(T& value, Bounds bounds = {}) {
        if constexpr (HasForm<T>) {
            typename Form<T>::Stored stored{};
            read(stored, bounds);
            value = load<T>(std::move(stored));
        } else if constexpr (isA<T, std::optional>) {
            typename T::value_type inner{};
            read(inner, bounds);
            value = std::move(inner);
        } else if constexpr (isA<T, Shared>) {
            std::remove_cvref_t<decltype(*value)> inner{};
            read(inner, bounds);
            value = T(std::move(inner));
        } else if constexpr (isA<T, std::vector>) {
            value.clear();
            eachItem([&](Reader& item) { item.read(value.emplace_back(), bounds); });
        } else if constexpr (isA<T, std::map>) {
            eachMember([&](const std::string& key, Reader& member) {
                member.read(value[member.load<typename T::key_type>(key)], bounds);
            });
        } else if constexpr (requires { scalar(value, bounds); }) {
            scalar(value, bounds);
        } else {
            describe(*this, value);
            noteUnread();
        }
    }

    void noteUnread();
    [[noreturn]] void fail(const std::string& cause) const;

private:
    Reader(const nlohmann::json& json, const Reader* parent, std::string_view key, std::size_t index,
           std::vector<std::string>& unread)
        : json_(&json), parent_(parent), key_(key), index_(index), unread_(&unread) {}

    template <class T, class Stored>
    T load(Stored&& stored) const {
        if constexpr (HasForm<T>) {
            auto loaded = Form<T>::load(std::forward<Stored>(stored));
            if (!loaded) {
                fail(loaded.error().text());
            }
            return std::move(*loaded);
        } else {
            return stored;
        }
    }

    std::optional<Reader> child(std::string_view key);
    void eachItem(const std::function<void(Reader&)>& visit) const;
    void eachMember(const std::function<void(const std::string&, Reader&)>& visit) const;
    void scalar(bool& value, Bounds bounds) const;
    void scalar(int& value, Bounds bounds) const;
    void scalar(double& value, Bounds bounds) const;
    void scalar(std::string& value, Bounds bounds) const;
    void scalar(RawJson& value, Bounds bounds) const;
    void expect(bool met, std::string_view what) const;
    std::string place() const;

    const nlohmann::json* json_;
    const Reader* parent_;
    std::string_view key_;
    std::size_t index_;
    std::vector<std::string>* unread_;
    std::vector<std::string_view> asked_;
};

/// Reads the fields that every row of a table has.
void describeRow(Reader& io, auto& row) {
    io.need("id", row.id);
    io.need("name", row.name);
    if constexpr (requires { row.retired; }) {
        io.field("hidden", row.retired);
    }
}

} // namespace hmr::storage
