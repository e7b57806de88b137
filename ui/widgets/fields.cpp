#include "ui/widgets/fields.h"

#include <QChar>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QKeySequence>
#include <QScopedValueRollback>
#include <QStylePainter>
#include <QTextCursor>

#include <algorithm>

namespace hmr::ui {

namespace {

/// Returns whether the event offers a field Undo or Redo, which belong to the campaign.
bool asksToUndo(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    return event->type() == QEvent::ShortcutOverride && key != nullptr &&
           (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            key->keyCombination() == (Qt::CTRL | Qt::Key_Y));
}

} // namespace

Result<int> numberIn(const QString& text, int least, int most) {
    bool whole = false;
    const int number = QString(text).replace("−", "-").toInt(&whole);
    if (!whole || number < least || number > most) {
        return Error{"", utf8(tr("expected a whole number from %1 to %2").arg(least).arg(most))};
    }
    return number;
}

bool passesUndoOn(QLineEdit& field, QKeyEvent& key) {
    if (!asksToUndo(&key)) {
        return false;
    }
    if (!key.matches(QKeySequence::Undo)) {
        return !field.isRedoAvailable();
    }
    if (field.isUndoAvailable() && !field.text().isEmpty()) {
        return false;
    }
    if (field.isRedoAvailable()) {
        field.setText(field.text());
    }
    return true;
}

NumberLine::NumberLine(int value, int least, int most) : least_(least), most_(most) {
    setValue(std::clamp(value, least, most));
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

int NumberLine::value() const {
    const auto number = typed();
    return number ? *number : std::clamp(0, least_, most_);
}

void NumberLine::setValue(int value) {
    setText(QString::number(value));
    if (hasFocus() || !isVisible()) {
        selectAll();
    }
}

QSize NumberLine::sizeHint() const {
    return {fontMetrics().horizontalAdvance("00000000"), QLineEdit::sizeHint().height()};
}

void NumberLine::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        setValue(std::clamp(value() + (event->key() == Qt::Key_Up ? 1 : -1), least_, most_));
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

bool WholeLine::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        QCoreApplication::instance()->installEventFilter(this);
    } else if (event->type() == QEvent::FocusOut) {
        QCoreApplication::instance()->removeEventFilter(this);
    }
    return !asksToUndo(event) && QLineEdit::event(event);
}

bool WholeLine::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() == QEvent::Shortcut || (event->type() == QEvent::Close && watched == window())) &&
        isModified()) {
        emit interrupted();
    }
    return false;
}

LiveLine::LiveLine(const std::function<void(std::string)>& typed) {
    connect(this, &QLineEdit::textEdited, this, [typed](const QString& text) { typed(utf8(text)); });
}

void LiveLine::display(const std::string& value) {
    if (utf8(text()) != value) {
        setText(qt(value));
    }
}

bool LiveLine::event(QEvent* event) {
    return !asksToUndo(event) && QLineEdit::event(event);
}

LiveText::LiveText(const std::function<void(std::string)>& typed) {
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    connect(this, &QPlainTextEdit::textChanged, this, [this, typed] {
        if (!displaying_) {
            typed(utf8(contents()));
        }
    });
}

/// `toPlainText` would turn a no-break space into an ordinary one.
QString LiveText::contents() const {
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void LiveText::display(const std::string& value) {
    if (utf8(contents()) == value) {
        return;
    }
    const QScopedValueRollback guard(displaying_, true);
    setPlainText(qt(value));
    if (hasFocus()) {
        moveCursor(QTextCursor::End);
    }
}

bool LiveText::event(QEvent* event) {
    return !asksToUndo(event) && QPlainTextEdit::event(event);
}

Choice::Choice(const std::function<void(int)>& picked) {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::activated, this, picked);
}

void Choice::display(const QStringList& options, int current) {
    QStringList shown;
    for (int index = 0; index < count(); ++index) {
        shown << itemText(index);
    }
    if (shown != options) {
        clear();
        addItems(options);
    }
    setCurrentIndex(current);
}

void Choice::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room.width());
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void Choice::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) {
        QComboBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

} // namespace hmr::ui
