#pragma once

#include "rules/warband/parties.h"

#include <string>
#include <vector>

namespace hmr {

/// Something that this phase calls for.
struct WarbandTask {
    /// The party is left blank for the initiative, which is nobody's.
    SquadId party;
    std::string text;
    void (*rule)(const WarbandDraft&, SquadId) = nullptr;
    /// If true, the phase cannot end until this task is done.
    bool required = true;
};

std::vector<WarbandTask> tasksOf(const EncounterView& view);
void setMoved(const WarbandDraft& draft, SquadId id, bool moved);
/// Moves to the next phase. After the last phase, weapons are loaded and the next turn begins.
void nextPhase(const WarbandDraft& draft);

} // namespace hmr
