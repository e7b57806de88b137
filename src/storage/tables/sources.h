#pragma once

#include "rules/campaign/rulebook.h"
#include "storage/reader.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr::storage {

// The tables that a campaign can change, as JSON. Only storage's own files include this header.

using Json = nlohmann::json;

/// The one row of a table that is only a set of figures.
inline constexpr std::string_view figuresRow = "figures";

struct TableSource {
    /// Each row of an `Attributed` table records the source of its rule, and a changed row is marked as the
    /// GM's. A `Quoted` table is a flat set of figures, which the reference quotes by name, and whose lists
    /// keep their lengths.
    enum class Kind { Plain, Attributed, Quoted };

    std::string_view id;
    std::string_view file;
    std::function<void(Reader&, Rulebook&)> read;
    Kind kind = Kind::Plain;
    /// The JSON pointer to the table within its file.
    std::string_view pointer;
};

const std::vector<TableSource>& tableSources();

/// Returns the table as printed: a list of rows, or an object of figures.
const Json& printedTable(const TableSource& source);

/// Returns the printed row, or null if the table has no such row.
Json printedRow(const TableSource& source, const std::string& row);

/// Returns the row with the campaign's change applied.
Json rowInForce(const TableSource& source, const TableEdits& edits, const std::string& row);

/// Returns the ids of the printed rows, and then of the campaign's own.
std::vector<std::string> rowIdsOf(const TableSource& source, const TableEdits& edits);

/// Sets the row to `value`, stored as its differences from the printed row.
void putRow(TableEdits& edits, const TableSource& source, const std::string& row, const Json& value);

/// Gives the reference a table's figures: "careers.escape_bands" is "4, 6, 8", and "careers.escape_bands.1"
/// is "4".
void quote(Rulebook& book, std::string_view table, const Json& figures);

} // namespace hmr::storage
