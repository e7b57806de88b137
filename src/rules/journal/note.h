#pragma once

#include "core/clock.h"
#include "core/ids.h"
#include "core/shared.h"
#include "rules/journal/mission.h"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hmr {

using RuleId = Key<struct RuleTag>;

/// Anything that a link can lead to.
using Target = std::variant<NoteId, CharacterId, CompanyId, FightId, SkirmishId, RuleId>;

/// What a `[[name]]` in a note meant when it was written, whatever that is called now.
struct Link {
    std::string written;
    Target target;
    bool operator==(const Link&) const = default;
};

/// Markdown text with its links.
struct Passage {
    std::string text;
    std::vector<Link> links;
    bool operator==(const Passage&) const = default;
};

struct Note {
    enum class Kind { Mission, Person, Place, Other, Recap };

    NoteId id;
    Kind kind = Kind::Other;
    std::string title;
    Passage body;
    /// The part that is the GM's alone.
    Passage secrets;
    /// If true, the players may read the note, except for its secrets.
    bool shown = false;
    /// The date on which the note falls due, or on which its events happened.
    std::optional<Moment> date;
    bool done = false;
    std::vector<PictureId> pictures;
    /// The mission is used only while the note is of the kind `Mission`.
    Mission mission;
    /// The town on the map that it is pinned to.
    std::optional<TownId> town;
    bool operator==(const Note&) const = default;
};

inline constexpr std::array allNoteKinds{Note::Kind::Mission, Note::Kind::Person, Note::Kind::Place,
                                         Note::Kind::Other, Note::Kind::Recap};

/// The notes, oldest first. Changing one note copies no other.
struct Journal {
    std::vector<Shared<Note>> notes;

    const Note* find(NoteId id) const;

    /// Edits the note, or refuses the command if it is missing.
    void edit(NoteId id, const std::function<void(Note&)>& change);

    bool operator==(const Journal&) const = default;
};

/// Returns true for a note that falls due on some day, and is not done.
inline bool isAwaited(const Note& note) {
    return note.date && !note.done && note.kind != Note::Kind::Recap;
}

/// Returns the note to read before the challenge, or null. A note that has become a mission is no scene.
const Note* sceneOf(const Journal& journal, const Challenge& challenge);

/// Returns the scene of the challenge that the mission has come to, or null.
const Note* nextScene(const Journal& journal, const Note& mission);

/// Returns the mission under way that has this scene, or null. Of several, one that has come to it is
/// preferred, and then the newest.
const Note* missionPlayedIn(const Journal& journal, const Note& scene);

std::string titleOf(const Note& note);
std::string_view nameOf(Note::Kind kind);

/// Returns how a note's text names one of its pictures: `![caption](picture:3fa9c2d41b07)`.
std::string addressOf(const PictureId& picture);

/// A passage or a picture from a note, which the GM has chosen to show to the players.
struct Handout {
    std::string text;
    /// The bytes of an image file.
    std::optional<Shared<std::string>> picture;
    /// The one man whose player is to see it, on his phone. With none, it is for everybody.
    std::optional<CharacterId> to;
    bool operator==(const Handout&) const = default;
};

} // namespace hmr
