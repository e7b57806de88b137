#pragma once

#include "rules/regiment/career_draft.h"

namespace hmr {

/// What the end of the month will do to a man.
struct MonthsAccount {
    Explained crowns;
    Explained status;
    /// The status needed to keep his social level, and the status needed to raise it.
    int holds = 0;
    int raises = 0;
    Explained level;
};

MonthsAccount accountOf(const ArmyView& view, const Character& man);
/// Pays and charges everyone with a career. A prisoner's career stands still.
void settleMonth(const CareerDraft& draft);

} // namespace hmr
