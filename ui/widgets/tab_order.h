#pragma once

#include <QWidget>

namespace hmr::ui {

/// Moves the focus to the next or previous control in reading order. Qt's own order is that of creation,
/// which is wrong in a window whose pages are built as they are wanted.
bool moveFocus(QWidget& window, bool forwards);

/// Gives the focus to the first tab stop inside `part`, if there is one.
void focusFirstIn(QWidget& part);

} // namespace hmr::ui
