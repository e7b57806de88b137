#pragma once

#include "core/report.h"
#include "rules/campaign/campaign.h"

#include <string>
#include <vector>

namespace hmr::ui {

/// Adds the paragraphs, tables and pictures that the screen would show for what `markdownOf` wrote.
void addMarkdown(std::vector<Report::Block>& blocks, const std::string& markdown, const Pictures& pictures);

} // namespace hmr::ui
