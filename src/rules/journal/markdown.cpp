#include "rules/journal/markdown.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/journal/chronicle.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

namespace {

constexpr std::string_view decimalDigits = "0123456789";

/// Returns how many of the text's first characters are among `letters`.
std::size_t runOf(std::string_view text, std::string_view letters) {
    return std::min(text.find_first_not_of(letters), text.size());
}

bool madeOf(std::string_view text, std::string_view letters) {
    return runOf(text, letters) == text.size();
}

/// One line of a note, and the kinds of block that it could begin.
struct MarkdownLine {
    explicit MarkdownLine(std::string_view line)
        : margin(line.substr(0, runOf(line, " \t>"))), text(trimmed(line.substr(margin.size()))) {
        for (const char letter : margin) {
            indent = letter == '>' ? -1 : letter == '\t' ? indent + 4 - indent % 4 : indent + 1;
            quotes += letter == '>' ? 1 : 0;
        }
        indent = std::max(indent, 0);
    }

    bool wordEndsAt(std::size_t at) const { return at == text.size() || text[at] == ' ' || text[at] == '\t'; }

    /// True if the line is a rule across the page, or the line under a heading.
    bool isRule() const {
        return madeOf(text, "=") || madeOf(text, "- ") ||
               (text.size() >= 3 && (madeOf(text, "* ") || madeOf(text, "_ ")));
    }

    bool isUnderTitles() const {
        return madeOf(text, "|:- \t") && contains(text, '|') && contains(text, '-');
    }

    bool definesLink() const {
        return text.starts_with('[') && text.find("]: ") == text.find(']') && splitWords(text).size() == 2;
    }

    std::size_t headingLevel() const {
        const std::size_t level = runOf(text, "#");
        return level <= 6 && wordEndsAt(level) ? level : 0;
    }

    /// Returns the length of the bullet or number that makes it an item of a list, or 0.
    std::size_t marker() const {
        const std::size_t digits = runOf(text, decimalDigits);
        const bool marked = digits < 10 && runOf(text.substr(digits, 1), digits > 0 ? ".)" : "-+*") == 1;
        return marked && wordEndsAt(digits + 1) && (text.size() == 1 || !isRule()) ? digits + 1 : 0;
    }

    std::string fence() const {
        const std::size_t length = runOf(text, text.starts_with('~') ? "~" : "`");
        return length >= 3 && text.find('`', length) == std::string::npos ? text.substr(0, length) : "";
    }

    std::string margin;
    std::string text;
    int quotes = 0;
    /// The columns of space after the last quote mark.
    int indent = 0;
};

/// Escapes what a viewer would take for HTML, and an asterisk that multiplies.
std::string escapedProse(std::string_view text) {
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view after = text.substr(at + 1);
        const std::string_view word = text[at] == '<' ? after.substr(0, after.find_first_of(" <>")) : "";
        const bool address = after.substr(word.size()).starts_with('>') &&
                             (contains(word, '@') || word.find("://") != std::string_view::npos);
        const bool multiplies = text[at] == '*' && at > 0 && contains(decimalDigits, text[at - 1]) &&
                                runOf(after, decimalDigits) > 0;
        if (text[at] == '\\' && !after.empty()) {
            escaped += text[at++];
        } else if (text[at] == '\\' || multiplies || (!word.empty() && !address)) {
            escaped += '\\';
        }
        escaped += text[at];
    }
    return escaped;
}

/// Qt knows a table only by three dashes under each title.
std::string withLongDashes(std::string line) {
    for (std::size_t at = line.find('-'); at != std::string::npos; at = line.find('-', at)) {
        const std::size_t dashes = runOf(line.substr(at), "-");
        const std::size_t wanted = std::max<std::size_t>(dashes, 3);
        line.insert(at, wanted - dashes, '-');
        at += wanted;
    }
    return line;
}

/// Follows just enough of a note's blocks to know what is code, and where a paragraph runs on.
class MarkdownWriter {
public:
    MarkdownWriter(const Passage& passage, const Directory& directory, const MarkdownOptions& options)
        : run_{.links = passage.links}, directory_(directory), options_(options) {}

    void add(const MarkdownLine& line, const MarkdownLine& next) {
        const bool followsText = std::exchange(inParagraph_, false);
        const bool deeperQuote = std::exchange(quotes_, line.quotes) < line.quotes;
        const std::string lastMargin = std::exchange(margin_, line.margin);
        if (fence_ && line.quotes < fence_->quotes) {
            fence_.reset();
        }
        if (fence_ || line.text.empty()) {
            inTable_ = false;
            if (fence_ && line.quotes == fence_->quotes && line.text == line.fence() &&
                line.text.starts_with(fence_->fence())) {
                fence_.reset();
            }
            return write(line.margin + asCode(line.text));
        }
        if (std::exchange(underTitles_, false)) {
            return write(line.margin + withLongDashes(line.text));
        }
        const auto holder = std::ranges::upper_bound(items_, line.indent, {}, &Item::indent);
        const bool indented = line.indent >= (holder == items_.begin() ? 0 : (holder - 1)->indent) + 4;
        const bool leavesItem = holder != items_.end();
        const bool strayNumber = line.marker() > 1 &&
                                 wholeNumber(line.text.substr(0, line.marker() - 1)) != 1 &&
                                 !(leavesItem && holder->numbered);
        const bool ownBlock = line.isRule() || line.headingLevel() > 0 || !line.fence().empty() ||
                              (!followsText && line.definesLink());
        const bool startsItem = line.marker() > 0 && !strayNumber;
        const bool startsTable = !inTable_ && next.isUnderTitles();
        const bool startsBlock = ownBlock || startsItem || deeperQuote;
        if (followsText && (indented || !(startsBlock || startsTable || (strayNumber && leavesItem)))) {
            return continueParagraph(line, strayNumber ? asText(line) : line.text);
        }
        items_.erase(holder, items_.end());
        // Qt misreads a block that touches a table, or the text of the item that holds it.
        if (inTable_ ? startsBlock
                     : followsText && !startsItem && !line.isRule() && (!startsBlock || !items_.empty())) {
            write(lastMargin);
        }
        underTitles_ = startsTable && !indented && !ownBlock;
        inTable_ = underTitles_ || (inTable_ && !startsBlock);
        if (indented) {
            write(line.margin + asCode(line.text));
        } else if (startsItem) {
            writeItem(line);
        } else if (ownBlock) {
            writeBlock(line);
        } else {
            writeProse(line, strayNumber ? asText(line) : line.text);
        }
    }

    /// Closes any code that was left open, which would otherwise swallow the next note of an export.
    std::string finish() {
        if (fence_) {
            write(fence_->margin + fence_->fence());
        }
        return markdown_.erase(markdown_.find_last_not_of('\n') + 1).erase(0, runOf(markdown_, "\n"));
    }

private:
    struct Item {
        /// The column at which its text starts.
        int indent = 0;
        bool numbered = false;
    };

    static std::string asText(const MarkdownLine& item) {
        return std::string(item.text).insert(item.marker() - 1, "\\");
    }

    void write(std::string line) { markdown_ += '\n' + line.erase(line.find_last_not_of(" \t") + 1); }

    void writeProse(const MarkdownLine& line, std::string_view text) {
        // A backslash at the end is another way to write a line break.
        text.remove_suffix(text.ends_with('\\') && !text.ends_with("\\\\") ? 1 : 0);
        write(line.margin + asProse(text));
        inParagraph_ = !inTable_;
    }

    void continueParagraph(const MarkdownLine& line, std::string_view text) {
        markdown_ += "  ";
        writeProse(line, text);
    }

    void writeItem(const MarkdownLine& line) {
        items_.push_back({line.indent + static_cast<int>(line.marker()) + 1, line.marker() > 1});
        writeProse(line, line.text);
        const MarkdownLine inside(line.margin + std::string(line.marker(), ' ') +
                                  line.text.substr(line.marker()));
        if (!inside.fence().empty()) {
            fence_ = inside;
        }
    }

    void writeBlock(const MarkdownLine& line) {
        if (const std::size_t level = line.headingLevel(); level > 0) {
            write(line.margin + std::string(std::min<std::size_t>(options_.headingsLowered, 6 - level), '#') +
                  asProse(line.text));
        } else {
            write(line.margin + line.text);
            fence_ = line.fence().empty() ? std::nullopt : std::optional(line);
        }
    }

    std::string asCode(std::string_view text) {
        run_.text = text;
        return textOf(run_, directory_);
    }

    /// Leaves alone whatever stands between backticks.
    std::string asProse(std::string_view text) {
        std::string prose;
        while (!text.empty()) {
            const std::size_t open = std::min(text.find('`'), text.size());
            const std::string_view ticks = text.substr(open, runOf(text.substr(open), "`"));
            const std::size_t close = text.find(ticks, open + ticks.size());
            const bool code = close != std::string_view::npos && !text.substr(0, open).ends_with('\\');
            const std::size_t end = (code ? close : open) + ticks.size();
            run_.text = text.substr(0, code ? open : end);
            for (const Piece& piece : piecesOf(run_, directory_)) {
                // An exclamation mark would make the link a picture.
                if (piece.link && prose.ends_with('!') && !prose.ends_with("\\!")) {
                    prose.insert(prose.size() - 1, "\\");
                }
                prose += piece.link ? markdownOf(piece, options_) : escapedProse(piece.text);
            }
            prose += code ? asCode(text.substr(open, end - open)) : "";
            text.remove_prefix(end);
        }
        return prose;
    }

    /// The current text, with the links of the whole passage.
    Passage run_;
    const Directory& directory_;
    const MarkdownOptions& options_;
    std::string markdown_;
    /// The line that opened the current block of code.
    std::optional<MarkdownLine> fence_;
    /// The items of lists that are still open, the outermost first.
    std::vector<Item> items_;
    std::string margin_;
    int quotes_ = 0;
    bool inParagraph_ = false;
    bool inTable_ = false;
    bool underTitles_ = false;
};

} // namespace

std::string markdownOf(const Piece& link, const MarkdownOptions& options) {
    const std::string words =
        asMarkdown(oneLine(std::string(trimmed(textOr(link.label.value_or(""), link.text)))));
    const std::string address = options.addressOf ? options.addressOf(link) : "";
    return address.empty() ? words : "[" + words + "](" + address + ")";
}

std::string markdownOf(const Passage& passage, const Directory& directory, const MarkdownOptions& options) {
    std::vector<MarkdownLine> lines;
    std::istringstream stream(passage.text);
    for (std::string line; std::getline(stream, line);) {
        lines.emplace_back(line);
    }
    lines.emplace_back("");
    MarkdownWriter writer(passage, directory, options);
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        writer.add(lines[index], lines[index + 1]);
    }
    return writer.finish();
}

} // namespace hmr
