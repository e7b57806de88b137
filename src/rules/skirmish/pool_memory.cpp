#include "rules/skirmish/pool_memory.h"

#include "rules/character/wounds.h"

namespace hmr {

PoolDraft PoolMemory::recall(const SkirmishView& view, const Skirmisher& man, Duty duty,
                             PoolDraft (*workOut)(const SkirmishView&, const Skirmisher&, Duty)) {
    if (current == nullptr) {
        return workOut(view, man, duty);
    }
    const Character& sheet = view.roster.at(man.id);
    const Condition& condition = sheet.condition;
    const bool isDazed = dazed(sheet, view.characters);
    const Edge& edge = edgeFor(man, duty);
    const auto ordersFrom = duty == Duty::Obey ? view.skirmish.ordersFrom : std::nullopt;

    current->byMan_.resize(view.skirmish.men.size());
    std::vector<Entry>& entries = current->byMan_.at(&man - view.skirmish.men.data());
    for (const Entry& each : entries) {
        if (each.duty == duty && each.dazed == isDazed && each.infected == condition.infected &&
            each.shaken == condition.shaken && each.weapon == man.weapon && each.intent == man.intent &&
            each.edge == edge && each.ordersFrom == ordersFrom) {
            return each.draft;
        }
    }
    entries.push_back({duty, isDazed, condition.infected, condition.shaken, man.weapon, man.intent, edge,
                       ordersFrom, workOut(view, man, duty)});
    return entries.back().draft;
}

} // namespace hmr
