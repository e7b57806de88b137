#include "ui/print/markdown_blocks.h"

#include "ui/models/text.h"
#include "ui/widgets/markdown_document.h"

#include <QTextBlock>
#include <QTextFormat>
#include <QTextFrame>
#include <QTextList>
#include <QTextTable>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

std::vector<Span> spansIn(const QTextBlock& block, bool heading) {
    const bool code = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    std::vector<Span> spans;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        if (const QTextCharFormat format = part.fragment().charFormat(); !format.isImageFormat()) {
            spans.push_back({.text = utf8(part.fragment().text()),
                             .style = heading || format.fontWeight() > QFont::Normal ? Span::Style::Strong
                                                                                     : Span::Style::Plain,
                             .italic = format.fontItalic(),
                             .struck = format.fontStrikeOut(),
                             .fixedPitch = code || format.fontFixedPitch()});
        }
    }
    return spans;
}

std::string listMarkerOf(const QTextBlock& block) {
    const QTextList* list = block.textList();
    if (list == nullptr) {
        return {};
    }
    const auto tick = block.blockFormat().marker();
    const bool numbered = list->format().style() == QTextListFormat::ListDecimal;
    if (tick == QTextBlockFormat::MarkerType::NoMarker) {
        return numbered ? utf8(list->itemText(block)) : "•";
    }
    return (numbered ? utf8(list->itemText(block)) + " " : "") +
           (tick == QTextBlockFormat::MarkerType::Checked ? "☒" : "☐");
}

Report::Paragraph paragraphFrom(const QTextBlock& block) {
    const QTextBlockFormat format = block.blockFormat();
    const QTextList* list = block.textList();
    const bool runsOn = list != nullptr
                            ? block.previous().textList() != nullptr
                            : format.hasProperty(QTextFormat::BlockCodeLanguage) &&
                                  block.previous().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    return {.spans = spansIn(block, format.headingLevel() > 0),
            .spaced = !runsOn,
            .indent = format.intProperty(QTextFormat::BlockQuoteLevel) +
                      (list != nullptr ? list->format().indent() : format.indent()),
            .marker = listMarkerOf(block),
            .quoted = format.intProperty(QTextFormat::BlockQuoteLevel) > 0};
}

/// A column's width follows its longest text, within limits.
Report::Table tableFrom(const QTextTable& source) {
    constexpr double narrowest = 8;
    constexpr double widest = 40;
    Report::Table table{.ruled = true};
    table.columns.resize(source.columns());
    for (int row = 0; row < source.rows(); ++row) {
        table.rows.emplace_back();
        for (int index = 0; index < source.columns(); ++index) {
            const QTextBlock block = source.cellAt(row, index).firstCursorPosition().block();
            table.rows.back().push_back({spansIn(block, row == 0)});
            Report::Table::Column& column = table.columns[index];
            column.weight =
                std::clamp<double>(block.length() + 2, std::max(narrowest, column.weight), widest);
            column.alignRight |= block.blockFormat().alignment().testFlag(Qt::AlignRight);
        }
    }
    return table;
}

void addPicturesIn(std::vector<Report::Block>& blocks, const QTextBlock& block, const Pictures& pictures) {
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextCharFormat format = part.fragment().charFormat();
        for (const auto& [id, bytes] : pictures) {
            if (format.isImageFormat() && format.toImageFormat().name() == qt(addressOf(id))) {
                blocks.emplace_back(Report::Picture{bytes});
            }
        }
    }
}

} // namespace

void addMarkdown(std::vector<Report::Block>& blocks, const std::string& markdown, const Pictures& pictures) {
    const MarkdownDocument document(markdown);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (const QTextTable* table = QTextCursor(block).currentTable()) {
            if (block.position() == table->firstPosition()) {
                blocks.emplace_back(tableFrom(*table));
            }
        } else if (block.blockFormat().hasProperty(QTextFormat::BlockTrailingHorizontalRulerWidth)) {
            blocks.emplace_back(Report::Lines{1});
        } else if (Report::Paragraph paragraph = paragraphFrom(block);
                   !paragraph.spans.empty() || !paragraph.marker.empty() || !paragraph.spaced) {
            blocks.emplace_back(std::move(paragraph));
        }
        addPicturesIn(blocks, block, pictures);
    }
}

} // namespace hmr::ui
