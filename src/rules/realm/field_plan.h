#pragma once

#include "core/drawing.h"
#include "core/report.h"
#include "rules/realm/realm_draft.h"

#include <string>
#include <vector>

namespace hmr {

/// What an area's battlefield has, by the map.
struct FieldFeatures {
    int streams = 0;
    int cityBlocks = 0;
    int contours = 0;
    bool desert = false;
    /// The neighbouring areas to which the roads, rivers and bridges lead.
    std::vector<const Area*> roads;
    std::vector<const Area*> rivers;
    std::vector<const Area*> bridges;
};

FieldFeatures featuresOf(const RealmView& view, const Area& area);
/// Rolls the villages and passes of the area's battlefield, and lays it out afresh.
void planField(const RealmDraft& draft, AreaId id);
Drawing drawingOf(const RealmView& view, const FieldPlan& plan);
/// Returns the key to the plan: everything on the battlefield, in words.
std::vector<std::string> keyTo(const RealmView& view, const FieldPlan& plan);
Report::Sheet fieldSheet(const RealmView& view, const FieldPlan& plan);

} // namespace hmr
