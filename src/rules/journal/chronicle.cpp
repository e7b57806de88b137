#include "rules/journal/chronicle.h"

#include "core/lookup.h"
#include "core/text.h"

#include <algorithm>

namespace hmr {

namespace {

std::string lineFor(const Event& event, const Phrases& phrases, const Directory& directory) {
    std::string line = "- ";
    for (const Span& span : wordsFor(event, phrases)) {
        const auto subject = std::ranges::find(event.subjects, span.text, &Subject::name);
        const Directory::Entry* entry = span.style != Span::Style::Strong || subject == event.subjects.end()
                                            ? nullptr
                                        : subject->id ? directory.find(*subject->id)
                                                      : directory.named(subject->name);
        const std::string label = linkName(span.text);
        line += entry == nullptr ? asMarkdown(oneLine(span.text))
                                 : "[[" + entry->name + (entry->name == label ? "" : "|" + label) + "]]";
    }
    return line + "\n";
}

} // namespace

bool LogFilter::matches(const Event& event) const {
    return (!session || event.session == session) &&
           (!who || std::ranges::count(event.subjects, who, &Subject::id) > 0) &&
           (!topic || std::ranges::any_of(topic->prefixes, [&](const std::string& prefix) {
               return event.kind.text.starts_with(prefix);
           }));
}

std::vector<Shared<Event>> newestIn(const Log& log, const LogFilter& filter, int most) {
    std::vector<Shared<Event>> events;
    for (int index = log.size() - 1; index >= 0 && countOf(events) < most; --index) {
        if (filter.matches(*log.at(index))) {
            events.push_back(log.at(index));
        }
    }
    std::ranges::reverse(events);
    return events;
}

std::string asMarkdown(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>#|~&").find(letter) != std::string_view::npos) {
            escaped += '\\';
        }
        escaped += letter;
    }
    return escaped;
}

std::string draftRecap(const Log& log, int session, const Phrases& phrases, const Directory& directory,
                       const JournalRules& rules) {
    const std::vector<Shared<Event>> events = newestIn(log, {.session = session}, log.size());
    std::string recap;
    for (const JournalRules::Section& section : rules.recap) {
        std::string lines;
        for (const Shared<Event>& event : events) {
            if (event->visibility == Visibility::Everyone && contains(section.kinds, event->kind)) {
                lines += lineFor(*event, phrases, directory);
            }
        }
        if (!lines.empty()) {
            recap += (recap.empty() ? "## " : "\n## ") + section.title + "\n\n" + lines;
        }
    }
    return recap.empty() ? "The log has nothing to tell of this game session. Write what happened here.\n"
                         : recap;
}

} // namespace hmr
