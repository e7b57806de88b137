#pragma once

#include "core/wording.h"
#include "rules/character/roll_preview.h"
#include "ui/models/cell.h"

#include <QString>

#include <vector>

namespace hmr::ui {

// What the dice bar says.

/// "Maguire, Influence at Difficulty 5: 70% (45% without the Reputation)".
std::vector<Span> headlineOf(const RollPreview& preview, const QString& purpose);
std::vector<Span> headlineOf(const RollPrompt& prompt);
std::vector<Span> headlineOf(const ThrowPrompt& prompt);

/// The pool's terms, then what failure would cost.
std::vector<Span> termsOf(const RollPreview& preview);
std::vector<Span> termsOf(const RollPrompt& prompt);
std::vector<Span> termsOf(const ThrowPrompt& prompt);
std::vector<Span> typingHint();
QString typingHint(const DiceSpec& dice);
/// What to type for that answer.
QString typedFor(const ChoicePrompt& choice, int value);

/// The roller's own roll, among a step's events.
const Event* decidingEvent(const std::vector<Event>& events);
Badge verdictOf(const Event& event);
std::vector<Span> summaryOf(const std::vector<Event>& events, const Phrases& phrases, bool wholeParty);

} // namespace hmr::ui
