#pragma once

#include "storage/form.h"

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr::storage {

struct Written {
    std::string text;
    /// How near it is to the nearest limit on files: 1 is at it.
    double fullness = 0;
};

/// The mirror of `Reader`, driven by the same `describe` and holding values to the same bounds, so that
/// nothing is written that could not be read. Keys keep the order in which they are described.
class Writer {
public:
    static Result<Written> run(const std::function<void(Writer&)>& encode);

    template <class T>
    void need(std::string_view key, const T& value, Bounds bounds = {}) {
        child(key).write(value, bounds);
    }

    template <class T>
    void field(std::string_view key, const T& value, Bounds bounds = {}) {
        if constexpr (isA<T, std::optional>) {
            if (value) {
                need(key, *value, bounds);
            }
        } else if constexpr (requires { value.empty(); }) {
            if (!value.empty()) {
                need(key, value, bounds);
            }
        } else if (value != T{}) {
            need(key, value, bounds);
        }
    }

    template <class T>
    void write(const T& value, Bounds bounds = {}) {
        if constexpr (HasForm<T>) {
            write(Form<T>::store(value), bounds);
        } else if constexpr (isA<T, Shared>) {
            write(*value, bounds);
        } else if constexpr (isA<T, std::vector>) {
            beginList();
            for (const auto& each : value) {
                item().write(each, bounds);
            }
        } else if constexpr (isA<T, std::map>) {
            beginObject();
            for (const auto& [key, each] : value) {
                if constexpr (HasForm<typename T::key_type>) {
                    need(Form<typename T::key_type>::store(key), each, bounds);
                } else {
                    need(key, each, bounds);
                }
            }
        } else if constexpr (requires { scalar(value, bounds); }) {
            scalar(value, bounds);
        } else {
            beginObject();
            describe(*this, value);
        }
    }

private:
    Writer(nlohmann::ordered_json& json, std::string_view key, std::size_t& values)
        : json_(&json), key_(key), values_(&values) {
        ++values;
    }

    Writer child(std::string_view key);
    Writer item();
    void beginList();
    void beginObject();
    void scalar(bool value, Bounds bounds);
    void scalar(int value, Bounds bounds);
    void scalar(const std::string& value, Bounds bounds);
    void scalar(const RawJson& value, Bounds bounds);

    nlohmann::ordered_json* json_;
    std::string_view key_;
    std::size_t* values_;
};

} // namespace hmr::storage
