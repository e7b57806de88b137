#pragma once

#include "core/drawing.h"
#include "rules/realm/realm_draft.h"

namespace hmr {

/// Draws the wall with its breaches, and the besiegers' works at the length that has been dug.
Drawing siegePlan(const RealmView& view, const Siege& siege);

} // namespace hmr
