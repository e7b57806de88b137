#pragma once

#include "storage/form.h"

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
    /// How close the file is to the nearest size limit, where 1 means at the limit.
    double fullness = 0;
};

/// The mirror of `Reader`, driven by the same `describe` and holding values to the same bounds, so that
/// nothing is written that could not be read. Keys keep the order in which they are described.
class Writer {
public:
    static Result<Written> run(const std::function<void(Writer&)>& encode);

    template <class T>
    void need(std::string_view key, const T& value, Bounds bounds = {}) {
        beginMember(key);
        write(value, bounds);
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
            open('[');
            for (const auto& each : value) {
                beginItem();
                write(each, bounds);
            }
            close(']');
        } else if constexpr (isA<T, std::map>) {
            open('{');
            for (const auto& [key, each] : value) {
                if constexpr (HasForm<typename T::key_type>) {
                    need(Form<typename T::key_type>::store(key), each, bounds);
                } else {
                    need(key, each, bounds);
                }
            }
            close('}');
        } else if constexpr (requires { scalar(value, bounds); }) {
            scalar(value, bounds);
        } else {
            open('{');
            describe(*this, value);
            close('}');
        }
    }

private:
    Writer() = default;

    void open(char bracket);
    void close(char bracket);
    void beginItem();
    void beginMember(std::string_view key);
    void quote(std::string_view text);
    void scalar(bool value, Bounds bounds);
    void scalar(int value, Bounds bounds);
    void scalar(double value, Bounds bounds);
    void scalar(const std::string& value, Bounds bounds);
    void scalar(const RawJson& value, Bounds bounds);

    std::string text_;
    /// The last member begun, for an error to name.
    std::string key_;
    std::size_t values_ = 1;
    std::size_t depth_ = 0;
    /// True if nothing has been written since the last bracket was opened.
    bool empty_ = true;
};

} // namespace hmr::storage
