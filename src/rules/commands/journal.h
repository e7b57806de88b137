#pragma once

#include "rules/commands/command.h"
#include "rules/journal/note.h"

#include <functional>
#include <string>
#include <string_view>

namespace hmr {

/// Links that were already written with this title lead to the new note.
Command addNote(NoteId id, Note::Kind kind, std::string title);

/// Edits of the same `field` in a row undo as one.
Command editNote(NoteId id, std::string label, std::function<void(Note&)> change,
                 std::string_view field = {});

/// Renames the note. `was` is its title before the typing began, so that links to the old title follow.
Command renameNote(NoteId id, std::string title, std::string was);
Command writeNote(NoteId id, Passage Note::* part, std::string typed);

/// Stores the picture, and shows it at the end of the given part of the note.
Command addPicture(NoteId id, Passage Note::* part, PictureId picture, Shared<std::string> bytes,
                   std::string caption);
Command removePicture(NoteId id, PictureId picture);
Command deleteNote(NoteId id);

/// Adds a dated account of something that is over. `text` is Markdown.
void writeAccount(Campaign& campaign, NoteId id, std::string title, std::string text);

} // namespace hmr
