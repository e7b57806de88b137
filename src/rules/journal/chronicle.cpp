#include "rules/journal/chronicle.h"

#include "core/lookup.h"
#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

namespace hmr {

namespace {

std::string linkTo(const Subject& subject, const Directory& directory) {
    const Directory::Entry* entry = subject.id ? directory.find(*subject.id) : directory.named(subject.name);
    const std::string label = linkName(subject.name);
    return entry == nullptr
               ? asMarkdown(oneLine(subject.name))
               : "[[" + (directory.named(label) == entry ? label : entry->name + "|" + label) + "]]";
}

std::string sentenceFor(const Event& event, const Phrases& phrases, const Directory& directory) {
    std::string line;
    for (const Span& span : wordsFor(event, phrases)) {
        const auto subject = std::ranges::find(event.subjects, span.text, &Subject::name);
        line += span.style == Span::Style::Strong && subject != event.subjects.end()
                    ? linkTo(*subject, directory)
                    : asMarkdown(oneLine(span.text));
    }
    return line;
}

/// A line for each, but those that say the same of several men share one.
std::string listOf(const std::vector<const Event*>& events, const Phrases& phrases,
                   const Directory& directory) {
    std::string lines;
    for (auto first = events.begin(), next = first; first != events.end(); first = next) {
        const Event& event = **first;
        std::vector<std::string> others;
        for (++next; next != events.end() && event.subjects.size() == 1 && (*next)->subjects.size() == 1 &&
                     std::tie((*next)->kind, (*next)->numbers, (*next)->words) ==
                         std::tie(event.kind, event.numbers, event.words);
             ++next) {
            others.push_back(linkTo((*next)->subjects.front(), directory));
        }
        lines += "- " + sentenceFor(event, phrases, directory) +
                 (others.empty() ? "\n" : fmt::format(" Likewise {}.\n", fmt::join(others, ", ")));
    }
    return lines;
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
    for (int index = std::min(log.size() - 1, filter.upTo.value_or(log.size()));
         index >= 0 && countOf(events) < most; --index) {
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
        const bool numbersAList = (letter == '.' || letter == ')') && wholeNumber(escaped).has_value();
        if (numbersAList || std::string_view("\\`*_[]<>#|~&").find(letter) != std::string_view::npos) {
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
        std::vector<const Event*> told;
        for (const Shared<Event>& event : events) {
            if (contains(section.kinds, event->kind)) {
                told.push_back(&*event);
            }
        }
        if (!told.empty()) {
            recap +=
                (recap.empty() ? "## " : "\n## ") + section.title + "\n\n" + listOf(told, phrases, directory);
        }
    }
    return recap.empty() ? "The log has nothing to tell of this game session. Write what happened here.\n"
                         : recap;
}

} // namespace hmr
