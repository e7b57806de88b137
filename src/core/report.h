#pragma once

#include "core/drawing.h"
#include "core/figure.h"
#include "core/shared.h"
#include "core/wording.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace hmr {

/// A toolkit-independent document to print. All its text is plain text.
struct Report {
    struct Heading {
        std::string text;
        std::string trailing;
    };

    struct Paragraph {
        std::vector<Span> spans;
        /// If true, the paragraph has extra space above it.
        bool spaced = false;
        /// The number of indentation steps.
        int indent = 0;
        /// A bullet, number or tick box, which hangs to the left of the first line.
        std::string marker;
        /// If true, a line runs down its left side.
        bool quoted = false;
    };

    /// The bytes of an image file.
    struct Picture {
        Shared<std::string> bytes;
        /// A map keeps its colours, and may take most of the page.
        bool map = false;
    };

    /// Text, or a row of boxes to tick, of which the first `crossed` are crossed off.
    struct Cell {
        std::vector<Span> spans;
        int boxes = 0;
        int crossed = 0;
        /// How many of the table's columns the cell covers.
        int across = 1;
    };

    struct Table {
        struct Column {
            std::string title;
            double weight = 1;
            bool alignRight = false;
        };

        std::vector<Column> columns;
        std::vector<std::vector<Cell>> rows;
        /// A ruled table is headed by its columns' titles, or by its first row if they have none.
        bool ruled = false;
    };

    /// Lines to write on.
    struct Lines {
        int count = 1;
    };

    using Block = std::variant<Heading, Paragraph, Table, Lines, Figure, Picture, Drawing>;

    struct Column {
        double weight = 1;
        std::vector<Block> blocks;
    };

    /// Columns side by side. The next band starts under the longest.
    using Band = std::vector<Column>;

    /// A sheet starts a new page, and runs on to as many pages as it needs.
    struct Sheet {
        std::string title;
        std::string subtitle;
        std::string brand;
        std::string summary;
        /// The bytes of an image file, or none.
        Shared<std::string> picture;
        std::vector<Band> bands;
        /// If the last page has room, it ends in ruled lines under this heading.
        std::optional<std::string> fillHeading;
        std::string footer;
        /// If true, each page is marked as being for the GM only.
        bool forGm = false;
    };

    std::string title;
    std::vector<Sheet> sheets;
};

inline constexpr std::string_view brand = "His Majesty’s Reign";

inline Report::Cell cellOf(std::string text, Span::Style style = Span::Style::Plain) {
    return {.spans = {{std::move(text), style}}};
}

/// Returns a paragraph that begins with its subject, in bold.
inline Report::Paragraph entryOf(const std::string& lead, const std::string& text) {
    return {{{lead + ". ", Span::Style::Strong}, {text}}};
}

} // namespace hmr
