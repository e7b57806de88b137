#pragma once

#include "rules/character/fitness.h"
#include "rules/commands/cards.h"
#include "rules/commands/careers.h"
#include "rules/commands/combat.h"
#include "rules/commands/companies.h"
#include "rules/commands/realms.h"
#include "rules/commands/skirmishes.h"
#include "rules/commands/warbands.h"
#include "rules/play/move.h"

#include <algorithm>
#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The files of this folder list their moves with these.

namespace hmr {

/// Returns the rule with all but its draft filled in.
template <class Draft, class... Parameters, class... Values>
std::function<void(const Draft&)> with(void (*rule)(const Draft&, Parameters...), Values... values) {
    return [rule, ... held = std::move(values)](const Draft& draft) { rule(draft, held...); };
}

/// Returns a command that runs a rule on the whole campaign, with the rest of its arguments filled in.
template <class... Parameters, class... Values>
Command inCampaign(std::string label, void (*rule)(Campaign&, Context&, Parameters...), Values... values) {
    return {std::move(label), [rule, ... held = std::move(values)](Campaign& campaign, Context& context) {
                rule(campaign, context, held...);
            }};
}

/// Returns what `part` gives for each row, such as the names for a field's options.
template <class Rows, class Part>
auto listOf(const Rows& rows, Part part) {
    std::vector<std::decay_t<std::invoke_result_t<Part, decltype(*rows.begin())>>> parts;
    std::ranges::transform(rows, std::back_inserter(parts), part);
    return parts;
}

/// A field that picks one of some things by name, or none. The argument is an index into `ids`.
template <class Picked>
struct Pick {
    Pick(std::string name, std::string none)
        : field{.name = std::move(name), .preset = 0, .options = {std::move(none)}} {}

    void offer(const Picked& id, std::string name, bool chosen = false) {
        field.preset = chosen ? countOf(ids) : field.preset;
        ids.emplace_back(id);
        field.options.push_back(std::move(name));
    }

    Field field;
    std::vector<std::optional<Picked>> ids{std::nullopt};
};

/// What a move does: a command, a rule that takes a draft, or a function from the arguments to either.
class Effect {
public:
    template <class Rule>
    Effect(Rule rule) : make_([rule = std::move(rule)](const Arguments& given) { return of(rule, given); }) {}

    Command operator()(const Arguments& arguments) const { return make_(arguments); }

private:
    template <class Rule>
    static Command of(const Rule& rule, [[maybe_unused]] const Arguments& arguments) {
        if constexpr (std::same_as<Rule, Command>) {
            return rule;
        } else if constexpr (std::invocable<Rule, const Arguments&>) {
            return of(rule(arguments), arguments);
        } else if constexpr (std::invocable<Rule, const CombatDraft&>) {
            return inCombat({}, rule);
        } else if constexpr (std::invocable<Rule, const SkirmishDraft&>) {
            return inSkirmish({}, rule);
        } else if constexpr (std::invocable<Rule, const GamblingDraft&>) {
            return atCards({}, rule);
        } else if constexpr (std::invocable<Rule, const CompanyDraft&>) {
            return inCompanies({}, rule);
        } else if constexpr (std::invocable<Rule, const CareerDraft&>) {
            return inCareers({}, rule);
        } else if constexpr (std::invocable<Rule, const WarbandDraft&>) {
            return inEncounter({}, rule);
        } else {
            return inRealms({}, rule);
        }
    }

    std::function<Command(const Arguments&)> make_;
};

/// A move's name, and the details that tell it from others of that name about the same subject.
struct Named {
    template <class... Details>
    Named(const char* name, const Details&... details) : id({}, name, details...) {}

    MoveId id;
};

/// Fills in the move that has just been added.
class Added {
public:
    Added(const Campaign& campaign, Move& move) : campaign_(campaign), move_(move) {}

    /// Names the step in the Undo menu. Otherwise it has the command's name, or failing that the move's
    /// label.
    Added undo(std::string label) const;
    /// Logs the move as the GM's ruling on `name`, for a rule that logs nothing itself. `what` replaces its
    /// label.
    Added ruling(std::string name, const std::string& what = {}) const;
    /// Objects to the move if this man's state forbids it.
    Added needs(CharacterId who, Requirement requirement = Requirement::Awake) const;
    Added objecting(const Objections& objections) const;

    Added objectingIf(bool holds, const std::string& reason) const {
        return holds ? objecting({reason}) : *this;
    }

    /// Gives the move a planned roll as its argument.
    Added planned(RollPlan plan, std::string purpose = {}, std::string risk = {}) const;

    Added by(std::optional<CharacterId> actor) const { return set(&Move::actor, actor); }

    Added due(Due when = Due::Now) const { return set(&Move::due, when); }

    Added row(std::optional<CharacterId> who) const { return set(&Move::row, who); }

    Added rolls() const { return set(&Move::rolls, true); }

    Added anyRoller() const { return set(&Move::anyRoller, true); }

    Added confirming(std::string text) const { return set(&Move::confirmation, std::move(text)); }

    Added aside(std::string text) const { return set(&Move::aside, std::move(text)); }

    Added ticked(bool on) const { return set(&Move::inForce, on); }

    Added key(char letter) const { return set(&Move::key, letter); }

    /// Lets a digit pick the move, if the number is from 1 to 10.
    Added digit(int number) const;

    Added rowKey(char letter) const { return set(&Move::rowKey, letter); }

    Added usual(bool is = true) const { return set(&Move::usual, is); }

    Added previewed() const { return set(&Move::previewed, true); }

    Added asking(std::vector<Field> fields) const { return set(&Move::fields, std::move(fields)); }

private:
    template <class Member, class Value>
    Added set(Member Move::* member, Value value) const {
        move_.*member = std::move(value);
        return *this;
    }

    const Campaign& campaign_;
    Move& move_;
};

/// A place in the menu of one subject, at which moves are added.
class MoveList {
public:
    MoveList(const Campaign& campaign, About about, std::vector<Move>& moves)
        : campaign_(&campaign), about_(std::move(about)), moves_(&moves) {}

    const Campaign& campaign() const { return *campaign_; }

    Added add(const Named& named, std::string label, Effect effect) const;

    /// Adds a move for each number, and ticks `now`. The numbers have signs if any is negative.
    void numbers(const char* name, std::pair<int, int> range, std::optional<int> now,
                 const std::function<Effect(int)>& effect) const;

    // Each of these returns a place further in. A group with no moves is not shown.
    MoveList submenu(std::string title, char key = 0) const;
    MoveList section(std::string heading = {}) const;
    MoveList named(std::string name) const;

    /// Returns the same place, for moves that this man's player may make.
    MoveList by(std::optional<CharacterId> actor) const;

private:
    MoveList within(Group group) const;

    const Campaign* campaign_;
    About about_;
    std::vector<Move>* moves_;
    std::shared_ptr<const Group> group_;
    std::optional<CharacterId> actor_;
};

/// A request for the moves of one game.
struct MovesWanted {
    const Campaign& campaign;
    Game game;
    /// The one subject whose moves are wanted, or none for every subject.
    std::optional<About> only;
    std::vector<Move>& moves;

    /// Returns the list for the subject with these ids, or none if its moves are not wanted. With no ids, the
    /// subject is the game as a whole.
    template <class... Ids>
    std::optional<MoveList> about(const Ids&... ids) const {
        About subject(game, ids...);
        return !only || only == subject ? std::optional(MoveList(campaign, std::move(subject), moves))
                                        : std::nullopt;
    }

    /// Calls `add(list, view, row)` for each row whose moves are wanted. A row's subject is `ids` and then
    /// its id.
    template <class Rows, class Add, class View, class... Ids>
    void aboutEach(const Rows& rows, Add add, const View& view, const Ids&... ids) const {
        for (const auto& row : rows) {
            if (const auto list = about(ids..., row.id)) {
                add(*list, view, row);
            }
        }
    }
};

/// Returns why this man's state forbids an action that needs this of him. Every move consults it.
Objections objectionsToActing(const Campaign& campaign, CharacterId who, Requirement requirement);

// Each game lists its moves in the file of this name.
void tableMoves(const MovesWanted& wanted);
void personMoves(const MovesWanted& wanted);
void fightMoves(const MovesWanted& wanted);
void skirmishMoves(const MovesWanted& wanted);
void cardMoves(const MovesWanted& wanted);
void companyMoves(const MovesWanted& wanted);
void careerMoves(const MovesWanted& wanted);
void battleMoves(const MovesWanted& wanted);
void warbandMoves(const MovesWanted& wanted);
void realmMoves(const MovesWanted& wanted);
void storyMoves(const MovesWanted& wanted);
void warMoves(const MovesWanted& wanted);

/// Lists the moves about a mission, and about each of its challenges.
void missionMoves(const MovesWanted& wanted, const Note& note);

// `careerMoves` lists these too.
void summerMoves(const MovesWanted& wanted);
void captivityMoves(const MovesWanted& wanted);

/// Returns the objections to a man doing something for which he must be both fit and free.
Objections objectionsToServing(const Campaign& campaign, CharacterId who);

// These moves join one game to another, and are in war_moves.cpp.

/// Adds the move that enters the result of the battle in this area, from the game that it was fought in if
/// any.
Added addFieldResult(const MoveList& list, const Named& named, AreaId area);
/// Adds the moves that open the area's battle in another game.
void addMeetings(const MoveList& list, AreaId area, Due due);
void addNextWeek(const MoveList& list);
/// Adds a move for each of these battles of the realms that is over, and whose result they still await.
void addBringingBack(const MoveList& list, const std::function<bool(const Meeting&)>& foughtHere);
/// Adds the moves that carry a finished battle to the summer campaign, and back to the realms.
void addAfterBattle(const MoveList& list, const Battle& battle);

} // namespace hmr
