#pragma once

#include "core/lookup.h"
#include "storage/form.h"
#include "storage/limits.h"

#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>

namespace hmr::storage {

/// Returns the place of a row in one of the rules' tables, such as "weapons.billhook".
std::string placeOf(std::string_view table, const auto& row) {
    return fmt::format("{}.{}", table, excerpt(row.id.text()));
}

/// Checks references once a file is decoded, and keeps the first fault that it is shown.
class Checker {
public:
    void require(bool met, const std::string& place, const std::string& cause) {
        if (!met && !error_) {
            error_ = Error{place, cause};
        }
    }

    template <class Table, class Tag>
    void known(const Table& table, const Key<Tag>& id, const std::string& place) {
        require(findById(table, id) != nullptr, place,
                fmt::format("“{}” is not in the rules", excerpt(id.text())));
    }

    template <class Table, class Tag>
    void known(const Table& table, const std::optional<Key<Tag>>& id, const std::string& place) {
        if (id) {
            known(table, *id, place);
        }
    }

    /// Visits each row with its place, and requires that no two have the same identity.
    template <class Rows, class Identity, class Visit>
    void each(const Rows& rows, std::string_view name, Identity identity, Visit visit) {
        std::set<std::remove_cvref_t<decltype(identity(rows.front()))>> seen;
        for (std::size_t index = 0; index < rows.size() && !error_; ++index) {
            const std::string place = fmt::format("{}[{}]", name, index);
            require(seen.insert(identity(rows[index])).second, place, "this is listed twice");
            visit(rows[index], place);
        }
    }

    /// Like `each`, for rows with ids. It also limits the number of rows.
    template <class Rows, class Visit>
    void eachOnce(const Rows& rows, const std::string& name, Visit visit) {
        require(rows.size() <= mostRows, name, fmt::format("more than {} are listed", mostRows));
        each(rows, name, [](const auto& row) { return row.id; }, visit);
    }

    template <class Rows>
    void eachOnce(const Rows& rows, const std::string& name) {
        eachOnce(rows, name, [](const auto&, const std::string&) {});
    }

    /// Requires that one of the rows has this id, if an id is given.
    template <class Rows, class RowId>
    void among(const Rows& rows, const RowId& id, const std::string& place) {
        if constexpr (isA<RowId, std::optional>) {
            if (id) {
                among(rows, *id, place);
            }
        } else {
            require(findById(rows, id) != nullptr, place, "nothing has this id");
        }
    }

    Status status() const { return error_ ? Status(*error_) : ok(); }

private:
    std::optional<Error> error_;
};

} // namespace hmr::storage
