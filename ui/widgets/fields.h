#pragma once

#include "ui/models/words.h"

#include <QComboBox>
#include <QEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSize>
#include <QString>
#include <QStringList>
#include <QWheelEvent>

#include <functional>
#include <string>

namespace hmr::ui {

Result<int> numberIn(const QString& text, int least, int most);

/// True if the event offers the field Undo or Redo, and the field has nothing of its own to undo or redo. An
/// empty field has nothing to undo. A field that passes Undo on forgets what it could redo, so that Redo
/// follows it.
bool passesUndoOn(QLineEdit& field, QKeyEvent& key);

/// A dialog's field for a whole number. It accepts any text, so that `runDialog` can refuse invalid input
/// where a validator would silently drop characters.
class NumberLine : public QLineEdit {
    Q_OBJECT
public:
    /// The number starts selected, so that typing replaces it.
    NumberLine(int value, int least, int most);

    Result<int> typed() const { return numberIn(text(), least_, most_); }

    /// Returns the number, or the one nearest to 0 while the text is refused.
    int value() const;
    void setValue(int value);

    QSize sizeHint() const override;

protected:
    /// Up and Down count by one.
    void keyPressEvent(QKeyEvent* event) override;

private:
    int least_;
    int most_;
};

/// A line edit whose text may be refused, and so is submitted only when editing is finished.
class WholeLine : public QLineEdit {
    Q_OBJECT
public:
    using QLineEdit::QLineEdit;

signals:
    /// A command such as Save is about to run, or the window is closing, with something typed here.
    void interrupted();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

// These fields run a command at every keystroke, and are for text that is never refused. They keep no undo
// history of their own, and pass Ctrl+Z on to the window.

class LiveLine : public QLineEdit {
    Q_OBJECT
public:
    explicit LiveLine(const std::function<void(std::string)>& typed);

    /// Shows `value`, leaving the cursor alone if the text is unchanged.
    void display(const std::string& value);

protected:
    bool event(QEvent* event) override;
};

class LiveText : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit LiveText(const std::function<void(std::string)>& typed);
    void display(const std::string& value);

    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    bool event(QEvent* event) override;

private:
    QString contents() const;
    bool displaying_ = false;
};

/// Makes a field for Markdown. After `[[` it offers the names that can be linked to.
LiveText* linkText(const std::function<void(std::string)>& typed, std::function<QStringList()> names);

/// A drop-down that takes the wheel only once it has the focus, so that scrolling a page changes nothing.
class Choice : public QComboBox {
    Q_OBJECT
public:
    explicit Choice(const std::function<void(int)>& picked);
    void display(const QStringList& options, int current);

protected:
    /// Ends a choice that is too long with an ellipsis.
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace hmr::ui
