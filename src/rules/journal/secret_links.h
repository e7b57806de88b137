#pragma once

#include "rules/journal/links.h"

#include <string>
#include <vector>

namespace hmr {

// A note that is shown may link to things that are not.

/// Returns the passage as the players read it. A link to a secret becomes its label. With no label, that of a
/// person or a Company becomes the name as it was written, and that of anything else becomes "…".
Passage withoutSecretLinks(const Passage& passage, const Directory& directory);

/// Returns the note's text for the GM. If it is shown, a link to someone secretly renamed gains the old name
/// as its label, so that editing the note does not give the new one away.
Passage bodyOf(const Note& note, const Directory& directory);

/// Returns the titles that the players read as "…" in this note.
std::vector<std::string> titlesWithheld(const Note& note, const Directory& directory);

/// Before a secret is deleted, the links to it in shown notes become what the players read there.
void dropSecretLinks(Journal& journal, const Target& target, const Directory& directory);

} // namespace hmr
