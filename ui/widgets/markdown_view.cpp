#include "ui/widgets/markdown_view.h"

#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/journal/links.h"
#include "rules/journal/markdown.h"
#include "ui/models/text.h"
#include "ui/widgets/markdown_document.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/tab_order.h"
#include "ui/widgets/theme.h"

#include <QFrame>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextCharFormat>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentFragment>
#include <QTextFormat>
#include <QTextFrameFormat>
#include <QTextTable>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

constexpr QLatin1String linkScheme("link:");

QTextTableFormat ruled(QTextTableFormat table) {
    table.setBorderCollapse(true);
    table.setBorder(1);
    table.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    table.setBorderBrush(colours().quiet);
    table.setCellPadding(px(4));
    table.setBottomMargin(px(7));
    return table;
}

} // namespace

MarkdownView::MarkdownView() {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setObjectName("markdown");
    setAccessibleName(tr("The note"));
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& address) {
        const auto index = wholeNumber(utf8(address.path()));
        if (address.toString().startsWith(linkScheme) && index && *index >= 0 && *index < countOf(links_)) {
            emit followed(Piece(links_[*index]));
        } else if (address.scheme() == "act" && index && *index >= 0 && *index < countOf(acts_)) {
            const std::function<void()> act = acts_[*index];
            act();
        }
    });
}

void MarkdownView::display(const Campaign& campaign, const Note& note) {
    const Directory directory = directoryOf(campaign);
    const auto leading = [this] {
        return std::ranges::count_if(links_, [](const Piece& link) { return link.target.has_value(); });
    };
    const auto ledBefore = leading();
    links_.clear();
    const MarkdownOptions options{.addressOf = [this](const Piece& link) {
        links_.push_back(link);
        return utf8(linkScheme) + std::to_string(links_.size() - 1);
    }};
    decltype(parts_) parts{markdownOf(bodyOf(note, directory), directory, options),
                           markdownOf(note.secrets, directory, options)};
    for (const Note* other : backlinks(*campaign.journal, note.id, directory)) {
        parts[2] += (parts[2].empty() ? utf8(tr("Linked from ")) : ", ") +
                    markdownOf({.text = titleOf(*other), .link = true, .target = other->id}, options);
    }
    const bool another = std::exchange(shown_, note.id) != note.id;
    if (parts == parts_ && !another && leading() == ledBefore && pictures_ == campaign.pictures) {
        return;
    }
    parts_ = parts;
    rules_ = campaign.rules;
    pictures_ = campaign.pictures;
    if (another) {
        decoded_.clear();
    }
    render();
    if (another) {
        verticalScrollBar()->setValue(0);
    }
}

void MarkdownView::render() {
    const int scrolled = verticalScrollBar()->value();
    renderedWidth_ = width();
    document()->clear();
    document()->setDefaultFont(textFont(1.08));
    readMarkdown(*document(), parts_[0]);
    const auto append = [this](const std::string& markdown, const QBrush& ground) {
        QTextCursor cursor = document()->rootFrame()->lastCursorPosition();
        QTextFrameFormat frame;
        frame.setBackground(ground);
        frame.setPadding(ground.style() == Qt::NoBrush ? 0 : px(8));
        frame.setTopMargin(px(10));
        cursor.insertFrame(frame);
        const MarkdownDocument part(markdown);
        cursor.insertFragment(QTextDocumentFragment(&part));
    };
    if (!parts_[1].empty()) {
        append("**" + utf8(tr("For the GM alone")) + "**\n\n" + parts_[1], colours().selected);
    }
    if (!parts_[2].empty()) {
        append(parts_[2], {});
    }
    restyle();
    acts_.clear();
    handouts_.clear();
    firstPassage_.reset();
    markRolls();
    markHandouts();
    verticalScrollBar()->setValue(scrolled);
}

void MarkdownView::restyle() {
    struct Run {
        int from;
        int length;
        QTextCharFormat format;
    };

    std::vector<Run> runs;
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const int level = block.blockFormat().headingLevel();
        QTextBlockFormat spacing;
        spacing.setTopMargin(level > 0 && block.position() > 0 ? px(12) : 0);
        spacing.setBottomMargin(block.textList() != nullptr || level > 0 ? px(3) : px(7));
        if (QTextTable* table = QTextCursor(block).currentTable()) {
            spacing.setBottomMargin(0);
            if (!table->format().borderCollapse()) {
                table->setFormat(ruled(table->format()));
            }
        } else if (block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) &&
                   block.next().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
            spacing.setBottomMargin(0);
        }
        QTextCursor(block).mergeBlockFormat(spacing);
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCharFormat format = part.fragment().charFormat();
            if (level > 0) {
                format.clearProperty(QTextFormat::FontSizeAdjustment);
                format.setFont(headingFont(level == 1 ? 1.9 : level == 2 ? 1.55 : 1.3));
            }
            if (format.anchorHref().startsWith("act:")) {
                // Only the view's own links may act, and they are added later.
                format.clearProperty(QTextFormat::AnchorHref);
            }
            if (format.isAnchor()) {
                const auto index = wholeNumber(utf8(format.anchorHref().mid(linkScheme.size())));
                const bool ours = format.anchorHref().startsWith(linkScheme) && index && *index >= 0 &&
                                  *index < countOf(links_);
                const bool leads = ours && links_[*index].target;
                format.setForeground(leads ? colours().blue : colours().quiet);
                format.setUnderlineStyle(leads ? QTextCharFormat::SingleUnderline : QTextCharFormat::DotLine);
                format.setToolTip(asTip(leads  ? QString()
                                        : ours ? tr("Nothing has this name yet. Click to start its note.")
                                               : format.anchorHref()));
            }
            runs.push_back({part.fragment().position(), part.fragment().length(), format});
        }
    }
    for (const Run& run : runs) {
        cursor.setPosition(run.from);
        cursor.setPosition(run.from + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(run.format);
    }
    cursor.endEditBlock();
}

QTextCharFormat MarkdownView::linkTo(std::function<void()> act, const QString& tip) {
    QTextCharFormat format;
    format.setAnchor(true);
    format.setAnchorHref(QString("act:%1").arg(acts_.size()));
    format.setForeground(colours().blue);
    format.setToolTip(asTip(tip));
    acts_.push_back(std::move(act));
    return format;
}

void MarkdownView::markRolls() {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const std::string text = utf8(block.text());
        const auto placeOf = [&](std::size_t byte) {
            return block.position() + static_cast<int>(qt(text.substr(0, byte)).size());
        };
        for (const RollInText& found : rollsIn(text, (*rules_)->character)) {
            QTextCursor cursor(document());
            cursor.setPosition(placeOf(found.from));
            cursor.setPosition(placeOf(found.from + found.length), QTextCursor::KeepAnchor);
            QTextCharFormat format = linkTo([this, roll = found.roll] { emit called(roll); },
                                            tr("Click to load this roll into the dice bar."));
            format.setFontWeight(QFont::DemiBold);
            format.setFontUnderline(true);
            cursor.mergeCharFormat(format);
        }
    }
}

void MarkdownView::markHandouts() {
    const auto boxed = [](const QTextBlock& block) {
        return block.isValid() && block.blockFormat().intProperty(QTextFormat::BlockQuoteLevel) > 0;
    };
    const auto showing = [this](const Handout& handout) {
        QTextCharFormat link =
            linkTo([this, handout] { emit handedOut(handout); },
                   tr("Click to show the players, or right-click to show one man’s phone."));
        handouts_[link.anchorHref()] = handout;
        return link;
    };
    for (const auto& [id, bytes] : pictures_) {
        const QString mark(QChar::ObjectReplacementCharacter);
        for (QTextCursor found = document()->find(mark); !found.isNull();
             found = document()->find(mark, found)) {
            if (found.charFormat().toImageFormat().name() == qt(addressOf(id))) {
                found.mergeCharFormat(showing({.picture = bytes}));
            }
        }
    }
    QStringList passage;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (!boxed(block)) {
            continue;
        }
        QTextCursor cursor(block);
        QTextBlockFormat box;
        box.setBackground(colours().window);
        box.setLeftMargin(px(14));
        box.setRightMargin(px(14));
        cursor.mergeBlockFormat(box);
        passage << block.text().remove(QChar::ObjectReplacementCharacter).replace(QChar::LineSeparator, '\n');
        if (!boxed(block.next())) {
            const Handout boxedText{utf8(std::exchange(passage, {}).join("\n\n"))};
            firstPassage_ = firstPassage_.value_or(boxedText);
            QTextCharFormat link = showing(boxedText);
            link.setFont(textFont(0.9));
            link.setFontUnderline(true);
            cursor.movePosition(QTextCursor::EndOfBlock);
            cursor.insertText(QChar(QChar::LineSeparator), {});
            cursor.insertText(tr("Show the players"), link);
        }
    }
}

/// Given nothing, Qt would try the name as a file, so any other picture is an empty square.
QVariant MarkdownView::loadResource(int /*type*/, const QUrl& name) {
    for (const auto& [id, bytes] : pictures_) {
        if (qt(addressOf(id)) != name.toString()) {
            continue;
        }
        if (!decoded_.contains(id)) {
            decoded_[id] = decodePicture(*bytes);
        }
        const QImage& image = decoded_[id];
        const QSize room(std::max(px(60), width() - px(50)), px(340));
        if (!image.isNull()) {
            return image.size().boundedTo(room) == image.size()
                       ? image
                       : image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        }
    }
    QImage blank(px(24), px(24), QImage::Format_RGB32);
    blank.fill(colours().line);
    return blank;
}

bool MarkdownView::focusNextPrevChild(bool next) {
    return moveFocus(*window(), next);
}

void MarkdownView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        QTextBrowser::focusNextPrevChild(event->key() == Qt::Key_Right);
        setFocus();
    } else {
        QTextBrowser::keyPressEvent(event);
    }
}

void MarkdownView::contextMenuEvent(QContextMenuEvent* event) {
    if (const auto found = handouts_.find(anchorAt(event->pos())); found != handouts_.end()) {
        emit audienceWanted(Handout(found->second), event->globalPos());
    } else {
        QTextBrowser::contextMenuEvent(event);
    }
}

void MarkdownView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && shown_) {
        render();
    }
}

void MarkdownView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (!decoded_.empty() && width() != renderedWidth_) {
        render();
    }
}

} // namespace hmr::ui
