#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

namespace hmr {

/// What went wrong and where, in words for the user.
struct Error {
    std::string place;
    std::string cause;

    std::string text() const { return place.empty() ? cause : place + ": " + cause; }

    Error within(const std::string& outer) const {
        return {place.empty() ? outer : outer + ": " + place, cause};
    }
};

template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::move(value)) {}

    Result(Error error) : state_(std::move(error)) {}

    explicit operator bool() const { return std::holds_alternative<T>(state_); }

    T& operator*() { return std::get<T>(state_); }

    const T& operator*() const { return std::get<T>(state_); }

    T* operator->() { return &std::get<T>(state_); }

    const T* operator->() const { return &std::get<T>(state_); }

    const Error& error() const { return std::get<Error>(state_); }

private:
    std::variant<T, Error> state_;
};

using Status = Result<std::monostate>;

inline Status ok() {
    return std::monostate{};
}

/// Thrown by a rule that cannot go on at all. The command's draft is dropped and the reason shown.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace hmr
