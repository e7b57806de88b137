#include "rules/journal/chronicle.h"

#include "core/lookup.h"
#include "core/text.h"

#include <algorithm>

namespace hmr {

bool LogFilter::matches(const Event& event) const {
    return (!session || event.session == session) &&
           (!who || std::ranges::count(event.subjects, who, &Subject::id) > 0) &&
           (!topic || std::ranges::any_of(topic->prefixes, [&](const std::string& prefix) {
               return event.kind.text().starts_with(prefix);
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

bool opensAFight(const Event& event) {
    return event.kind.text() == "skirmish.begins" ||
           (event.kind.text() == "combat.round" && event.numbers.contains("round") &&
            event.numbers.at("round") == 1);
}

} // namespace hmr
