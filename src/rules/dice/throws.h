#pragma once

#include "core/context.h"
#include "core/dice_spec.h"

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

// The companion games' rolls. Each shows its odds first, and logs its dice and its terms.

/// Returns the chance of each value, from 0 to `dice.most()`.
std::vector<double> chancesOf(const DiceSpec& dice);
double chanceOfAtLeast(const DiceSpec& dice, int value);
/// Returns the chance that a d6 plus `lead` beats another d6, when ties are rolled again.
double chanceOfBeating(int lead);
/// Returns the chance of each outcome that `outcome` names, given the total with its modifiers.
std::vector<Prospect> prospectsOf(const DiceSpec& dice, int added,
                                  const std::function<std::string(int)>& outcome);

/// Rolls the dice, and returns their total plus `prompt.added`.
int throwFor(Context& context, const ThrowPrompt& prompt);
/// Like `throwFor`, but also shows the odds of reaching `prompt.needs`. The caller judges the total.
int throwAt(Context& context, ThrowPrompt prompt);
/// Rolls, and returns whether the total reaches `prompt.needs`. Asks for no dice if the answer is certain.
bool throwAgainst(Context& context, const ThrowPrompt& prompt);
/// Rolls `prompt.count` dice, and counts those that reach `prompt.needs`.
DiceResult throwHits(Context& context, ThrowPrompt prompt);
std::vector<Prospect> prospectsOfHits(int dice, int needs);

/// Returns which row of a table a total falls in, given the highest total of each row but the last.
int bandOf(int total, const std::vector<int>& tops);

/// Returns a number with one reason.
Explained because(std::string_view label, int value, Origin origin);
/// Clamps the number, and adds a term that explains any change.
Explained heldTo(Explained number, int least, int most, std::string_view why, Origin origin);

using Objections = std::vector<std::string>;
/// Appends `line` if `holds` is true.
void addIf(std::vector<std::string>& lines, bool holds, std::string line);
/// Shows any objections to the GM, and refuses the command unless he overrides them.
void confirmOverride(Context& context, const Objections& objections);
/// Asks the GM a question, and returns the number of the answer, counting from 1.
int askGm(Context& context, AnswerKey key, std::string question, const std::vector<std::string>& answers,
          int preset = 1);

/// Asks for a distance that has been measured on the table. `usual` are whole inches, and the first is the
/// preset.
double askInches(Context& context, AnswerKey key, std::string question, std::vector<Option> usual);

/// Asks for one of some rows, or for none. `label` names a row.
template <class Row, class Label>
const Row* askWhich(Context& context, AnswerKey key, std::string question, const std::string& none,
                    const std::vector<const Row*>& rows, Label label) {
    std::vector<std::string> answers{none};
    for (const Row* row : rows) {
        answers.push_back(label(*row));
    }
    const int answer = rows.empty() ? 1 : askGm(context, std::move(key), std::move(question), answers);
    return answer == 1 ? nullptr : rows.at(answer - 2);
}

/// Adjusts the score needed on a d6 so that a 1 always fails and a 6 always succeeds.
Explained withNaturals(Explained needs);

} // namespace hmr
