#include "rules/journal/links.h"

#include "core/names.h"
#include "core/text.h"
#include "rules/journal/chronicle.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <variant>

namespace hmr {

namespace {

/// Returns a link's text without its label. In a table, Markdown writers put a backslash before the bar.
std::string_view withoutLabel(std::string_view inside) {
    return inside.substr(0, std::min(inside.find('|'), inside.find("\\|")));
}

/// Returns "Évora" for "Évora#The gate". The sign in "Order #2" is part of the name.
std::string_view withoutHeading(std::string_view written) {
    const auto sign = written.rfind('#');
    return sign == std::string_view::npos || sign == 0 || written[sign - 1] == ' ' ? written
                                                                                   : written.substr(0, sign);
}

/// Visits the runs of text, and what stands between the brackets of each link.
template <class Text, class Linked>
void scan(std::string_view rest, Text text, Linked linked) {
    for (std::size_t from = 0;;) {
        const auto close = rest.find("]]", from);
        if (close == std::string_view::npos) {
            return text(rest);
        }
        const auto open = rest.substr(from, close - from).rfind("[[");
        const auto inside =
            open == std::string_view::npos ? "" : rest.substr(from + open + 2, close - from - open - 2);
        if (trimmed(withoutLabel(inside)).empty() || inside.find_first_of("[]\n") != std::string_view::npos) {
            from = close + 1;
            continue;
        }
        text(rest.substr(0, from + open));
        linked(inside);
        rest.remove_prefix(close + 2);
        from = 0;
    }
}

template <class Visit>
void eachLink(const std::string& text, Visit visit) {
    scan(text, [](std::string_view) {}, visit);
}

/// Nearly every link is spelt as it was written, and finding it so saves folding each name in the passage.
const Link* linkFor(const Passage& passage, std::string_view name) {
    auto found = std::ranges::find(passage.links, name, &Link::written);
    if (found == passage.links.end()) {
        found = std::ranges::find_if(passage.links,
                                     [&](const Link& link) { return sameName(link.written, name); });
    }
    return found == passage.links.end() ? nullptr : &*found;
}

const Directory::Entry* entryFor(const Passage& passage, std::string_view name, const Directory& directory) {
    const Link* link = linkFor(passage, name);
    const Directory::Entry* tied = link == nullptr ? nullptr : directory.find(link->target);
    return tied != nullptr ? tied : directory.named(name);
}

/// Returns the name that a link uses. A `#` starts a heading only if nothing goes by the whole name.
std::string_view nameIn(std::string_view inside, const Passage& passage, const Directory& directory) {
    const std::string_view whole = withoutLabel(inside);
    const std::string_view name = withoutHeading(whole);
    return name != whole && entryFor(passage, whole, directory) != nullptr ? whole : name;
}

/// Edits only the notes that it changes, so that the rest stay shared.
void eachPassage(Journal& journal, const std::function<void(Passage&)>& change) {
    for (Shared<Note>& note : journal.notes) {
        Note changed = *note;
        change(changed.body);
        change(changed.secrets);
        if (changed != *note) {
            note = std::move(changed);
        }
    }
}

} // namespace

bool Directory::Entry::answersTo(std::string_view written) const {
    return sameName(name, written) ||
           std::ranges::any_of(aliases, [&](const std::string& alias) { return sameName(alias, written); });
}

void Directory::add(Target target, std::string_view name, std::vector<std::string> aliases, bool secret) {
    for (const std::string& alias : aliases) {
        byAlias_.emplace(nameKey(alias), entries_.size());
    }
    byTarget_.emplace(target, entries_.size());
    entries_.push_back({target, linkName(name), std::move(aliases), secret});
    byName_.emplace(nameKey(entries_.back().name), entries_.size() - 1);
}

const Directory::Entry* Directory::find(const Target& target) const {
    const auto found = byTarget_.find(target);
    return found == byTarget_.end() ? nullptr : &entries_[found->second];
}

const Directory::Entry* Directory::named(std::string_view name) const {
    for (const auto* names : {&byName_, &byAlias_}) {
        if (const auto found = names->find(nameKey(name)); found != names->end()) {
            return &entries_[found->second];
        }
    }
    return nullptr;
}

std::string linkName(std::string_view name) {
    return std::string(
        trimmed(replaced(replaced(replaced(oneLine(std::string(name)), "[", "("), "]", ")"), "|", "/")));
}

std::vector<Piece> piecesOf(const Passage& passage, const Directory& directory) {
    std::vector<Piece> pieces;
    scan(
        passage.text, [&](std::string_view text) { pieces.push_back({.text = std::string(text)}); },
        [&](std::string_view inside) {
            const std::string_view name = nameIn(inside, passage, directory);
            const Directory::Entry* entry = entryFor(passage, name, directory);
            const bool renamed = entry != nullptr && !entry->answersTo(name);
            Piece link{.text = renamed ? entry->name : std::string(name),
                       .link = true,
                       .target = entry == nullptr ? std::nullopt : std::optional(entry->id),
                       .tail = std::string(inside.substr(name.size())),
                       .written = std::string(name)};
            if (const auto bar = link.tail.find('|'); bar != std::string::npos) {
                link.label = link.tail.substr(bar + 1);
            } else if (link.tail.size() > 1) {
                link.label = link.text + " › " + link.tail.substr(1);
            }
            pieces.push_back(std::move(link));
        });
    return pieces;
}

std::string textOf(const Passage& passage, const Directory& directory) {
    std::string text;
    for (const Piece& piece : piecesOf(passage, directory)) {
        text += piece.link ? "[[" + piece.text + piece.tail + "]]" : piece.text;
    }
    return text;
}

Passage rewritten(const Passage& passage, std::string typed, const Directory& directory) {
    Passage present;
    for (const Link& link : passage.links) {
        if (const Directory::Entry* entry = directory.find(link.target)) {
            present.links.push_back(
                {entry->answersTo(link.written) ? link.written : entry->name, link.target});
        }
    }
    Passage result{.text = std::move(typed)};
    eachLink(result.text, [&](std::string_view inside) {
        const std::string_view name = nameIn(inside, present, directory);
        const Directory::Entry* entry = entryFor(present, name, directory);
        if (entry != nullptr && linkFor(result, name) == nullptr) {
            result.links.push_back({std::string(trimmed(name)), entry->id});
        }
    });
    return result;
}

bool linksTo(const Note& note, const Target& target, const Directory& directory) {
    bool found = false;
    for (const Passage* passage : {&note.body, &note.secrets}) {
        eachLink(passage->text, [&](std::string_view inside) {
            const Directory::Entry* entry =
                entryFor(*passage, nameIn(inside, *passage, directory), directory);
            found = found || (entry != nullptr && entry->id == target);
        });
    }
    return found;
}

std::vector<const Note*> backlinks(const Journal& journal, const Target& target, const Directory& directory) {
    std::vector<const Note*> notes;
    for (const Shared<Note>& note : journal.notes) {
        if (Target(note->id) != target && linksTo(*note, target, directory)) {
            notes.push_back(&*note);
        }
    }
    return notes;
}

void claimLinks(Journal& journal, const Target& target, std::string_view name) {
    const std::string wanted = linkName(name);
    eachPassage(journal, [&](Passage& passage) {
        eachLink(passage.text, [&](std::string_view inside) {
            for (const std::string_view written :
                 {withoutLabel(inside), withoutHeading(withoutLabel(inside))}) {
                if (sameName(written, wanted) && linkFor(passage, written) == nullptr) {
                    passage.links.push_back({wanted, target});
                }
            }
        });
    });
}

Passage withPlainWords(const Passage& passage, const Directory& directory,
                       const std::function<bool(const Target&)>& unwanted) {
    std::string text;
    for (const Piece& piece : piecesOf(passage, directory)) {
        text += !piece.link                               ? piece.text
                : piece.target && unwanted(*piece.target) ? asMarkdown(piece.label.value_or(piece.text))
                                                          : "[[" + piece.text + piece.tail + "]]";
    }
    return rewritten(passage, std::move(text), directory);
}

void dropLinks(Journal& journal, const Target& target, const Directory& directory) {
    eachPassage(journal, [&](Passage& passage) {
        if (std::ranges::count(passage.links, target, &Link::target) > 0) {
            // A link that leads nowhere offers to start a note, which is no use for a fight that is over.
            const bool played =
                std::holds_alternative<FightId>(target) || std::holds_alternative<SkirmishId>(target);
            passage = withPlainWords(passage, directory,
                                     [&](const Target& each) { return played && each == target; });
            std::erase_if(passage.links, [&](const Link& link) { return link.target == target; });
        }
    });
}

} // namespace hmr
