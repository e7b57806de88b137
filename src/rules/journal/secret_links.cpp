#include "core/lookup.h"
#include "rules/journal/chronicle.h"
#include "rules/journal/links.h"

#include <functional>
#include <variant>

namespace hmr {

namespace {

bool leadsToSecret(const Piece& piece, const Directory& directory) {
    return piece.target && directory.find(*piece.target)->secret;
}

bool hasOwnLabel(const Piece& link) {
    return link.tail.find('|') != std::string::npos;
}

bool withheld(const Piece& link) {
    return !hasOwnLabel(link) && !std::holds_alternative<CharacterId>(*link.target) &&
           !std::holds_alternative<CompanyId>(*link.target);
}

std::string asTyped(const Piece& piece) {
    return piece.link ? "[[" + piece.written + piece.tail + "]]" : piece.text;
}

Passage unlinked(const Passage& passage, const Directory& directory,
                 const std::function<bool(const Target&)>& secret) {
    Passage result{.links = passage.links};
    for (const Piece& piece : piecesOf(passage, directory)) {
        result.text += !piece.target || !secret(*piece.target) ? asTyped(piece)
                       : withheld(piece)                       ? "…"
                                         : asMarkdown(hasOwnLabel(piece) ? *piece.label : piece.written);
    }
    std::erase_if(result.links, [&](const Link& link) { return secret(link.target); });
    return result;
}

} // namespace

Passage withoutSecretLinks(const Passage& passage, const Directory& directory) {
    return unlinked(passage, directory, [&](const Target& target) {
        const Directory::Entry* entry = directory.find(target);
        return entry == nullptr || entry->secret;
    });
}

Passage bodyOf(const Note& note, const Directory& directory) {
    Passage body{.links = note.body.links};
    for (Piece& piece : piecesOf(note.body, directory)) {
        if (note.shown && leadsToSecret(piece, directory) && piece.text != piece.written &&
            !hasOwnLabel(piece) && !withheld(piece)) {
            piece.tail += "|" + piece.written;
        }
        body.text += asTyped(piece);
    }
    return body;
}

std::vector<std::string> titlesWithheld(const Note& note, const Directory& directory) {
    std::vector<std::string> titles;
    for (const Piece& piece : piecesOf(note.body, directory)) {
        if (note.shown && leadsToSecret(piece, directory) && withheld(piece) &&
            !contains(titles, piece.text)) {
            titles.push_back(piece.text);
        }
    }
    return titles;
}

void dropSecretLinks(Journal& journal, const Target& target, const Directory& directory) {
    const Directory::Entry* entry = directory.find(target);
    for (Shared<Note>& note : journal.notes) {
        if (entry != nullptr && entry->secret && note->shown && linksTo(*note, target, directory)) {
            note.edit([&](Note& changed) {
                changed.body =
                    unlinked(changed.body, directory, [&](const Target& other) { return other == target; });
            });
        }
    }
}

} // namespace hmr
