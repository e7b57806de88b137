#include "ui/print/journal_report.h"

#include "core/text.h"
#include "rules/campaign/plain_text.h"
#include "rules/campaign/references.h"
#include "ui/models/text.h"
#include "ui/widgets/markdown_view.h"

#include <QImage>
#include <QTextBlock>
#include <QTextCharFormat>
#include <QTextDocument>
#include <QTextFormat>
#include <QTextList>
#include <QUrl>

#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

using Blocks = std::vector<Report::Block>;

/// Qt reads the Markdown, and would fetch any file that it named as a picture.
class Reading : public QTextDocument {
protected:
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override {
        return QImage(1, 1, QImage::Format_Mono);
    }
};

void addBlock(Blocks& blocks, const QTextBlock& block, const Pictures& pictures) {
    const bool heading = block.blockFormat().headingLevel() > 0;
    const bool quoted = block.blockFormat().hasProperty(QTextFormat::BlockQuoteLevel);
    Report::Paragraph paragraph;
    if (const QTextList* list = block.textList()) {
        const QString number = list->itemText(block);
        paragraph.spans.push_back(plain(number.size() > 1 ? number + " " : "• "));
    }
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextCharFormat format = part.fragment().charFormat();
        if (!format.isImageFormat()) {
            paragraph.spans.push_back({utf8(part.fragment().text()),
                                       heading || format.fontWeight() > QFont::Normal ? Span::Style::Strong
                                       : quoted || format.fontItalic()                ? Span::Style::Quiet
                                                                                      : Span::Style::Plain});
        }
        for (const auto& [id, bytes] : pictures) {
            if (format.isImageFormat() && format.toImageFormat().name() == qt(addressOf(id))) {
                blocks.emplace_back(Report::Picture{bytes});
            }
        }
    }
    if (!paragraph.spans.empty()) {
        paragraph.spaced = block.textList() == nullptr;
        blocks.emplace_back(std::move(paragraph));
    }
}

void addPassage(Blocks& blocks, const Passage& passage, const Campaign& campaign,
                const Directory& directory) {
    std::string markdown;
    for (const Piece& piece : piecesOf(passage, directory)) {
        markdown += piece.link ? asMarkdown(piece.label.value_or(piece.text)) : piece.text;
    }
    Reading document;
    document.setMarkdown(qt(markdown), markdownWithoutHtml);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        addBlock(blocks, block, campaign.pictures);
    }
}

} // namespace

Report journalReport(const Campaign& campaign, bool secrets) {
    const Directory directory = directoryOf(campaign);
    Blocks blocks;
    for (const Note* note : notesToShare(*campaign.journal, secrets)) {
        blocks.emplace_back(
            Report::Heading{std::string(nameOf(note->kind)) + (note->gmOnly ? ", for the GM alone" : ""),
                            note->date ? dateText(*note->date) : ""});
        blocks.emplace_back(Report::Paragraph{{{titleOf(*note), Span::Style::Strong}}});
        addPassage(blocks, note->body, campaign, directory);
        if (secrets && !trimmed(note->secrets.text).empty()) {
            blocks.emplace_back(Report::Paragraph{{{"For the GM alone", Span::Style::Strong}}, true});
            addPassage(blocks, note->secrets, campaign, directory);
        }
    }
    const Report::Sheet sheet{.title = titleOf(campaign),
                              .subtitle = secrets ? "The journal, with the GM’s notes" : "The journal",
                              .brand = std::string(brand),
                              .bands = {{{1, blocks}}}};
    return {"Journal", blocks.empty() ? std::vector<Report::Sheet>() : std::vector{sheet}};
}

} // namespace hmr::ui
