#pragma once

#include <memory>
#include <utility>

namespace hmr {

/// An immutable value whose copies share storage, and so are cheap to make, compare and hand to a thread.
template <class T>
class Shared {
public:
    Shared() : value_(std::shared_ptr<T>(), &nothing()) {}

    Shared(const T& value) : value_(std::make_shared<T>(value)) {}

    Shared(T&& value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }

    const T* operator->() const { return value_.get(); }

    /// Changes a copy, which takes this one's place. A value that nothing else holds needs no copy.
    template <class Change>
    void edit(const Change& change) {
        const std::shared_ptr<T> own = value_.use_count() == 1 ? value_ : std::make_shared<T>(*value_);
        change(*own);
        value_ = own;
    }

    bool sameAs(const Shared& other) const { return value_ == other.value_; }

    bool operator==(const Shared& other) const { return sameAs(other) || *value_ == *other.value_; }

private:
    /// One default value serves all. Nothing owns it, so copying it touches no count that threads share.
    static T& nothing() {
        static T value{};
        return value;
    }

    std::shared_ptr<T> value_;
};

} // namespace hmr
