#pragma once

#include "core/context.h"
#include "core/result.h"

#include <string>
#include <string_view>

namespace hmr {

/// Reads what was typed in answer to any prompt. For a choice, nothing at all means its preset.
Result<Answer> parseAnswer(const Prompt& prompt, std::string_view text);

/// True if the choice is of one face of a die, for which 0 means 10.
bool choosesFace(const ChoicePrompt& choice);

/// Returns whose dice these were and how they fell, such as "Dobbs: 2×7". It is empty for a choice, and for
/// dice that a rule rolls for nobody.
std::string diceText(const Prompt& prompt, const Answer& answer);

} // namespace hmr
