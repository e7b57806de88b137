#pragma once

#include "rules/campaign/campaign.h"

#include <functional>
#include <string>
#include <vector>

namespace hmr {

// The campaign as text, for somewhere else.

/// A few lines to paste into a post or a message. It has no GM notes.
std::string statBlockOf(const Character& character, const CharacterRules& rules);

struct JournalExport {
    /// With the GM's parts, and the notes that are his alone.
    bool secrets = false;
    /// The file in which a picture will be found. Without one, its caption stands in for it.
    std::function<std::string(const PictureId&)> fileFor;
};

/// The notes that it would hold, by kind.
std::vector<const Note*> notesToShare(const Journal& journal, bool secrets);

/// One Markdown document. A link to another of its notes leads to that note's heading, and any other
/// becomes its name.
std::string journalMarkdown(const Campaign& campaign, const JournalExport& options);

} // namespace hmr
