#include "rules/journal/note.h"

#include "core/result.h"
#include "core/text.h"

#include <algorithm>
#include <cstddef>

namespace hmr {

namespace {

bool underWay(const Note& note) {
    return note.kind == Note::Kind::Mission && note.mission.begun && !note.mission.achieved && !note.done;
}

} // namespace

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

const Note* sceneOf(const Journal& journal, const Challenge& challenge) {
    const Note* scene = challenge.scene ? journal.find(*challenge.scene) : nullptr;
    return scene != nullptr && scene->kind != Note::Kind::Mission ? scene : nullptr;
}

const Note* nextScene(const Journal& journal, const Note& mission) {
    const Challenge* next =
        underWay(mission) && !verdictOn(mission.mission) ? nextChallenge(mission.mission) : nullptr;
    return next == nullptr ? nullptr : sceneOf(journal, *next);
}

const Note* missionPlayedIn(const Journal& journal, const Note& scene) {
    const Note* newest = nullptr;
    for (const Shared<Note>& note : journal.notes) {
        if (nextScene(journal, *note) == &scene) {
            return &*note;
        }
        const auto here = [&](const Challenge& each) { return sceneOf(journal, each) == &scene; };
        newest = underWay(*note) && std::ranges::any_of(note->mission.challenges, here) ? &*note : newest;
    }
    return newest;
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
