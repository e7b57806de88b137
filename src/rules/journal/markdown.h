#pragma once

#include "rules/journal/links.h"

#include <functional>
#include <string>

namespace hmr {

struct MarkdownOptions {
    /// Returns where a link leads. A link with no address becomes its words.
    std::function<std::string(const Piece&)> addressOf;
    /// Headings go down by this many levels.
    int headingsLowered = 0;
};

/// Returns a passage as ordinary Markdown, from which the screen, the paper and the export are all made.
/// Whatever a viewer would lose or misread is spelt out: a single line break, `<words>`, `2*7`, and a list
/// that does not count from 1. Only a line break ends a line with spaces.
std::string markdownOf(const Passage& passage, const Directory& directory,
                       const MarkdownOptions& options = {});

std::string markdownOf(const Piece& link, const MarkdownOptions& options);

} // namespace hmr
