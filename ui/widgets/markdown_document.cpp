#include "ui/widgets/markdown_document.h"

#include "ui/models/text.h"

#include <QImage>
#include <QRegularExpression>
#include <QTextCursor>
#include <QTextTable>

namespace hmr::ui {

namespace {

/// Qt joins a run of empty cells to the cell before them.
void splitJoinedCells(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        for (int cell = 0; table != nullptr && cell < table->rows() * table->columns(); ++cell) {
            const QTextTableCell joined = table->cellAt(cell / table->columns(), cell % table->columns());
            if (joined.columnSpan() > 1) {
                table->splitCell(joined.row(), joined.column(), 1, 1);
            }
        }
    }
}

} // namespace

void readMarkdown(QTextDocument& document, const std::string& markdown) {
    // Qt's GitHub dialect has this flag, by which _words_ are underlined and not italic.
    constexpr auto underline = static_cast<QTextDocument::MarkdownFeature>(0x4000);
    // Qt draws a picture once for each run of text in its caption, and so not at all without one.
    static const QRegularExpression caption(R"(!\[(\\.|[^\]\\\n])*\]\((?=picture:))");
    // Qt would start a new paragraph or item at a line break, so a line separator stands in for it.
    const QString separator = QString(' ') + QChar(QChar::LineSeparator);
    document.setMarkdown(qt(markdown).replace(caption, "![picture](").replace("  \n", separator + '\n'),
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                             .setFlag(underline, false)
                             .setFlag(QTextDocument::MarkdownNoHTML));
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextCursor found = document.find(separator + ' '); !found.isNull();
         found = document.find(separator + ' ', found)) {
        found.insertText(QChar(QChar::LineSeparator));
    }
    splitJoinedCells(document);
    edit.endEditBlock();
}

QVariant MarkdownDocument::loadResource(int /*type*/, const QUrl& /*name*/) {
    return QImage(1, 1, QImage::Format_Mono);
}

} // namespace hmr::ui
