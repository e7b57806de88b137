#include "ui/shell/main_window.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/tab_order.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QTextEdit>
#include <QTimer>

// Where the window sends the files and keys that the desktop gives it.

namespace hmr::ui {

namespace {

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

/// An adventure or a set of house rules cannot be opened alone, and goes into the open campaign.
bool isImported(const QString& path) {
    return extensionOf(path) == "hmradv" || extensionOf(path) == "hmrrules";
}

} // namespace

void MainWindow::start(const QString& path) {
    files_.start(isImported(path) ? QString() : path);
    if (isImported(path)) {
        transfers_.import(path);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    event->setAccepted(QStringList{"hmr", "hmrchar", "hmrrules", "hmradv", "csv", "tsv", "json"}.contains(
        extensionOf(path)));
}

void MainWindow::dropEvent(QDropEvent* event) {
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        if (const QString suffix = extensionOf(path);
            suffix == "hmr" || (suffix == "hmrchar" && session_.playersFile())) {
            files_.open(path);
        } else {
            transfers_.import(path);
        }
    });
}

bool MainWindow::focusNextPrevChild(bool next) {
    // Qt also calls this when the focus is hidden, and it would then fall to the page list.
    if (focusWidget() != nullptr && !focusWidget()->isVisible() && isVisible()) {
        diceBar_->startTyping({});
        return true;
    }
    return moveFocus(*this, next);
}

void MainWindow::followClicks(QObject& watched, const QEvent& event) {
    const auto* widget = qobject_cast<QWidget*>(&watched);
    const auto* focus = dynamic_cast<const QFocusEvent*>(&event);
    if (widget == nullptr || widget->window() != this) {
        return;
    }
    if (focus == nullptr && widget->hasFocus() && widget->inherits("QAbstractButton")) {
        clicked_ = &watched;
    } else if (focus != nullptr && focus->reason() != Qt::ActiveWindowFocusReason &&
               focus->reason() != Qt::PopupFocusReason) {
        clicked_.clear();
    }
}

/// Enter presses a button, unless only a click put the focus there. Then it goes to the dice bar, as it does
/// from a page that is being read.
bool MainWindow::takeEnter(QObject& focus) {
    auto* pressed = qobject_cast<QAbstractButton*>(&focus);
    const auto* page = qobject_cast<QTextEdit*>(&focus);
    if (&focus == clicked_ || (page != nullptr && !page->textCursor().hasSelection())) {
        diceBar_->startTyping({});
        diceBar_->submit();
        return true;
    }
    if (pressed != nullptr) {
        pressed->click();
    }
    return pressed != nullptr;
}

/// Digits type dice wherever the focus is, unless it is somewhere that takes text.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // macOS sends this event for a file that is double-clicked, where other systems start the program with
    // it.
    if (event->type() == QEvent::FileOpen) {
        QTimer::singleShot(0, this, [this, path = dynamic_cast<QFileOpenEvent&>(*event).file()] {
            isImported(path) ? transfers_.import(path) : files_.open(path);
        });
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusIn) {
        followClicks(*watched, *event);
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* widget = qobject_cast<QWidget*>(watched);
    auto* key = dynamic_cast<QKeyEvent*>(event);
    if (widget == nullptr || key == nullptr || widget->window() != this) {
        return false;
    }
    // On some desktops a field would take the window's chords, or those that the window has no use for just
    // now: under X11, Ctrl+U empties it.
    if (key->modifiers() == Qt::ControlModifier && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z &&
        !QStringView(u"ACVXYZ").contains(QChar(key->key()))) {
        return true;
    }
    // A field that takes the focus unasked may leave dice to the bar.
    if (auto* field = qobject_cast<QLineEdit*>(watched);
        field != nullptr && !(field->property("passesDice").toBool() && DiceField::startsDice(*key))) {
        return passesUndoOn(*field, *key);
    }
    if (widget->inherits("QPlainTextEdit")) {
        return false;
    }
    if (widget->inherits("QComboBox") && (!tray_.stage() || !DiceField::startsDice(*key))) {
        // A drop-down finds its entries by their first letters, so those are not shortcuts there.
        if (event->type() == QEvent::ShortcutOverride && key->modifiers() == Qt::NoModifier &&
            !key->text().isEmpty()) {
            event->accept();
        }
        return false;
    }
    if (event->type() == QEvent::KeyPress && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        return takeEnter(*watched);
    }
    if (event->type() != QEvent::KeyPress || !DiceField::startsDice(*key)) {
        return false;
    }
    diceBar_->startTyping(key->text());
    return true;
}

} // namespace hmr::ui
