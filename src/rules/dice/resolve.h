#pragma once

#include "core/context.h"
#include "rules/dice/check.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hmr {

/// One side of a check: whose dice they are, and what he is trying.
struct Side {
    RollPrompt prompt;
    std::string what;

    Subject subject() const { return {prompt.key.who, prompt.name}; }
};

struct Resolution {
    Roll roll;
    Roll rivalRoll;
    Verdict verdict;
    /// True if the GM has set the dice aside, and `verdict` holds his ruling.
    bool overruled = false;
};

/// Returns the dice for a roll with no rival, once any Master Die is set. `best` gives the face to suggest.
Roll throwAndSet(const RollPrompt& prompt, Context& context, const std::function<int(const Roll&)>& best);
/// Returns the highest die, and asks for it if the player called only "no set".
int topDie(const Roll& roll, const RollPrompt& prompt, Context& context);
/// Returns the face that does the roller most good, whatever the rival then does.
int bestMasterFace(const Check& check, const Roll& roll, std::span<const Set> theirs = {}, int dice = 1);

/// Takes the rolls, the Master Dice's faces and the roller's choice of set, and judges them.
/// `rival` is given exactly when the check has a contest.
Resolution resolve(const Check& check, const Side& side, const std::optional<Side>& rival, Context& context);

/// Lets the GM turn success into failure, or the reverse, once the dice have spoken.
void offerOverruling(Resolution& resolution, const Side& side, Context& context);

/// Returns the outcome that an entry from `eventsFor` records, or any other roll's entry with the number
/// "passed".
std::optional<Outcome> outcomeOf(const Event& event);

/// Returns the log's entries for a resolved check: the rival's roll, then the roller's.
std::vector<Event> eventsFor(const Check& check, const Side& side, const std::optional<Side>& rival,
                             const Resolution& resolution);

} // namespace hmr
