#pragma once

#include "core/dice_spec.h"
#include "core/event.h"

#include <compare>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hmr {

/// Who is asked, and why. Answers are found by this, never by their order.
struct AnswerKey {
    std::optional<CharacterId> who;
    std::string why;
    auto operator<=>(const AnswerKey&) const = default;
};

/// A chance, and what of: "to win".
struct Prospect {
    double chance = 0;
    std::string of;
};

struct RollPrompt {
    AnswerKey key;
    std::string name;
    Pool pool;
    /// The enemy's dice: the app rolls them unless the GM has typed them first.
    bool byApp = false;
    /// For a roll that has no preview of its own: what it is for, and what it risks.
    std::string what;
    std::vector<std::string> risks;
    /// How many sets he has a use for.
    int sets = 1;
    /// The chances worth knowing beforehand, where they are not simply those of a set.
    std::vector<Prospect> odds;
};

/// A throw of the companion games.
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
    /// The app throws it without asking. It can be typed over afterwards.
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
    /// The question is why the rules forbid the command.
    bool objection = false;
    /// Any distance may be typed. Values are in tenths of an inch, and the options are only the usual ones.
    bool measured = false;
};

/// All that a rule knows of the world outside it. Any call but `note` may throw to stop the command until
/// it has an answer, and the rule then runs again from the top: a rule must change nothing but its draft.
class Context {
public:
    virtual ~Context() = default;

    /// Announces rolls that happen together, so that they can be answered in any order.
    virtual void expect(std::span<const RollPrompt> prompts) = 0;

    /// The dice as given. The app's own are the pool's loose dice only.
    virtual Roll roll(const RollPrompt& prompt) = 0;
    virtual DiceResult rollPlain(const ThrowPrompt& prompt) = 0;

    /// The value of one of the options.
    virtual int choose(const ChoicePrompt& prompt) = 0;
    virtual void note(Event event) = 0;

    /// False when nobody will read prompts or events, so that a rule need not put them into words.
    virtual bool listening() const { return true; }
};

} // namespace hmr
