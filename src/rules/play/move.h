#pragma once

#include "rules/commands/command.h"
#include "rules/company/venture.h"
#include "rules/dice/throws.h"
#include "rules/secrets/gate.h"

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace hmr {

/// The parts of play, each with its own moves. `Table` has the rolls and to-dos that belong to no game, and
/// `War` the map and the officers.
enum class Game {
    Table,
    Person,
    Fight,
    Skirmish,
    Cards,
    Company,
    Careers,
    Battles,
    Warbands,
    Realms,
    Story,
    War
};

/// Returns ids, numbers and enums as the text by which a move is named.
template <class Value>
std::string idText(const Value& value) {
    if constexpr (requires { value.bits; }) {
        return toHex(value.bits) + '/';
    } else if constexpr (requires { value.symbol; }) {
        return value.text() + '/';
    } else if constexpr (requires { value.has_value(); }) {
        return value ? idText(*value) : "/";
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        return std::string(value) + '/';
    } else {
        return std::to_string(static_cast<long long>(value)) + '/';
    }
}

/// What some moves are about: a game as a whole, or the man, unit or place in it that has these ids.
struct About {
    About() = default;

    template <class... Ids>
    About(Game which, const Ids&... ids) : game(which), subject((std::string() + ... + idText(ids))) {}

    Game game = Game::Table;
    std::string subject;
    bool operator==(const About&) const = default;
};

/// Returns the subject of the moves that are made for several fighters at once.
inline About severalMen() {
    return {Game::Fight, "men"};
}

/// Identifies a move for as long as it is on offer. `details` tell apart the moves of one name, such as the
/// targets of an attack.
struct MoveId {
    MoveId() = default;

    template <class... Details>
    MoveId(About what, std::string_view called, const Details&... details)
        : about(std::move(what)), name(called), detail((std::string() + ... + idText(details))) {}

    About about;
    std::string name;
    std::string detail;
    bool operator==(const MoveId&) const = default;
};

using Argument =
    std::variant<int, std::string, Money, std::vector<CharacterId>, RollPlan, Venture, std::vector<Point>>;

struct Arguments : std::vector<Argument> {
    using std::vector<Argument>::vector;

    template <class Value>
    const Value& get(std::size_t index = 0) const {
        return std::get<Value>(at(index));
    }
};

/// Describes one argument of a move. The argument has the same type as `preset`.
struct Field {
    std::string name;
    Argument preset;
    /// A number lies in this range. Text must have at least `least` letters.
    int least = 0;
    int most = 0;
    /// If there are any, the number is an index into these.
    std::vector<std::string> options;
    /// If true, a form puts this field on the same line as the one before.
    bool beside = false;
    /// If true, the number is 1 for yes and 0 for no.
    bool yesOrNo = false;
};

/// A part of a menu of moves.
struct Group {
    /// A `Section` is ruled off and may have a heading. An `Inline` group only gives its moves a name.
    enum class Form { Inline, Section, Submenu };

    Form form = Form::Inline;
    std::string title;
    char key = 0;
    /// A front end may ask for the group by this name.
    std::string name;
    std::shared_ptr<const Group> parent;
};

/// Enter makes the first move that is due `Now`. One that is due `Later` is listed, and holds nothing up.
enum class Due { No, Later, Now };

/// One thing that can be done now.
struct Move {
    MoveId id;
    std::string label;
    /// A chance or a price, shown after the label.
    std::string aside;
    /// If this is not empty, a player reads it and confirms before the move is made.
    std::string confirmation;
    std::shared_ptr<const Group> group;
    /// The character whose player may make the move. The GM may make any move.
    std::optional<CharacterId> actor;
    /// The man whom the table should be looking at while the move is due.
    std::optional<CharacterId> row;
    Due due = Due::No;
    /// If true, the move asks for dice before it does anything, and so typing dice starts it.
    bool rolls = false;
    /// For a move with a planned roll: what the roll is for, and what it risks.
    std::string purpose;
    std::string risk;
    /// If true, the planned roll may be given to another man.
    bool anyRoller = false;
    /// Why the rules forbid the move. The GM is asked, and his ruling is logged.
    Objections objections;
    /// Whether what the move sets is already so. It is empty for a move that sets nothing.
    std::optional<bool> inForce;
    /// The key that picks the move in a menu: a letter or digit of its label, or else the key of a man's row.
    char key = 0;
    char rowKey = 0;
    /// If true, a menu opens on this move.
    bool usual = false;
    /// If true, a form for the move shows what would follow.
    bool previewed = false;
    std::vector<Field> fields;
    std::function<Command(const Arguments&)> command;

    Arguments presets() const;

    /// Returns the planned roll that is the move's argument, or null if it has none.
    const RollPlan* plan() const;

    /// True if the move has this name, or is in a group that has.
    bool within(std::string_view name) const;
};

/// Returns the moves that this viewer may make about this subject, with the most pressing first.
std::vector<Move> movesFor(const Campaign& campaign, const Viewer& viewer, const About& about);

/// Returns those of the moves that are due, now or later.
std::vector<Move> dueMoves(const Campaign& campaign, const Viewer& viewer, const About& about);

/// True if the move is a man's turn to roll, and the prompt has too few dice to make a set. Enter passes it.
bool isHopeless(const Move& move, const Prompt& prompt);

/// Returns the viewer's moves about every subject of the game.
std::vector<Move> everyMove(const Campaign& campaign, const Viewer& viewer, Game game);

/// Returns as much of the plan as this viewer may decide. Only the GM changes whose roll it is. A player
/// chooses only what he brings, and for a free roll the skill.
RollPlan allowedPlan(const Move& move, const Viewer& viewer, RollPlan asked);

/// Returns the move's command with these arguments, or says what is wrong with them. With no arguments it
/// takes the presets. The command puts any objections to the GM.
Result<Command> commandFor(const Move& move, const Viewer& viewer, Arguments arguments);

inline constexpr std::array seatedGames{Game::Fight, Game::Skirmish, Game::Cards};

/// A man at a fight, a skirmish or the card table, and the key that picks him.
struct Seat {
    CharacterId id;
    char key = 0;
};

/// Returns the game's men in the order of their rows. It is empty while the game is not being played.
std::vector<Seat> seatsAt(const Campaign& campaign, Game game);

/// These keys pick the party's rows and then the others. Letters that open the window's menus are left out.
inline constexpr std::string_view rowKeys = "1234567890abdgijklmnopqrstuwxyz";

} // namespace hmr
