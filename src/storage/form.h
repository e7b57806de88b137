#pragma once

#include "core/clock.h"
#include "core/ids.h"
#include "core/result.h"
#include "core/shared.h"
#include "core/typed_date.h"

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace hmr::storage {

/// The range of a whole number, or of each one in a list or table.
struct Bounds {
    int low = 0;
    int high = 1'000'000;
};

/// A JSON object that is carried whole, to be decoded later.
struct RawJson {
    std::string text;
};

/// Specialise to save a T as something simpler: give `Stored`, `store(const T&)` and `load(Stored)`.
template <class T>
struct Form;
template <class T>
concept HasForm = requires { typename Form<T>::Stored; };

/// Lets one `describe` serve the reader, which fills in a T, and the writer, which is given a const one.
template <class T, class Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

template <class T, template <class...> class Template>
constexpr bool isA = false;
template <template <class...> class Template, class... Args>
inline constexpr bool isA<Template<Args...>, Template> = true;

/// Specialise with an enum's names in files, in the order of its values.
template <class E>
constexpr std::string_view enumNames;

Result<int> indexOfName(std::string_view names, const std::string& name);
std::string nameAtIndex(std::string_view names, int index);

template <class E>
    requires std::is_enum_v<E>
struct Form<E> {
    using Stored = std::string;
    static_assert(!enumNames<E>.empty());

    static Stored store(E value) { return nameAtIndex(enumNames<E>, static_cast<int>(value)); }

    static Result<E> load(const Stored& name) {
        const auto index = indexOfName(enumNames<E>, name);
        return index ? Result<E>(static_cast<E>(*index)) : index.error();
    }
};

template <class Tag>
struct Form<Key<Tag>> {
    using Stored = std::string;

    static Stored store(const Key<Tag>& key) { return key.text(); }

    static Result<Key<Tag>> load(const Stored& text) { return Key<Tag>{text}; }
};

template <class Tag>
struct Form<Id<Tag>> {
    using Stored = std::string;

    static Stored store(Id<Tag> id) { return toHex(id.bits); }

    static Result<Id<Tag>> load(const Stored& text) {
        const auto bits = idFromHex(text);
        return bits ? Result<Id<Tag>>(Id<Tag>{*bits}) : Error{"", "expected an id of 32 hexadecimal digits"};
    }
};

/// Returns text from a file, cut short and made safe for a one-line message.
std::string excerpt(std::string_view text);

template <>
struct Form<Moment> {
    using Stored = std::string;

    static Stored store(Moment moment) { return isoText(moment); }

    static Result<Moment> load(const Stored& text) {
        const auto moment = readMoment(text);
        return moment ? Result<Moment>(*moment)
                      : Error{excerpt(text),
                              "expected a real day of 1700 to 2199 and a time, such as 1809-05-12 10:00"};
    }
};

} // namespace hmr::storage
