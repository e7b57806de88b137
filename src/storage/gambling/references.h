#pragma once

#include "rules/character/roster.h"
#include "rules/gambling/card_table.h"

namespace hmr::storage {

Status checkReferences(const CardTable& table, const Roster& roster);

} // namespace hmr::storage
