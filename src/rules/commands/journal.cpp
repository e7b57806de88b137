#include "rules/commands/journal.h"

#include "core/lookup.h"
#include "rules/campaign/references.h"
#include "rules/journal/chronicle.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

Command inJournal(std::string label, std::function<void(Journal&, Campaign&)> change,
                  std::string mergeKey = {}) {
    return {std::move(label),
            [change = std::move(change)](Campaign& campaign, Context&) {
                requireCampaign(campaign);
                campaign.journal.edit([&](Journal& journal) { change(journal, campaign); });
                dropUnusedPictures(campaign);
            },
            std::move(mergeKey)};
}

/// Takes out each `![caption](address)`.
void unshow(std::string& text, const std::string& address) {
    const std::string tail = "](" + address + ")";
    for (auto end = text.find(tail); end != std::string::npos; end = text.find(tail)) {
        const auto start = std::min(text.rfind("![", end), end);
        text.erase(start, end + tail.size() - start);
    }
}

} // namespace

Command addNote(NoteId id, Note::Kind kind, std::string title) {
    return inJournal("new note", [id, kind, title = std::move(title)](Journal& journal, Campaign&) {
        journal.notes.emplace_back(Note{.id = id, .kind = kind, .title = title});
        claimLinks(journal, id, title);
    });
}

Command editNote(NoteId id, std::string label, std::function<void(Note&)> change, std::string_view field) {
    return inJournal(
        std::move(label),
        [id, change = std::move(change)](Journal& journal, Campaign&) { journal.edit(id, change); },
        field.empty() ? "" : toHex(id.bits) + std::string(field));
}

Command renameNote(NoteId id, std::string title, std::string was) {
    return inJournal(
        "rename a note",
        [id, title = std::move(title), was = std::move(was)](Journal& journal, Campaign&) {
            claimLinks(journal, id, was);
            journal.edit(id, [&](Note& note) { note.title = title; });
        },
        toHex(id.bits) + "title");
}

Command writeNote(NoteId id, Passage Note::* part, std::string typed) {
    return inJournal(
        "write a note",
        [id, part, typed = std::move(typed)](Journal& journal, Campaign& campaign) {
            journal.edit(
                id, [&](Note& note) { note.*part = rewritten(note.*part, typed, directoryOf(campaign)); });
        },
        toHex(id.bits) + (part == &Note::body ? "body" : "secrets"));
}

Command addPicture(NoteId id, Passage Note::* part, PictureId picture, Shared<std::string> bytes,
                   std::string caption) {
    return inJournal("add a picture", [id, part, picture, bytes = std::move(bytes),
                                       caption = std::move(caption)](Journal& journal, Campaign& campaign) {
        campaign.pictures.try_emplace(picture, bytes);
        journal.edit(id, [&](Note& note) {
            if (!contains(note.pictures, picture)) {
                note.pictures.push_back(picture);
            }
            std::string& text = (note.*part).text;
            text += fmt::format("{}![{}]({})\n", text.empty() ? "" : "\n\n", asMarkdown(linkName(caption)),
                                addressOf(picture));
        });
    });
}

Command removePicture(NoteId id, PictureId picture) {
    return editNote(id, "remove a picture", [picture](Note& note) {
        std::erase(note.pictures, picture);
        unshow(note.body.text, addressOf(picture));
        unshow(note.secrets.text, addressOf(picture));
    });
}

Command deleteNote(NoteId id) {
    return {"delete a note", [id](Campaign& campaign, Context&) {
                untie(campaign, id);
                campaign.journal.edit([&](Journal& journal) {
                    std::erase_if(journal.notes, [&](const Shared<Note>& note) { return note->id == id; });
                });
                dropUnusedPictures(campaign);
            }};
}

void writeAccount(Campaign& campaign, NoteId id, std::string title, std::string text) {
    requireCampaign(campaign);
    const Note note{.id = id,
                    .kind = Note::Kind::Recap,
                    .title = std::move(title),
                    .body = rewritten({}, std::move(text), directoryOf(campaign)),
                    .date = campaign.clock.now};
    campaign.journal.edit([&](Journal& journal) { journal.notes.emplace_back(note); });
}

} // namespace hmr
