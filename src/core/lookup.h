#pragma once

#include "core/result.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <string>
#include <vector>

namespace hmr {

/// Returns the row with this id, or null.
template <class Rows, class RowId>
auto* findById(Rows& rows, const RowId& id) {
    const auto search = [&] {
        const auto found = std::ranges::find_if(rows, [&](const auto& row) { return row.id == id; });
        return found == rows.end() ? nullptr : &*found;
    };
    // The rules' long tables are searched all the time, so the place where a key was last found is tried
    // first.
    if constexpr (requires { rows.data() + id.symbol.serial(); }) {
        if (constexpr std::size_t shortList = 12; rows.size() > shortList) {
            static std::array<std::atomic<std::uint16_t>, 1024> lastFound;
            auto& guess = lastFound[id.symbol.serial() % lastFound.size()];
            if (const std::size_t place = guess; place < rows.size() && rows[place].id == id) {
                return &rows[place];
            }
            auto* found = search();
            guess = static_cast<std::uint16_t>(found == nullptr ? 0 : found - rows.data());
            return found;
        }
    }
    return search();
}

/// Returns the row with this id, or refuses the command if there is none.
template <class Rows, class RowId>
auto& byId(Rows& rows, const RowId& id) {
    auto* row = findById(rows, id);
    if (row == nullptr) {
        throw Refusal("That entry is no longer there.");
    }
    return *row;
}

/// `id` is taken by value, because it may belong to the row being erased.
template <class Rows, class RowId>
void eraseById(Rows& rows, RowId id) {
    std::erase_if(rows, [&](const auto& row) { return row.id == id; });
}

/// Returns the rows that the campaign has not retired.
template <class Row>
std::vector<Row> onOffer(std::vector<Row> rows) {
    std::erase_if(rows, [](const Row& row) { return row.retired; });
    return rows;
}

template <class Rows, class Value>
bool contains(const Rows& rows, const Value& value) {
    return std::ranges::find(rows, value) != std::ranges::end(rows);
}

template <class Rows>
int countOf(const Rows& rows) {
    return static_cast<int>(rows.size());
}

/// The most rows in any one list of a companion game, whose rules compare every pair of rows.
inline constexpr std::size_t mostRows = 2000;

/// Refuses a command that has made a list too long for a file.
void requireRoom(const auto&... lists) {
    if ((... || (lists.size() > mostRows))) {
        throw Refusal("A list may have no more than " + std::to_string(mostRows) + " entries.");
    }
}

/// Returns pointers to the rows that are wanted.
template <class Row, class Wanted>
std::vector<const Row*> rowsWhere(const std::vector<Row>& rows, const Wanted& wanted) {
    std::vector<const Row*> found;
    for (const Row& row : rows) {
        if (wanted(row)) {
            found.push_back(&row);
        }
    }
    return found;
}

} // namespace hmr
