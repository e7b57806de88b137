#pragma once

#include "app/selection.h"
#include "ui/models/session.h"

#include <QObject>
#include <QString>

#include <functional>
#include <optional>
#include <set>
#include <vector>

namespace hmr::ui {

/// The GM's seat at `Play`: the row that he has picked, the roll that he is planning, and the move that his
/// dice would go to. It decides nothing about the game.
class DiceTray : public QObject {
    Q_OBJECT

public:
    /// What the page in front is playing.
    struct Stage {
        const QObject* page = nullptr;
        /// Enter makes the first move that is due about this.
        std::optional<About> about;
        /// Typed dice start this move, on a page that sets up its own roll.
        std::optional<std::pair<MoveId, Arguments>> roll;
        /// What to say, and what Enter does, while no move is due.
        QString hint;
        std::function<void()> go;
    };

    explicit DiceTray(Session& session);

    /// Sets the stage. With none, the dice bar is free for any roll.
    void setStage(std::optional<Stage> stage);

    const std::optional<Stage>& stage() const { return stage_; }

    /// Returns the game on the stage if it has rows of men, as a fight has.
    std::optional<Game> seatedGame() const;

    const app::Selection& selection() const { return selection_; }

    std::optional<CharacterId> row() const { return selection_.row(); }

    void pick(CharacterId id) { pickGroup({id}); }

    /// Selects these men until a row is picked, or a move is made that is not about them all.
    void pickGroup(std::vector<CharacterId> men);
    /// Moves to the next or the previous of the dice that are wanted, or else of the rows.
    void turnBy(int step);
    void turnTo(const AnswerKey& key);

    std::vector<Move> moves(const About& about) const;
    /// Starts the move, and returns whether it was finished at once. A refusal is shown beside the dice.
    bool start(const MoveId& id, const Arguments& arguments = {});
    /// Works like `start`, but returns a refusal for the caller to show.
    Status tryToStart(const MoveId& id, const Arguments& arguments);

    /// Returns the move that Enter makes, or null.
    const Move* next() const { return next_ ? &*next_ : nullptr; }

    void proceed();

    /// Returns the attempt that is waiting, or else the one that typed dice would start, or null.
    const app::Pending* currentAttempt() const;

    bool waiting() const { return session_.play().pending(Viewer::gm()) != nullptr; }

    /// Returns what typed text will answer, or null.
    const Prompt* prompt() const;

    template <class Kind>
    const Kind* promptFor() const {
        return std::get_if<Kind>(prompt());
    }

    bool hopeless() const { return prompt() != nullptr && isHopeless(currentAttempt()->move, *prompt()); }

    /// Returns the roll that the chips edit: that of the pending move, or else what the picked row brings.
    RollPlan plan() const;

    /// True if the pending move has a planned roll.
    bool planning() const { return currentAttempt() != nullptr && currentAttempt()->move.plan() != nullptr; }

    void load(RollPlan plan);
    void change(const std::function<void(RollPlan&)>& how);
    /// Returns the plan of the man whose dice are next, which in a party's roll is one of several.
    RollPlan currentPlan() const;

    /// Returns the last step if it was a move made on this page and can still be changed, or else null.
    const app::Pending* result() const;

    Status enter(const QString& text);
    void rollByApp();
    void rollTheRest();
    /// Changes a choice of the last move, or with no value asks again for one of its rolls.
    void amend(const AnswerKey& key, std::optional<int> value);
    /// Names the men whose players roll on their phones.
    void setPhones(std::set<CharacterId> men);

    const std::set<CharacterId>& phones() const { return phones_; }

    /// Takes a player's step, and leaves alone whatever the GM has picked.
    Status serve(const std::function<Status(app::Play&)>& step);
    /// Brings a player's unfinished move into the dice bar.
    void takeOver(CharacterId player);
    /// Applies the fight's sets in turn, until one needs dice or a choice.
    void applyAllSets();
    void takeBack();
    void cancel();
    /// Gives up the step that is waiting, or else clears the roll that is set up.
    void cancelOrClear();

signals:
    void changed();
    /// The picked row has changed, or the one that is due.
    void rowChanged();
    /// The dice field should take the focus.
    void loaded();
    /// The next move is one that is previewed before it is made.
    void formWanted(const hmr::Move& move);
    /// A player has changed whose dice are wanted, so anything half typed was meant for another roll.
    void overtaken();
    void complained(const QString& message);
    /// A move of the GM's has been finished.
    void played(const hmr::MoveId& id, const hmr::Campaign& before);
    /// An arrow key was pressed, and the tray had no rows or dice to move among.
    void turned(int step);

private:
    const QObject* page() const { return stage_ ? stage_->page : nullptr; }

    /// Returns the move that rolls the plan when no game has a use for the dice.
    static MoveId plainRoll(const RollPlan& plan);

    void refresh();
    void follow();
    void offerRoll(const std::vector<Move>& moves);
    Status run(const std::function<Status(app::Play&)>& step);
    Status reply(const std::function<Status(app::Play&, const AnswerKey&)>& give);
    /// Returns whether an attempt has begun, and if so tells the GM to finish it.
    bool mustFinish();
    bool report(const Status& status);

    Session& session_;
    std::optional<Stage> stage_;
    RollPlan plan_;
    app::Selection selection_;
    std::optional<AnswerKey> turn_;
    std::optional<Move> next_;
    std::optional<app::Pending> offered_;
    /// The page on which the last result shows. It is empty once the GM has turned to another roll.
    std::optional<const QObject*> resultOn_;
    std::set<CharacterId> phones_;
    bool running_ = false;
};

} // namespace hmr::ui
