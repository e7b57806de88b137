#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// Starts the move, and returns whether it was finished at once. A form first asks for any fields that it
/// has.
bool makeMove(PageContext pageContext, const Move& move, QWidget* parent);

/// Works like `makeMove`, with the subject's first move of this name or in the group of this name.
void makeFirstMove(PageContext pageContext, const About& about, std::string_view name, QWidget* parent);

} // namespace hmr::ui
