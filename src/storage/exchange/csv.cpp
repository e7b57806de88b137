#include "storage/exchange/csv.h"

#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "storage/limits.h"
#include "storage/parse.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

namespace hmr::storage {

namespace {

constexpr std::string_view formulaStarts = "=+-@\t\r";
constexpr std::size_t mostCells = mostValues;

bool guarded(std::string_view cell) {
    const auto first = cell.find_first_not_of('\'');
    return first != std::string_view::npos && formulaStarts.find(cell[first]) != std::string_view::npos;
}

/// A Markdown table has a line such as `|---|:--:|` under its header.
bool isMarkdownRule(std::string_view line) {
    return contains(line, '|') && contains(line, '-') &&
           line.find_first_not_of("|-: \t\r") == std::string_view::npos;
}

bool hasMarkdownRule(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (isMarkdownRule(line)) {
            return true;
        }
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return false;
}

class Splitter {
public:
    Splitter(std::string_view text, char separator)
        : rest_(text), separator_(separator), markdown_(separator == '|' && hasMarkdownRule(text)) {}

    bool done() const { return rest_.empty(); }

    Result<CsvRow> next() {
        CsvRow row{.number = number_++};
        if (markdown_ && isMarkdownRule(rest_.substr(0, rest_.find('\n')))) {
            upTo("\r\n");
        }
        do {
            const auto cell = markdown_ ? nextMarkdownCell() : nextCell();
            if (!cell || ++cells_ > mostCells) {
                return Error{fmt::format("row {}", row.number),
                             cell ? fmt::format("the file holds more than {} cells", mostCells)
                                  : "a quotation mark is opened and never closed"};
            }
            row.cells.push_back(cell->starts_with('\'') && guarded(*cell) ? cell->substr(1) : *cell);
        } while (take(separator_));
        take('\r');
        take('\n');
        return row;
    }

private:
    bool take(char letter) {
        const bool there = rest_.starts_with(letter);
        rest_.remove_prefix(there ? 1 : 0);
        return there;
    }

    std::string_view upTo(std::string_view stops) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::optional<std::string> nextCell() {
        const std::string stops{separator_, '\r', '\n'};
        while (take(' ')) {
        }
        const std::string_view start = rest_;
        std::string cell;
        for (bool quoted = take('"'); quoted; cell += quoted ? "\"" : "") {
            cell += upTo("\"");
            if (!take('"')) {
                return std::nullopt;
            }
            quoted = take('"');
        }
        if (trimmed(upTo(stops)).empty()) {
            return replaced(cell, "\r\n", "\n");
        }
        // Quotation marks that do not enclose the whole cell are part of it, as in `"Deadeye" Ames`.
        if (cell.find_first_of("\t\r\n") != std::string::npos) {
            return std::nullopt;
        }
        return std::string(trimmed(start.substr(0, start.size() - rest_.size())));
    }

    /// Markdown quotes nothing. A bar in a cell has a backslash before it, and a cell may be in bold.
    std::optional<std::string> nextMarkdownCell() {
        std::string cell(upTo("|\r\n"));
        while (cell.ends_with('\\') && take('|')) {
            cell.back() = '|';
            cell += upTo("|\r\n");
        }
        const std::string_view text = trimmed(cell);
        const bool bold = text.size() > 4 && text.starts_with("**") && text.find("**", 2) == text.size() - 2;
        return std::string(bold ? text.substr(2, text.size() - 4) : text);
    }

    std::string_view rest_;
    char separator_;
    bool markdown_;
    int number_ = 1;
    std::size_t cells_ = 0;
};

/// Returns the first row with a cell that reads `key`, or none if this separator gives no such row.
std::optional<CsvRow> findHeader(Splitter& splitter, std::string_view key) {
    constexpr int mostTitleRows = 100;
    for (int passed = 0; passed < mostTitleRows && !splitter.done(); ++passed) {
        const auto row = splitter.next();
        if (row &&
            std::ranges::any_of(row->cells, [&](const std::string& cell) { return sameName(cell, key); })) {
            return *row;
        }
    }
    return std::nullopt;
}

} // namespace

Result<std::vector<CsvRow>> readCsv(std::string_view bytes, std::string_view key) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return Error{"", "this is a spreadsheet’s own file; save it as CSV, or copy its rows and paste them"};
    }
    const auto whole = textOfBytes(bytes);
    if (!whole) {
        return whole.error();
    }
    const std::string decoded = replaced(*whole, "\u00a0", " ");
    std::string_view text = decoded;
    std::string separators = ",;\t|";
    if (const std::string_view first = text.substr(text.starts_with('"') ? 1 : 0, 5);
        first.size() == 5 && sameName(first.substr(0, 4), "sep=")) {
        separators = first.substr(4);
        text.remove_prefix(std::min(text.size(), text.find_first_of("\r\n")));
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    std::optional<std::pair<CsvRow, Splitter>> best;
    for (const char separator : separators) {
        Splitter splitter(text, separator);
        const auto header = findHeader(splitter, key);
        if (header && (!best || header->cells.size() > best->first.cells.size())) {
            best.emplace(*header, splitter);
        }
    }
    if (!best) {
        return Error{"", trimmed(text).empty() ? "there are no rows"
                                               : fmt::format("no row has a column headed “{}”", key)};
    }
    std::vector<CsvRow> rows{best->first};
    while (!best->second.done()) {
        auto row = best->second.next();
        if (!row) {
            return row.error();
        }
        if (std::ranges::any_of(row->cells, [](const std::string& cell) { return !trimmed(cell).empty(); }) &&
            row->cells != rows.front().cells && row->cells != std::vector<std::string>{"```"}) {
            rows.push_back(std::move(*row));
        }
    }
    return rows;
}

std::string writeCsv(const std::vector<std::vector<std::string>>& rows) {
    std::string text;
    for (const auto& row : rows) {
        for (const std::string& cell : row) {
            const std::string safe = (guarded(cell) ? "'" : "") + cell;
            text += (&cell == row.data() ? "" : ",") +
                    (safe.find_first_of(",;|\t\"\r\n") == std::string::npos && trimmed(safe) == safe
                         ? safe
                         : '"' + replaced(safe, "\"", "\"\"") + '"');
        }
        text += "\r\n";
    }
    return text;
}

} // namespace hmr::storage
