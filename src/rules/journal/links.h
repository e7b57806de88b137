#pragma once

#include "rules/journal/note.h"

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// Everything that can be linked to, by name.
class Directory {
public:
    struct Entry {
        Target id;
        std::string name;
        /// Shorter names that a link may use: "Sgt Maguire", "Maguire".
        std::vector<std::string> aliases;
        /// True if the players do not know of this entry.
        bool secret = false;

        bool answersTo(std::string_view written) const;
    };

    /// Adds an entry. If two entries share a name, a new link means the first.
    void add(Target target, std::string_view name, std::vector<std::string> aliases = {},
             bool secret = false);

    const std::vector<Entry>& entries() const { return entries_; }

    const Entry* find(const Target& target) const;
    const Entry* named(std::string_view name) const;

private:
    std::vector<Entry> entries_;
    std::map<Target, std::size_t> byTarget_;
    std::map<std::string, std::size_t> byName_;
    std::map<std::string, std::size_t> byAlias_;
};

/// Returns a name as it can stand between brackets, on one line.
std::string linkName(std::string_view name);

/// A run of text, or one `[[link]]`, `[[link#heading]]` or `[[link|label]]`.
struct Piece {
    /// For a link, the present name of what it leads to.
    std::string text;
    bool link = false;
    /// What a link shows in place of that name.
    std::optional<std::string> label;
    /// The link's target, or none while nothing has that name.
    std::optional<Target> target;
    /// What follows the name inside the brackets, as it was typed.
    std::string tail;
    /// The name inside the brackets, as it was typed.
    std::string written;
};

std::vector<Piece> piecesOf(const Passage& passage, const Directory& directory);

/// Returns the text to edit, with each link under its present name.
std::string textOf(const Passage& passage, const Directory& directory);

/// Returns the passage with its text replaced by `typed`. An existing link keeps its target, even if another
/// shares the name.
Passage rewritten(const Passage& passage, std::string typed, const Directory& directory);

bool linksTo(const Note& note, const Target& target, const Directory& directory);
std::vector<const Note*> backlinks(const Journal& journal, const Target& target, const Directory& directory);

/// Ties to `target` the links that were written as `name` before anything had it.
void claimLinks(Journal& journal, const Target& target, std::string_view name);

/// Returns the passage with each link to one of these targets turned into plain words.
Passage withPlainWords(const Passage& passage, const Directory& directory,
                       const std::function<bool(const Target&)>& unwanted);

/// Turns the links to `target` into its last name, leading nowhere. Call this before deleting the target.
void dropLinks(Journal& journal, const Target& target, const Directory& directory);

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
