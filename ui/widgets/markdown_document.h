#pragma once

#include <QTextDocument>
#include <QUrl>
#include <QVariant>

#include <string>

namespace hmr::ui {

/// Fills a document from what `markdownOf` wrote, as other viewers would read it. It takes no HTML.
void readMarkdown(QTextDocument& document, const std::string& markdown);

/// A Markdown document that is parsed but not shown. It never opens a file that the text names as a picture.
class MarkdownDocument : public QTextDocument {
public:
    explicit MarkdownDocument(const std::string& markdown) { readMarkdown(*this, markdown); }

protected:
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace hmr::ui
