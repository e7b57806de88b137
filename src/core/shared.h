#pragma once

#include <memory>
#include <utility>

namespace hmr {

/// An immutable value whose copies share storage, and so are cheap to make, compare and hand to a thread.
template <class T>
class Shared {
public:
    Shared() : value_(std::shared_ptr<const T>(), &nothing()) {}

    Shared(const T& value) : value_(std::make_shared<const T>(value)) {}

    Shared(T&& value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *value_; }

    const T* operator->() const { return value_.get(); }

    /// Changes a copy, which then takes this one's place.
    template <class Change>
    void edit(const Change& change) {
        T copy = *value_;
        change(copy);
        *this = std::move(copy);
    }

    bool sameAs(const Shared& other) const { return value_ == other.value_; }

    bool operator==(const Shared& other) const { return sameAs(other) || *value_ == *other.value_; }

private:
    /// One default value serves all. Nothing owns it, so copying it touches no count that threads share.
    static const T& nothing() {
        static const T value{};
        return value;
    }

    std::shared_ptr<const T> value_;
};

} // namespace hmr
