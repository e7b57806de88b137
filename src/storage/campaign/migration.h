#pragma once

#include "rules/campaign/campaign.h"

#include <string_view>

namespace hmr::storage {

/// Works out what a file of an earlier format did not record. `text` is the file as it was read.
void migrate(Campaign& campaign, int format, std::string_view text);

} // namespace hmr::storage
