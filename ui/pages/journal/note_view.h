#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/markdown_view.h"

namespace hmr::ui {

/// Makes a view of a note whose links, rolls and handouts work.
MarkdownView* noteView(PageContext pageContext);

} // namespace hmr::ui
