#pragma once

#include "core/wording.h"
#include "rules/character/roll_preview.h"
#include "ui/models/cell.h"

#include <QString>

#include <vector>

namespace hmr::ui {

// These functions build the dice bar's text.

/// Returns a roll's headline, such as "Maguire, Influence at Difficulty 5: 70% (45% without the Reputation)".
std::vector<Span> headlineOf(const RollPreview& preview, const QString& purpose);
std::vector<Span> headlineOf(const RollPrompt& prompt);
std::vector<Span> headlineOf(const ThrowPrompt& prompt);

/// Returns the pool's terms, followed by what failure would cost.
std::vector<Span> termsOf(const RollPreview& preview);
std::vector<Span> termsOf(const RollPrompt& prompt);
std::vector<Span> termsOf(const ThrowPrompt& prompt);
std::vector<Span> setsHint();
/// Returns the text that the user types to choose `value`.
QString typedFor(const ChoicePrompt& choice, int value);

/// Returns the last of a step's events that has a roll, or null if none has.
const Event* decidingEvent(const std::vector<Event>& events);
Badge verdictOf(const Event& event);
std::vector<Span> summaryOf(const std::vector<Event>& events, const Phrases& phrases, bool wholeParty);

} // namespace hmr::ui
