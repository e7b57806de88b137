#pragma once

#include "rules/battle/units.h"
#include "rules/combat/cannon.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

// The thirteen steps of a turn, and what each asks for.

enum class StepKind { Artillery, ArtilleryTests, Move, ShootingTests, Stand, Melee, MeleeTests, Recall };

struct BattleStep {
    StepKind kind = StepKind::Artillery;
    /// The side that moves, in a step that is part of its move.
    std::optional<Host> mover;
    std::string_view text;
};

const std::array<BattleStep, 13>& battleSteps();
const BattleStep& stepOf(const Battle& battle);

/// Something that this step calls for.
struct BattleTask {
    enum class Kind { Cannonade, Volley, Unbidden, Test, Close, Stand, Melee, Recall };

    Kind kind = Kind::Test;
    UnitId unit;
    std::optional<UnitId> other;
    std::string text;
    /// To pass, if it is a test.
    std::optional<double> chance;

    /// Otherwise the step can end without it.
    bool required() const { return kind >= Kind::Test; }
};

std::vector<BattleTask> tasksOf(const BattleView& view);
/// What the players should remember in this step: "Stewart's brigade arrives."
std::vector<std::string> remindersOf(const BattleView& view);
/// Asks whatever it needs: a target, a range, the dice.
void perform(const BattleDraft& draft, const BattleTask& task);
/// With `skipping`, goes on past the steps that have nothing in them.
void nextStep(const BattleDraft& draft, bool skipping);
void goToStep(const BattleDraft& draft, int step);
/// To a unit's acting now, in a step of that kind.
Objections objectionsToActing(const BattleView& view, const Unit& unit, StepKind kind, bool moving);

} // namespace hmr
