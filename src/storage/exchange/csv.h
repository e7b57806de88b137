#pragma once

#include "core/result.h"

#include <string>
#include <string_view>
#include <vector>

namespace hmr::storage {

/// A row of a spreadsheet, and its number there.
struct CsvRow {
    int number = 0;
    std::vector<std::string> cells;
};

/// Returns the header and the rows that are not empty. The header is the first row with a cell that reads
/// `key`, and any title above it is passed over. It takes commas, semicolons, tabs or bars, a `sep=` line,
/// and UTF-8 or UTF-16.
Result<std::vector<CsvRow>> readCsv(std::string_view bytes, std::string_view key);

/// Writes the rows as CSV. A cell that begins like a formula gets an apostrophe, which `readCsv` removes.
std::string writeCsv(const std::vector<std::vector<std::string>>& rows);

} // namespace hmr::storage
