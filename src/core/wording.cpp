#include "core/wording.h"

#include "core/lookup.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string_view>

namespace hmr {

namespace {

Span fill(const Event& event, std::string_view slot) {
    if (const auto index = wholeNumber(slot); index && *index >= 0 && *index < countOf(event.subjects)) {
        return {event.subjects[*index].name, Span::Style::Strong};
    }
    const auto bar = slot.find('|');
    const std::string name(slot.substr(0, bar));
    if (const auto number = event.numbers.find(name); number != event.numbers.end()) {
        if (bar == std::string_view::npos) {
            return {std::to_string(number->second)};
        }
        const auto nouns = slot.substr(bar + 1);
        const auto split = nouns.find('|');
        return {counted(number->second, nouns.substr(0, split), nouns.substr(split + 1))};
    }
    const auto word = event.words.find(name);
    return {word == event.words.end() ? "?" : word->second};
}

} // namespace

std::vector<Span> spansOf(const Explained& sum) {
    std::vector<Span> spans;
    for (const Term& term : sum.terms) {
        spans.push_back({spans.empty()    ? (term.value < 0 ? "− " : "")
                         : term.value < 0 ? " − "
                                          : " + ",
                         Span::Style::Quiet});
        spans.push_back({term.label, Span::Style::Quiet, true});
        spans.push_back({fmt::format(" {}", std::abs(term.value)), Span::Style::Quiet});
    }
    return spans;
}

std::vector<Span> wordsFor(const Event& event, const Phrases& phrases) {
    const auto phrase = phrases.find(event.kind);
    if (phrase == phrases.end()) {
        return {{event.kind.text(), Span::Style::Quiet}};
    }
    std::vector<Span> spans;
    std::string_view rest = phrase->second;
    while (!rest.empty()) {
        const auto open = rest.find('{');
        const auto close = rest.find('}', open);
        if (close == std::string_view::npos) {
            spans.push_back({std::string(rest)});
            break;
        }
        if (open > 0) {
            spans.push_back({std::string(rest.substr(0, open))});
        }
        const auto slot = rest.substr(open + 1, close - open - 1);
        const auto bar = slot.find('|');
        if (const auto sum = event.sums.find(std::string(slot.substr(0, bar))); sum != event.sums.end()) {
            spans.push_back(
                {fmt::format("{} {}", sum->second.total(), slot.substr(bar + 1)), Span::Style::Strong});
            if (!sum->second.terms.empty()) {
                spans.push_back({" (", Span::Style::Quiet});
                std::ranges::move(spansOf(sum->second), std::back_inserter(spans));
                spans.push_back({")", Span::Style::Quiet});
            }
        } else {
            spans.push_back(fill(event, slot));
            const bool named =
                (spans.back().style == Span::Style::Strong && spans.back().text.starts_with("The ")) ||
                spans.back().text == strangersName;
            if (named && spans.size() > 1 && !spans[spans.size() - 2].text.ends_with(". ")) {
                spans.back().text = inMidSentence(spans.back().text);
            }
        }
        rest.remove_prefix(close + 1);
        if (constexpr std::string_view owns = "’s"; rest.starts_with(owns)) {
            const std::string& owner = spans.back().text;
            spans.push_back({possessive(owner).substr(owner.size())});
            rest.remove_prefix(owns.size());
        }
    }
    return spans;
}

std::vector<Span> linesFor(const std::vector<Event>& events, const Phrases& phrases) {
    std::vector<Span> spans;
    for (const Event& event : events) {
        if (!spans.empty()) {
            spans.push_back({"\n"});
        }
        std::ranges::move(wordsFor(event, phrases), std::back_inserter(spans));
    }
    return spans;
}

std::string plainText(const std::vector<Span>& spans) {
    std::string text;
    for (const Span& span : spans) {
        text += span.text;
    }
    return text;
}

std::string textOf(const RollRecord& record) {
    std::string text = textOf(record.pool);
    if (!record.pool.terms.terms.empty()) {
        text += fmt::format(" ({})", record.pool.terms.sum());
    }
    for (int face = 1; face <= dieFaces; ++face) {
        if (const auto dice = std::ranges::count(record.pool.fixed, face); dice > 0) {
            text += fmt::format(", {} fixed at {}", dice == 1 ? "one" : std::to_string(dice), face);
        }
    }
    if (record.difficulty > 1) {
        text += fmt::format(" at Difficulty {}", record.difficulty);
    }
    return text + ": " + setsText(record.roll);
}

} // namespace hmr
