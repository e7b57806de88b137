#pragma once

#include "rules/campaign/campaign.h"
#include "rules/journal/links.h"

namespace hmr::ui {

/// Returns a report of every note, with no page breaks between notes.
Report journalReport(const Campaign& campaign, bool forGm);

/// Adds a note's text and its secrets, after its terms if it is a mission.
void addNoteText(std::vector<Report::Block>& blocks, const Note& note, const Campaign& campaign,
                 const Directory& directory, bool forGm);

} // namespace hmr::ui
