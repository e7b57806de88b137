#pragma once

#include "core/roll.h"

#include <QEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPaintEvent>
#include <QSize>
#include <QWidget>

#include <optional>

namespace hmr::ui {

/// The field where dice are typed. While it is empty, letters and Ctrl+Z act as shortcuts, and Space rolls.
class DiceField : public QLineEdit {
    Q_OBJECT
public:
    DiceField();

    /// Returns whether the key can begin typed dice: a digit, `-` or `/`.
    static bool startsDice(const QKeyEvent& event);

signals:
    void rollWanted();
    /// Shift+Space was pressed, to have the app roll all the remaining dice.
    void restWanted();
    void turnWanted(int step);
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

/// A roll as painted dice.
class DiceRow : public QWidget {
    Q_OBJECT
public:
    DiceRow();
    void display(const Roll& roll, std::optional<Set> used);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Roll roll_;
    std::optional<Set> used_;
};

} // namespace hmr::ui
