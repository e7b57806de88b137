#pragma once

#include "rules/campaign/campaign.h"
#include "rules/combat/combat_view.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// What the players' screen shows. It is built only from what the players may know.
struct PlayersView {
    enum class Scene { Fight, Skirmish, Cards };

    /// A figure with its caption, such as a pool, a tally or a chance.
    struct Fact {
        std::string name;
        std::string value;
    };

    /// A firearm is loaded when all its rounds are done.
    struct Firearm {
        std::string name;
        int rounds = 0;
        int done = 0;
    };

    struct Man {
        CharacterId id;
        std::string name;
        /// What is wrong with him, in words.
        std::string state;
        /// The wound diagram. It is empty for a man who is unhurt, and for one who is down, since his boxes
        /// would reveal whether he lives.
        Figure figure;
        /// His pool, or his sets once he has rolled.
        Fact pool;
        /// What he is doing, and how he stands.
        std::vector<std::string> lines;
        std::vector<Firearm> firearms;
        std::vector<Reputation> reputations;
        /// His best set at cards, once he has shown his hand.
        std::optional<Roll> hand;
        bool commands = false;
        bool won = false;
    };

    /// The roll that the table is waiting for.
    struct Rolling {
        CharacterId who;
        std::string name;
        std::string what;
        /// The pool is "?", and there are no odds, while they depend on an enemy whom the players cannot see.
        std::string pool;
        std::optional<Prospect> odds;
        /// What failure would cost, such as a staked Reputation.
        std::string stake;
        /// The range and the target's cover, or the Difficulty.
        std::string terms;
        /// What makes up the pool, and what he has brought to it.
        Explained reasons;
        Roller roller;
    };

    struct Dice {
        std::string name;
        Roll roll;
        std::optional<Set> used;
    };

    /// The game that is shown, or none for the party at rest.
    std::optional<Scene> scene;
    std::string title;
    std::string subtitle;
    std::vector<Man> men;
    std::vector<Fact> tallies;
    /// The pot, while the men are at cards.
    std::optional<Fact> pot;
    /// The players' view of the campaign, without its journal and with only the latest of its log.
    Campaign seen;
    std::optional<Rolling> rolling;
    std::optional<Dice> lastDice;
    std::string lastResult;
};

/// The roll that the GM is setting up. It holds none of his text, so the screen words it from the players'
/// view.
struct AnnouncedRoll {
    CharacterId who;
    /// With no plan, the roll is the man's own in the game on the screen.
    std::optional<RollPlan> plan;
    /// The kind of to-do that the roll settles, if it settles one.
    std::optional<ToDo::Kind> owed;
};

/// What the GM is running.
struct Showing {
    using Scene = PlayersView::Scene;

    /// The game that comes first when several are on the table. The cards are shown only if they come first.
    Scene first = Scene::Fight;
    /// A fight that the players may see although it has yet to begin.
    std::optional<FightId> revealed;
    std::optional<AnnouncedRoll> roll;
};

/// Returns the players' screen: the cards, a fight or skirmish that has begun, or else the party.
PlayersView playersViewOf(Campaign whole, const Showing& showing = {});

/// Returns the last few things that the man has gained or lost in this game session, since he last rolled or
/// a fight began.
std::vector<std::string> gainsAndLossesOf(const Campaign& seen, CharacterId who);

/// Words a man's declaration from `seen`, a view that has passed the gate and may lack his target.
std::string declarationSeen(const CombatView& seen, const Fighter& fighter);
/// Returns his pool, or "?" if it depends on the range to a target whom the view lacks.
std::string poolSeen(const CombatView& seen, const Fighter& fighter);
/// Returns "2 dice", since at cards "2d" would read as twopence.
std::string poolBesideMoney(const Pool& pool);

/// Words the roll from `seen`, a view that has passed the gate. Returns none unless it is a roll of the
/// party's that is no secret. `scene` is the game on the screen, if any is.
std::optional<PlayersView::Rolling> rollingOf(const Campaign& seen, const AnnouncedRoll& roll,
                                              std::optional<Showing::Scene> scene);

} // namespace hmr
