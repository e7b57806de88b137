#include "ui/models/fight_focus.h"

#include "core/lookup.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/round.h"

#include <algorithm>

namespace hmr::ui {

std::vector<FightFocus::Seat> FightFocus::seats() const {
    std::vector<Seat> all;
    const auto now = view();
    if (!now) {
        return all;
    }
    for (const Camp camp : {Camp::Ours, Camp::Theirs}) {
        const QString keys = qt(camp == Camp::Ours ? partyKeys : enemyKeys);
        for (const Fighter& fighter : now->fight.fighters) {
            if (fighter.camp == camp) {
                all.push_back({keys.mid(fighter.seat, 1), &fighter});
            }
        }
    }
    std::ranges::stable_sort(
        all, {}, [](const Seat& seat) { return std::pair(seat.fighter->camp, seat.fighter->seat); });
    return all;
}

const Fighter* FightFocus::selected() {
    const auto now = view();
    if (!now || now->fight.fighters.empty()) {
        return nullptr;
    }
    const Fight& fight = now->fight;
    const auto rolled = std::ranges::count_if(
        fight.fighters, [](const Fighter& fighter) { return fighter.turn.roll.has_value(); });
    const decltype(stage_) stage(fight.id, fight.round, fight.phase, static_cast<int>(rolled),
                                 countOf(fight.queue));
    const bool gone = !selected_ || findById(fight.fighters, *selected_) == nullptr;
    if (std::exchange(stage_, stage) != stage || gone) {
        const auto all = seats();
        const auto next = std::ranges::find_if(all, [&](const Seat& seat) {
            return fight.phase == Phase::Roll ? awaited(*now, *seat.fighter) : now->standing(*seat.fighter);
        });
        if (fight.phase == Phase::Resolve && !fight.queue.empty()) {
            selected_ = fight.queue.front().who;
        } else if (fight.phase != Phase::Resolve || gone) {
            selected_ = (next == all.end() ? all.front() : *next).fighter->id;
        }
    }
    return findById(fight.fighters, *selected_);
}

void FightFocus::select(FighterId id) {
    selected();
    selected_ = id;
    tray().cancel();
    emit moved();
}

/// After typing over an enemy's roll, the next dice called must not land on him too.
void FightFocus::rolled() {
    stage_ = {};
    emit moved();
}

void FightFocus::turnBy(int step) {
    const auto all = seats();
    if (all.empty()) {
        return;
    }
    const auto at = std::ranges::find(all, selected(), &Seat::fighter) - all.begin();
    select(all.at((at + step + countOf(all)) % countOf(all)).fighter->id);
}

std::optional<Command> FightFocus::command() {
    const Fighter* fighter = selected();
    if (fighter == nullptr || fighter->turn.acted || rollNeed(*view(), *fighter) == RollNeed::None) {
        return std::nullopt;
    }
    return inCombat(utf8(tr("%1’s roll").arg(qt(view()->nameOf(*fighter)))),
                    [id = fighter->id](const CombatDraft& draft) { takeRoll(draft, id); });
}

QString FightFocus::advice() {
    const auto now = view();
    if (!now) {
        return {};
    }
    if (now->fight.phase == Phase::Declare) {
        return tr("Enter closes the declarations, and rolls for the enemy.");
    }
    if (now->fight.phase == Phase::Roll) {
        return {};
    }
    return now->fight.queue.empty() ? tr("Enter ends the round.")
                                    : tr("Enter applies the next set. Typing dice replaces a roll.");
}

} // namespace hmr::ui
