#pragma once

#include "rules/secrets/gate.h"

#include <functional>
#include <string>
#include <vector>

namespace hmr {

// Exports of the campaign as text.

/// Returns a short stat block to paste into a post or message, without GM notes.
std::string statBlockOf(const Character& character, const CharacterRules& rules);

/// Returns the notes, by kind.
std::vector<const Note*> notesByKind(const Journal& journal);

/// Names the file in which a picture will be found.
using PictureFiles = std::function<std::string(const PictureId&)>;

/// Returns the journal as one Markdown document. A link to another of its notes leads to that note's heading,
/// and any other becomes its name. With no `fileFor`, a picture's caption stands in for it.
std::string journalMarkdown(const Campaign& whole, const Viewer& reader, const PictureFiles& fileFor = {});

} // namespace hmr
