
#include "rules/combat/healing.h"
#include "ui/models/finder.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QStringListModel>
#include <QTextBlock>
#include <QTextCursor>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace hmr::ui {

namespace {

class LinkText : public LiveText {
public:
    LinkText(const std::function<void(std::string)>& typed, std::function<QStringList()> names)
        : LiveText(typed), names_(std::move(names)) {
        completer_->setWidget(this);
        completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &LinkText::complete);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        // These keys belong to the list of names while it is open.
        if (completer_->popup()->isVisible() &&
            (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
            return event->ignore();
        }
        LiveText::keyPressEvent(event);
        if (!event->text().isEmpty() || completer_->popup()->isVisible()) {
            offer();
        }
    }

private:
    /// Returns the text typed since an unclosed `[[`, if there is one.
    std::optional<QString> begun() const {
        static const QRegularExpression open(R"(\[\[([^\[\]|]*)$)");
        const auto match = open.match(textCursor().block().text().left(textCursor().positionInBlock()));
        return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
    }

    void offer() {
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

    void complete(const QString& name) {
        static const QRegularExpression rest(R"(^[^\[\]|]*(\]\])?)");
        QTextCursor cursor = textCursor();
        const auto closed = rest.match(cursor.block().text().mid(cursor.positionInBlock()));
        const int end = cursor.position() +
                        (closed.capturedLength(1) > 0 ? static_cast<int>(closed.capturedLength()) : 0);
        cursor.setPosition(cursor.position() - static_cast<int>(begun().value_or("").size()));
        cursor.setPosition(end, QTextCursor::KeepAnchor);
        cursor.insertText(name + "]]");
        setTextCursor(cursor);
    }

    std::function<QStringList()> names_;
    QStringListModel* matches_ = new QStringListModel(this);
    QCompleter* completer_ = new QCompleter(matches_, this);
};

} // namespace

LiveText* linkText(const std::function<void(std::string)>& typed, std::function<QStringList()> names) {
    return new LinkText(typed, std::move(names));
}

} // namespace hmr::ui
