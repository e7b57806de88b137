#pragma once

#include "core/result.h"

#include <algorithm>
#include <string>
#include <vector>

namespace hmr {

/// The row with this id, or null.
template <class Rows, class RowId>
auto* findById(Rows& rows, const RowId& id) {
    const auto found = std::ranges::find_if(rows, [&](const auto& row) { return row.id == id; });
    return found == rows.end() ? nullptr : &*found;
}

/// The row with this id; refuses the command if it has gone.
template <class Rows, class RowId>
auto& byId(Rows& rows, const RowId& id) {
    auto* row = findById(rows, id);
    if (row == nullptr) {
        throw Refusal("That entry is no longer there.");
    }
    return *row;
}

/// The id is a copy, since it may be that of the row that goes.
template <class Rows, class RowId>
void eraseById(Rows& rows, RowId id) {
    std::erase_if(rows, [&](const auto& row) { return row.id == id; });
}

/// The rows of a table that are on offer: all but those that a campaign has retired.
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

/// In any one list of a companion game, whose rules compare each row with each.
inline constexpr std::size_t mostRows = 2000;

/// Refuses a command that has made a list too long for a file.
void requireRoom(const auto&... lists) {
    if ((... || (lists.size() > mostRows))) {
        throw Refusal("A list may have no more than " + std::to_string(mostRows) + " entries.");
    }
}

} // namespace hmr
