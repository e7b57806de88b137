#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"

#include <QMenu>
#include <QWidget>

#include <functional>
#include <string_view>

namespace hmr::ui {

/// Adds the subject's moves of this name, or in the group of this name. With no name, it adds them all.
void addMoves(QMenu& menu, PageContext pageContext, const About& about, std::string_view name = {});

/// Makes a chip for a group of moves. While the chip is visible, the action's key opens their menu, or makes
/// the move if it is the only one of that name.
Chip* moveChip(PageContext pageContext, Act act, const QString& text, std::function<About()> about,
               std::string_view name);

/// Works like `moveChip`, with the moves named `one` for the selected fighter, or `all` for a selected group.
Chip* orderChip(PageContext pageContext, Act act, const QString& text, const char* one, const char* all);

/// Starts the move, and returns whether it was finished at once. A form first asks for any fields that it
/// has.
bool makeMove(PageContext pageContext, const Move& move, QWidget* parent);

/// Works like `makeMove`, with the subject's first move of this name or in the group of this name.
void makeFirstMove(PageContext pageContext, const About& about, std::string_view name, QWidget* parent);

} // namespace hmr::ui
