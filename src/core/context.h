#pragma once

#include "core/dice_spec.h"
#include "core/event.h"

#include <compare>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace hmr {

/// Identifies a question by who is asked and why. Answers are looked up by key, never by order.
struct AnswerKey {
    std::optional<CharacterId> who;
    std::string why;
    auto operator<=>(const AnswerKey&) const = default;
};

/// A probability with its label, such as "to win".
struct Prospect {
    double chance = 0;
    std::string of;
};

struct RollPrompt {
    AnswerKey key;
    std::string name;
    Pool pool;
    /// If true, the app rolls these dice (the enemy's) unless the GM has typed them first.
    bool byApp = false;
    /// What the roll is for and what it risks. Set only for a roll with no preview of its own.
    std::string what;
    std::vector<std::string> risks;
    /// How many sets the roller can use.
    int sets = 1;
    /// The odds to show beforehand, if they differ from the plain chance of a set.
    std::vector<Prospect> odds;
};

/// A request for ordinary dice in one of the companion games.
struct ThrowPrompt {
    AnswerKey key;
    std::string name;
    std::string what;
    DiceSpec dice;
    /// Why there are so many dice; what the total, or each die for hits, must reach; and what is added to the
    /// total. Any may be empty.
    Explained count;
    Explained needs;
    Explained added;
    std::vector<Prospect> odds;
    std::string risk;
    /// If true, the app rolls without asking. The user can type over the result afterwards.
    bool byApp = false;
    Origin origin = Origin::Ours;
    Visibility visibility = Visibility::Everyone;
};

struct Option {
    int value = 0;
    std::string label;
};

struct ChoicePrompt {
    /// An `Afterwards` choice takes its preset without stopping play, and can be changed once it is done.
    enum class Asked { Now, Afterwards };

    AnswerKey key;
    std::string question;
    std::vector<Option> options;
    int preset = 0;
    Asked asked = Asked::Now;
    /// If true, the question states why the rules forbid the command.
    bool objection = false;
    /// If true, any distance may be typed, in tenths of an inch, and the options are only suggestions.
    bool measured = false;
};

using Prompt = std::variant<RollPrompt, ThrowPrompt, ChoicePrompt>;
/// The answer to each kind of prompt, in the same order.
using Answer = std::variant<Roll, DiceResult, int>;

inline const AnswerKey& answerKeyOf(const Prompt& prompt) {
    return std::visit([](const auto& each) -> const AnswerKey& { return each.key; }, prompt);
}

/// All that a rule knows of the world outside it. Any call but `note` may throw to stop the command until
/// it has an answer, and the rule then runs again from the top: a rule must change nothing but its draft.
class Context {
public:
    virtual ~Context() = default;

    /// Announces rolls that happen together, so that they can be answered in any order.
    virtual void expect(std::span<const RollPrompt> prompts) = 0;

    /// Returns the dice as entered. When the app rolls, it rolls only the pool's loose dice.
    virtual Roll roll(const RollPrompt& prompt) = 0;
    virtual DiceResult rollPlain(const ThrowPrompt& prompt) = 0;

    /// Returns the value of the chosen option.
    virtual int choose(const ChoicePrompt& prompt) = 0;
    virtual void note(Event event) = 0;

    /// False when nobody will read prompts or events, so that a rule need not put them into words. Every
    /// choice is then its preset.
    virtual bool listening() const { return true; }
};

} // namespace hmr
