#pragma once

#include "core/result.h"
#include "rules/realm/realm_draft.h"

namespace hmr::storage {

Status checkReferences(const RealmView& view);

} // namespace hmr::storage
