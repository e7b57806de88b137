#include "ui/widgets/link_text.h"

#include "rules/combat/healing.h"
#include "ui/models/finder.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

#include <algorithm>
#include <utility>

namespace hmr::ui {

LinkText::LinkText(const std::function<void(std::string)>& typed, std::function<QStringList()> names)
    : LiveText(typed), names_(std::move(names)) {
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &LinkText::complete);
}

std::optional<QString> LinkText::begun() const {
    static const QRegularExpression open(R"(\[\[([^\[\]|]*)$)");
    const auto match = open.match(textCursor().block().text().left(textCursor().positionInBlock()));
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

void LinkText::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    // These are the list's, while it is open.
    if (completer_->popup()->isVisible() &&
        (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        return event->ignore();
    }
    LiveText::keyPressEvent(event);
    if (!event->text().isEmpty() || completer_->popup()->isVisible()) {
        offer();
    }
}

void LinkText::offer() {
    const auto typed = begun();
    QStringList matches = typed ? names_() : QStringList();
    matches.removeIf([&](const QString& name) { return !hasWords(folded(name), *typed); });
    matches.removeDuplicates();
    std::ranges::stable_partition(
        matches, [&](const QString& name) { return folded(name).startsWith(folded(*typed)); });
    matches_->setStringList(matches);
    if (matches.isEmpty()) {
        return completer_->popup()->hide();
    }
    completer_->complete(QRect(cursorRect().topLeft(), QSize(px(260), cursorRect().height() + px(6))));
    completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void LinkText::complete(const QString& name) {
    static const QRegularExpression rest(R"(^[^\[\]|]*(\]\])?)");
    QTextCursor cursor = textCursor();
    const auto closed = rest.match(cursor.block().text().mid(cursor.positionInBlock()));
    const int end =
        cursor.position() + (closed.capturedLength(1) > 0 ? static_cast<int>(closed.capturedLength()) : 0);
    cursor.setPosition(cursor.position() - static_cast<int>(begun().value_or("").size()));
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(name + "]]");
    setTextCursor(cursor);
}

} // namespace hmr::ui
