#include "rules/journal/note.h"

#include "core/result.h"
#include "core/text.h"

#include <algorithm>
#include <cstddef>

namespace hmr {

const Note* Journal::find(NoteId id) const {
    const auto found = std::ranges::find_if(notes, [&](const Shared<Note>& note) { return note->id == id; });
    return found == notes.end() ? nullptr : &**found;
}

void Journal::edit(NoteId id, const std::function<void(Note&)>& change) {
    const auto found = std::ranges::find_if(notes, [&](const Shared<Note>& note) { return note->id == id; });
    if (found == notes.end()) {
        throw Refusal("That note is no longer there.");
    }
    found->edit(change);
}

std::string titleOf(const Note& note) {
    return textOr(note.title, "Untitled");
}

std::string_view nameOf(Note::Kind kind) {
    return std::array{"Mission", "Person", "Place", "Note", "Recap"}.at(static_cast<std::size_t>(kind));
}

std::string addressOf(const PictureId& picture) {
    constexpr std::size_t digits = 12;
    return "picture:" + picture.text().substr(0, digits);
}

} // namespace hmr
