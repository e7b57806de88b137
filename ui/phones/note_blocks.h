#pragma once

#include "rules/campaign/campaign.h"

#include <string>

namespace hmr::ui {

/// Returns a note for a phone, as a JSON list of the paragraphs and pictures that paper would have.
std::string noteBlocks(const std::string& markdown, const Pictures& pictures);

} // namespace hmr::ui
