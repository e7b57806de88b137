#include "ui/phones/note_blocks.h"

#include "ui/models/text.h"
#include "ui/print/markdown_blocks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <vector>

namespace hmr::ui {

namespace {

QJsonObject paragraphJson(const Report::Paragraph& paragraph) {
    QJsonArray spans;
    for (const Span& span : paragraph.spans) {
        spans << QJsonObject{
            {"text", qt(span.text)}, {"strong", span.style == Span::Style::Strong}, {"italic", span.italic}};
    }
    return {{"spans", spans}, {"marker", qt(paragraph.marker)}, {"indented", paragraph.indent > 0}};
}

} // namespace

std::string noteBlocks(const std::string& markdown, const Pictures& pictures) {
    std::vector<Report::Block> blocks;
    addMarkdown(blocks, markdown, pictures);
    QJsonArray list;
    for (const Report::Block& block : blocks) {
        if (const auto* paragraph = std::get_if<Report::Paragraph>(&block)) {
            list << paragraphJson(*paragraph);
        } else if (const auto* table = std::get_if<Report::Table>(&block)) {
            // A phone is too narrow for columns, so each row is a line.
            for (const auto& cells : table->rows) {
                Report::Paragraph line;
                for (const Report::Cell& cell : cells) {
                    line.spans.push_back({line.spans.empty() ? "" : " · "});
                    line.spans.insert(line.spans.end(), cell.spans.begin(), cell.spans.end());
                }
                list << paragraphJson(line);
            }
        } else if (const auto* picture = std::get_if<Report::Picture>(&block)) {
            const auto found = std::ranges::find_if(
                pictures, [&](const auto& each) { return each.second.sameAs(picture->bytes); });
            list << QJsonObject{{"picture", '/' + qt(addressOf(found->first)).replace(':', '/')}};
        }
    }
    return QJsonDocument(list).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace hmr::ui
