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

/// The chance of each value, from 0 to `dice.most()`.
std::vector<double> chancesOf(const DiceSpec& dice);
double chanceOfAtLeast(const DiceSpec& dice, int value);
/// That one d6, with this lead, beats another when ties are rolled again.
double chanceOfBeating(int lead);
/// The chance of each outcome that `outcome` names, given the total with its modifiers.
std::vector<Prospect> prospectsOf(const DiceSpec& dice, int added,
                                  const std::function<std::string(int)>& outcome);

/// The total, with `prompt.added`.
int throwFor(Context& context, const ThrowPrompt& prompt);
/// The same, with the odds of reaching `prompt.needs`, which the caller then judges.
int throwAt(Context& context, ThrowPrompt prompt);
/// Whether it reaches `prompt.needs`. No dice are asked for when the answer is certain.
bool throwAgainst(Context& context, const ThrowPrompt& prompt);
/// How many of `prompt.count` dice reach `prompt.needs`.
DiceResult throwHits(Context& context, ThrowPrompt prompt);
std::vector<Prospect> prospectsOfHits(int dice, int needs);

/// Which row of a table a total falls in, given the highest total of each row but the last.
int bandOf(int total, const std::vector<int>& tops);

/// A number with one reason.
Explained because(std::string_view label, int value, Origin origin);
/// Holds it within bounds, by a term that says so.
Explained heldTo(Explained number, int least, int most, std::string_view why, Origin origin);

using Objections = std::vector<std::string>;
/// If there are any, puts them to the GM, and refuses the command unless he allows it.
void confirmOverride(Context& context, const Objections& objections);
/// A question for the GM, to which the answers are numbered from 1.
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

/// A d6 that must be reached, where a 1 always fails and a 6 always succeeds.
Explained withNaturals(Explained needs);

} // namespace hmr
