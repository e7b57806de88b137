#pragma once

#include "rules/warband/parties.h"

#include <string>
#include <vector>

namespace hmr {

/// Something that this phase calls for.
struct WarbandTask {
    enum class Kind { Shoot, Initiative, Melee, Morale, Fatigue };

    Kind kind = Kind::Shoot;
    SquadId party;
    std::string text;

    bool required() const { return kind != Kind::Shoot; }
};

std::vector<WarbandTask> tasksOf(const EncounterView& view);
void perform(const WarbandDraft& draft, const WarbandTask& task);
void setMoved(const WarbandDraft& draft, SquadId id, bool moved);
/// Moves to the next phase. After the last phase, weapons are loaded and the next turn begins.
void nextPhase(const WarbandDraft& draft);

} // namespace hmr
