#pragma once

#include "rules/journal/chronicle.h"
#include "rules/journal/note.h"
#include "storage/character/character_fields.h"

#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Note::Kind> = "mission person place other recap";

/// A link's target as it is stored. Exactly one of the three ids is set.
struct StoredTarget {
    std::optional<NoteId> note;
    std::optional<CharacterId> character;
    std::optional<CompanyId> company;
};

void describe(auto& io, Is<StoredTarget> auto& target) {
    io.field("note", target.note);
    io.field("character", target.character);
    io.field("company", target.company);
}

template <>
struct Form<Target> {
    using Stored = StoredTarget;

    static Stored store(const Target& target) {
        const auto as = [&]<class Kind>(std::optional<Kind> none) {
            return std::holds_alternative<Kind>(target) ? std::get<Kind>(target) : none;
        };
        return {as(std::optional<NoteId>()), as(std::optional<CharacterId>()),
                as(std::optional<CompanyId>())};
    }

    static Result<Target> load(const Stored& stored) {
        if ((stored.note ? 1 : 0) + (stored.character ? 1 : 0) + (stored.company ? 1 : 0) != 1) {
            return Error{"", "expected one of note, character and company"};
        }
        return stored.note        ? Target(*stored.note)
               : stored.character ? Target(*stored.character)
                                  : Target(*stored.company);
    }
};

void describe(auto& io, Is<Link> auto& link) {
    io.need("written", link.written);
    io.need("to", link.target);
}

void describe(auto& io, Is<Passage> auto& passage) {
    io.need("text", passage.text);
    io.field("links", passage.links);
}

void describe(auto& io, Is<Note> auto& note) {
    io.need("id", note.id);
    io.need("kind", note.kind);
    io.need("title", note.title);
    // The file marks the notes that are not shown, and so one without the mark is shown.
    bool gmOnly = std::is_const_v<std::remove_reference_t<decltype(note)>> && !note.shown;
    io.field("gm_only", gmOnly);
    if constexpr (requires { note.shown = true; }) {
        note.shown = !gmOnly;
    }
    io.field("date", note.date);
    io.field("done", note.done);
    io.field("body", note.body);
    io.field("secrets", note.secrets);
    io.field("pictures", note.pictures);
}

template <>
struct Form<Journal> {
    using Stored = std::vector<Shared<Note>>;

    static Stored store(const Journal& journal) { return journal.notes; }

    static Result<Journal> load(Stored notes) { return Journal{std::move(notes)}; }
};

void describe(auto& io, Is<JournalRules::Section> auto& section) {
    io.need("title", section.title);
    io.need("kinds", section.kinds);
}

void describe(auto& io, Is<JournalRules::Topic> auto& topic) {
    io.need("name", topic.name);
    io.need("prefixes", topic.prefixes);
}

void describe(auto& io, Is<JournalRules> auto& rules) {
    io.need("session_xp", rules.sessionXp, aRating);
    io.need("recap", rules.recap);
    io.need("topics", rules.topics);
    io.need("results", rules.results);
}

} // namespace hmr::storage
