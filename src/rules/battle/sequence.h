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
    /// The chance of passing, if the task is a test.
    std::optional<double> chance;

    /// Returns true if the step cannot end until this task is done.
    bool required() const { return kind >= Kind::Unbidden; }
};

std::vector<BattleTask> tasksOf(const BattleView& view);
/// Returns reminders for this step, such as "Stewart's brigade arrives."
std::vector<std::string> remindersOf(const BattleView& view);
/// Carries out the task, asking for any target, range or dice that it needs.
void perform(const BattleDraft& draft, const BattleTask& task);
/// Moves to the next step that has something to do.
void nextStep(const BattleDraft& draft);
/// Goes to any step of this turn. The GM is asked before it passes over anything that is required.
void goToStep(const BattleDraft& draft, int step);
/// Returns the objections to this unit acting now in a step of this kind.
Objections objectionsToActing(const BattleView& view, const Unit& unit, StepKind kind, bool moving);

} // namespace hmr
