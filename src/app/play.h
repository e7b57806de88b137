#pragma once

#include "app/document.h"
#include "rules/play/move.h"

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace hmr::app {

/// A move that someone has started, with the answers so far.
struct Pending {
    Viewer viewer;
    Move move;
    Arguments arguments;
    Attempt attempt;
    /// If true, the attempt takes the place of the last step.
    bool amending = false;
    /// The dialogue as it was before each answer, and the campaign as it was at the latest.
    std::vector<Dialogue> earlier;
    std::optional<Shared<Campaign>> answeredAt;

    /// Tells this attempt from an earlier one at the same move.
    Id<struct AttemptTag> id = decltype(id)::random();

    /// True once there is an answer or an announced result, which must not be dropped unseen.
    bool begun() const { return attempt.dialogue.answered() || !attempt.dialogue.events().empty(); }

    /// Returns the wanted prompt with this key, or else the first that the app would not answer itself.
    const Prompt* nextPrompt(const std::optional<AnswerKey>& chosen = {}) const;
};

/// A player answers for his own man, in a move that he could have made or in a roll that is no secret.
bool mayAnswer(const Viewer& viewer, const Pending& pending, const Prompt& prompt);

/// A way to change a finished move: another answer to a choice or, with no value, other dice.
struct Amendment {
    std::string label;
    AnswerKey key;
    std::optional<int> value;
    /// What the choice was about. It is empty for dice.
    std::string question;
};

std::vector<Amendment> amendmentsTo(const Pending& made, const Campaign& campaign);

/// Plays moves on a document, for the GM and any players at once. Each viewer has at most one attempt, which
/// waits until it is finished or given up.
class Play {
public:
    explicit Play(Document& document) : document_(document) {}

    /// Starts one of the viewer's moves. Starting the waiting move again changes its arguments.
    Status start(const Viewer& viewer, const MoveId& id, Arguments arguments = {});

    /// Returns the attempt that `start` would make, as far as its first prompt. It changes nothing.
    Result<Pending> peek(const Viewer& viewer, const Move& move, Arguments arguments = {}) const;

    const Pending* pending(const Viewer& viewer) const;

    const std::vector<Pending>& allPending() const { return pending_; }

    /// Sets the Advantages and the Reputation that a player brings to a planned roll that waits for his dice.
    Status bring(const Viewer& viewer, const std::vector<BonusRef>& bonuses,
                 const std::optional<Stake>& stake);

    /// Makes a player's attempt the GM's, so that he can answer for it or give it up.
    Status takeOver(CharacterId player);

    /// Returns the prompts that the viewer may answer, those of his own attempt first. A player answers for
    /// his own man, and the GM for anyone.
    std::vector<Prompt> promptsFor(const Viewer& viewer) const;

    /// Answers with typed text. Bad text changes nothing.
    Status answer(const Viewer& viewer, const AnswerKey& key, std::string_view text);
    /// Has the app roll the dice, or take a choice's preset.
    Status roll(const Viewer& viewer, const AnswerKey& key);
    /// Has the app make every remaining roll of the viewer's attempt.
    Status rollTheRest(const Viewer& viewer);

    /// Returns the move that was the last step, while it can still be changed, or else null.
    const Pending* last() const;
    /// Lets the GM change a choice of the last move, or with no value ask again for one of its rolls.
    Status amend(const Viewer& viewer, const AnswerKey& key, std::optional<int> value);

    /// True if the GM's waiting attempt is newer than the last step, so that Undo should `takeBack`.
    bool mayTakeBack() const;
    /// Takes back the last answer to the GM's attempt, or the attempt itself if it has none.
    void takeBack();

    /// Gives up the viewer's attempt. Any dice or result that it had go in the log, and undoing that step
    /// brings the attempt back.
    void cancel(const Viewer& viewer);

    /// Runs every waiting attempt again. Call it after any other change to the document.
    void follow();

    /// Forgets everything, once the document is another one.
    void reset();

private:
    Result<Move> find(const Viewer& viewer, const MoveId& id) const;
    Status advance(Pending pending);
    Status reply(const Viewer& viewer, const AnswerKey& key,
                 const std::function<Status(const Prompt&, Dialogue&)>& give);
    void drop(const Viewer& viewer);
    void giveUp(const Pending& pending);

    Document& document_;
    std::vector<Pending> pending_;
    /// The last move, and the campaign that it left.
    std::optional<std::pair<Pending, Shared<Campaign>>> last_;
    /// The attempt last given up, and the campaign before that was logged.
    std::optional<std::pair<Pending, Shared<Campaign>>> givenUp_;
};

} // namespace hmr::app
