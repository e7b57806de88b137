#pragma once

#include "core/event.h"

#include <map>
#include <string>
#include <vector>

namespace hmr {

/// The players' name for someone whom they can see, but whom the GM has not shown.
constexpr std::string_view strangersName = "A stranger";

/// A sentence for each kind of event. `{0}` and `{1}` are its subjects, `{name}` one of its numbers or
/// words, `{name|die|dice}` a number with its noun, and `{name|Shock}` a sum with its noun and its terms.
using Phrases = std::map<EventKind, std::string>;

/// A run of plain text. Nothing in it is ever markup.
struct Span {
    enum class Style { Plain, Strong, Quiet };
    std::string text;
    Style style = Style::Plain;
    /// If true, the span is a term of an explanation, and links to its rule.
    bool term = false;
    bool italic = false;
    bool struck = false;
    bool fixedPitch = false;
    bool operator==(const Span&) const = default;
};

/// Returns `Explained::sum` as spans, with each term's label marked.
std::vector<Span> spansOf(const Explained& sum);

std::vector<Span> wordsFor(const Event& event, const Phrases& phrases);

/// Returns a line for each event.
std::vector<Span> linesFor(const std::vector<Event>& events, const Phrases& phrases);
std::string plainText(const std::vector<Span>& spans);

/// Returns the roll as text, such as "7d (Command 4 + Influence 3) at Difficulty 5: 3×7, 2×1".
std::string textOf(const RollRecord& record);

} // namespace hmr
