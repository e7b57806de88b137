#include "ui/pages/rules/reference_tab.h"

#include "rules/papers/reference.h"
#include "ui/models/finder.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QFrame>
#include <QTextBlockFormat>
#include <QTextCharFormat>
#include <QTextCursor>
#include <QTextTable>
#include <QTextTableCell>
#include <QTextTableCellFormat>
#include <QTextTableFormat>
#include <QTimer>

#include <algorithm>
#include <string>
#include <utility>

namespace hmr::ui {

namespace {

QTextCharFormat inked(const QFont& font, const QColor& colour) {
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colour);
    return format;
}

std::string wordsIn(const std::optional<Report::Table>& table) {
    std::string words;
    for (const auto& row : table ? table->rows : decltype(table->rows)()) {
        for (const Report::Cell& cell : row) {
            words += " " + plainText(cell.spans);
        }
    }
    return words;
}

void insertTable(QTextCursor& cursor, const Report::Table& table) {
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(px(3));
    format.setTopMargin(px(4));
    format.setBottomMargin(px(14));
    const QTextTable* grid = cursor.insertTable(countOf(table.rows) + 1, countOf(table.columns), format);
    for (int line = 0; line < grid->rows(); ++line) {
        for (int column = 0; column < grid->columns(); ++column) {
            QTextTableCell cell = grid->cellAt(line, column);
            QTextTableCellFormat ground;
            ground.setRightPadding(px(14));
            ground.setBackground(line % 2 == 1 ? QBrush(colours().window) : QBrush());
            cell.setFormat(ground);
            cell.firstCursorPosition().insertText(
                qt(line == 0 ? table.columns[column].title : plainText(table.rows[line - 1][column].spans)),
                inked(line == 0 ? captionFont() : textFont(1, column == 0 ? QFont::DemiBold : QFont::Normal),
                      line == 0 ? colours().quiet : colours().ink));
        }
    }
    cursor.movePosition(QTextCursor::End);
}

void insertRule(QTextCursor& cursor, const RuleText& rule, const RulesInForce& rules, bool open) {
    QTextBlockFormat spaced;
    spaced.setTopMargin(cursor.atStart() ? 0 : px(14));
    spaced.setBackground(open ? QBrush(colours().selected) : QBrush());
    if (cursor.atBlockStart()) {
        cursor.setBlockFormat(spaced);
    } else {
        cursor.insertBlock(spaced);
    }
    QTextCharFormat title = inked(headingFont(1.5), colours().ink);
    title.setAnchor(true);
    title.setAnchorNames({qt(rule.id.text())});
    cursor.insertText(qt(rule.title), title);
    cursor.insertText("    " + qt(nameOf(rule.origin)),
                      inked(captionFont(), rule.origin == Origin::Article || rule.origin == Origin::Reign
                                               ? colours().quiet
                                               : colours().accent));
    cursor.insertBlock(QTextBlockFormat());
    cursor.insertText(qt(textOf(rule, rules)), inked(textFont(1.05), colours().ink));
    if (const auto table = tableOf(rule, rules)) {
        insertTable(cursor, *table);
    }
}

} // namespace

ReferenceTab::ReferenceTab(Session& open) : Panel(open), open_(open.campaign().rules->reference.front().id) {
    search_->setPlaceholderText(tr("Search the rules"));
    search_->setAccessibleName(tr("Search the rules"));
    connect(search_, &QLineEdit::textChanged, this, &ReferenceTab::list);
    search_->installEventFilter(this);
    list_->setScrolling();
    list_->setLeastRowHeight(px(22));
    page_->setObjectName("markdown");
    page_->setAccessibleName(tr("The rule"));
    page_->setFrameShape(QFrame::NoFrame);
    page_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    page_->setFocusPolicy(Qt::StrongFocus);
    QFrame* side = sideCard({search_, {list_, 1}}, 236);
    setLayout(row({side, {card(column({page_})), 1}}, 10));
}

void ReferenceTab::turnTo(RuleText::Topic topic) {
    turnTo(*std::ranges::find(session().campaign().rules->reference, topic, &RuleText::topic));
}

void ReferenceTab::turnTo(const RuleText& rule) {
    open_ = rule.id;
    search_->clear();
    list();
}

void ReferenceTab::refresh() {
    if (shown_ != session().campaign().rules) {
        list();
    }
}

void ReferenceTab::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    // A roll that is waiting keeps the keyboard.
    if (!event->spontaneous() && session().play().pending(Viewer::gm()) == nullptr) {
        search_->setFocus();
        search_->selectAll();
        search_->setProperty("passesDice", true);
    }
}

/// Once the search has been clicked or typed in, digits belong to it.
bool ReferenceTab::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress ||
        event->type() == QEvent::FocusOut) {
        search_->setProperty("passesDice", false);
    }
    return Panel::eventFilter(watched, event);
}

void ReferenceTab::changeEvent(QEvent* event) {
    Panel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && shown_) {
        render();
    }
}

void ReferenceTab::list() {
    shown_ = session().campaign().rules;
    found_.clear();
    Lines lines;
    const QString query = search_->text().trimmed();
    for (const RuleText& rule : (*shown_)->reference) {
        if (!query.isEmpty() &&
            !hasWords(folded(qt(nameOf(rule.topic)) + " " +
                             qt(rule.title + " " + textOf(rule, *shown_) + wordsIn(tableOf(rule, *shown_)))),
                      query)) {
            continue;
        }
        if (found_.empty() || found_.back()->topic != rule.topic) {
            lines.push_back(section(nameOf(rule.topic)));
        }
        found_.push_back(&rule);
        const QString mark = rule.origin == Origin::Ours          ? tr("Ours")
                             : rule.origin == Origin::Unconfirmed ? "?"
                                                                  : "";
        lines.push_back({rule.id.text(),
                         {words(rule.title)
                              .wrapped()
                              .badge(mark, Tone::Warning)
                              .tip(tr("Rule: %1").arg(qt(nameOf(rule.origin))))}});
        lines.back().chosen = [this, id = rule.id] {
            open_ = id;
            render();
        };
    }
    const auto titled = std::ranges::find_if(
        found_, [&](const RuleText* rule) { return hasWords(folded(qt(rule->title)), query); });
    if (!query.isEmpty() && titled != found_.end()) {
        open_ = (*titled)->id;
    } else if (!found_.empty() && std::ranges::find(found_, open_, &RuleText::id) == found_.end()) {
        open_ = found_.front()->id;
    }
    list_->display(std::move(lines));
    list_->turnTo(open_.text());
    render();
}

void ReferenceTab::render() {
    const RuleText::Topic topic = byId((*shown_)->reference, open_).topic;
    page_->clear();
    QTextCursor cursor(page_->document());
    cursor.beginEditBlock();
    for (const RuleText* rule : found_) {
        if (rule->topic == topic || !search_->text().trimmed().isEmpty()) {
            insertRule(cursor, *rule, *shown_, rule->id == open_);
        }
    }
    if (found_.empty()) {
        cursor.insertText(tr("No rule has all of those words."), inked(textFont(), colours().quiet));
    }
    cursor.endEditBlock();
    QTimer::singleShot(0, page_, [this] { page_->scrollToAnchor(qt(open_.text())); });
}

} // namespace hmr::ui
