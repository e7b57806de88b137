#include "rules/combat/forecast.h"

#include "core/lookup.h"
#include "rules/combat/round.h"
#include "rules/combat/to_dos.h"

#include <algorithm>
#include <cstddef>
#include <numeric>

namespace hmr {

namespace {

int totalOf(const std::vector<Forecast::Fate>& fates, int Forecast::Fate::* count) {
    return std::accumulate(fates.begin(), fates.end(), 0,
                           [&](int sum, const Forecast::Fate& fate) { return sum + fate.*count; });
}

} // namespace

void Forecast::Fate::count(const Character& before, const Character& after, const CharacterRules& rules) {
    if (hmr::dead(after, rules)) {
        deadAlready = hmr::dead(before, rules);
        dead += deadAlready ? 0 : 1;
    } else if (after.condition.maimed.size() > before.condition.maimed.size()) {
        ++maimed;
    }
}

void Forecast::add(const Forecast& other) {
    runs += other.runs;
    wins += other.wins;
    stalemates += other.stalemates;
    fates.resize(std::max(fates.size(), other.fates.size()));
    for (std::size_t index = 0; index < other.fates.size(); ++index) {
        fates[index].dead += other.fates[index].dead;
        fates[index].maimed += other.fates[index].maimed;
        fates[index].deadAlready = other.fates[index].deadAlready;
    }
}

int Forecast::deaths() const {
    return totalOf(fates, &Fate::dead);
}

int Forecast::living() const {
    return static_cast<int>(std::ranges::count(fates, false, &Fate::deadAlready));
}

double Forecast::killed() const {
    return share(deaths()) / std::max(1, living());
}

double Forecast::maimed() const {
    return share(totalOf(fates, &Fate::maimed)) / std::max(1, living());
}

Character forForecast(const Character& man, const CharacterRules& rules) {
    std::vector<Advantage> advantages = man.advantages;
    std::erase_if(advantages, [&](const Advantage& each) {
        const AdvantageInfo& info = byId(rules.advantages, each.id);
        return info.bonuses.empty() && info.boxes.empty();
    });
    return {.id = man.id,
            .role = man.role,
            .stats = man.stats,
            .skills = man.skills,
            .advantages = advantages,
            .arms = man.arms,
            .armour = man.armour,
            .wounds = man.wounds,
            .condition = man.condition,
            .magic = man.magic,
            .creature = man.creature};
}

void settleToDos(const CombatDraft& draft) {
    while (!draft.combat.toDos.empty()) {
        tidyUp(draft);
        if (draft.combat.toDos.empty()) {
            return;
        }
        const ToDo toDo = draft.combat.toDos.front();
        if (auto plan = planFor(toDo, draft.roster, draft.characters)) {
            rollToDo(draft, toDo.id, std::move(*plan));
        } else {
            waive(draft, toDo.id);
        }
    }
}

} // namespace hmr
