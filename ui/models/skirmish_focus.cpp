#include "ui/models/skirmish_focus.h"

#include "rules/skirmish/bout.h"
#include "rules/skirmish/orders.h"
#include "ui/models/dice_tray.h"

#include <algorithm>

namespace hmr::ui {

bool SkirmishFocus::active() const {
    return view() && view()->skirmish.stage != Skirmish::Stage::Setup;
}

const Skirmisher* SkirmishFocus::selected() {
    const auto now = view();
    if (!now || now->skirmish.men.empty()) {
        return nullptr;
    }
    const Skirmish& skirmish = now->skirmish;
    const auto rolled =
        std::ranges::count_if(skirmish.men, [](const Skirmisher& man) { return man.bout.roll.has_value(); });
    const decltype(stage_) stage(skirmish.id, skirmish.stage, skirmish.round, static_cast<int>(rolled));
    if (std::exchange(stage_, stage) != stage || (picked_ && findById(skirmish.men, *picked_) == nullptr)) {
        picked_.reset();
        enemy_ = false;
    }
    if (picked_) {
        return &now->man(*picked_);
    }
    if (const Skirmisher* next = nextUp(*now)) {
        return next;
    }
    return skirmish.commander ? &now->man(*skirmish.commander) : &skirmish.men.front();
}

void SkirmishFocus::select(CharacterId id) {
    selected();
    picked_ = id;
    enemy_ = false;
    tray().cancel();
    emit moved();
}

Duty SkirmishFocus::dutyInHand() {
    const SkirmishView now = *view();
    const Skirmisher& man = *selected();
    const bool finale = now.skirmish.stage > Skirmish::Stage::Rounds && now.skirmish.commander == man.id;
    return dutyOf(now, man).value_or(finale ? Duty::Finale : Duty::Act);
}

void SkirmishFocus::toggleEnemy() {
    const Skirmisher* man = selected();
    if (man == nullptr) {
        return;
    }
    if (!enemy_ && view()->skirmish.stage == Skirmish::Stage::Rounds &&
        (man->bout.wounded || !underAttack(*view(), *man))) {
        emit tray().complained(
            man -> bout.wounded
                ? tr("That exchange has already wounded him. Undo it to replace its dice.")
                : tr("The enemy does not roll against %1 this round.").arg(qt(view()->nameOf(man->id))));
        return;
    }
    enemy_ = !enemy_;
    tray().cancel();
}

std::optional<Command> SkirmishFocus::command() {
    const Skirmisher* man = selected();
    if (man == nullptr) {
        return std::nullopt;
    }
    const SkirmishView now = *view();
    const bool rounds = now.skirmish.stage == Skirmish::Stage::Rounds;
    enemy_ = enemy_ && (!rounds || (!man->bout.wounded && underAttack(now, *man)));
    if (enemy_) {
        return inSkirmish(utf8(tr("the enemy’s roll")),
                          [id = man->id](const SkirmishDraft& draft) { takeEnemyRoll(draft, id); });
    }
    // Dice replace a roll only on a row that the GM has picked, so that a call typed too soon harms nothing.
    const Duty duty = dutyInHand();
    const bool replaceable = picked_ && (rounds ? man->bout.roll && !man->bout.wounded
                                                : duty == Duty::Finale && now.skirmish.finaleRoll);
    if (!dutyOf(now, *man) && !replaceable) {
        return std::nullopt;
    }
    const QString label = duty == Duty::Obey     ? tr("%1’s roll to obey")
                          : duty == Duty::Morale ? tr("%1’s Morale attack")
                          : duty == Duty::Finale ? tr("%1’s finale")
                                                 : tr("%1’s roll");
    return inSkirmish(utf8(label.arg(qt(now.nameOf(man->id)))),
                      [id = man->id, duty](const SkirmishDraft& draft) { takeRoll(draft, id, duty); });
}

QString SkirmishFocus::advice() {
    const SkirmishView now = *view();
    const Skirmisher* next = nextUp(now);
    if (enemy_) {
        return tr("Type the enemy’s dice, in place of the app’s.");
    }
    if (now.skirmish.stage >= Skirmish::Stage::Decided) {
        return tr("Enter ends the skirmish.");
    }
    if (next == nullptr) {
        return tr("Enter ends the round.");
    }
    return awaitsWound(*next) ? tr("Enter applies %1’s wound.").arg(qt(now.nameOf(next->id))) : QString();
}

void SkirmishFocus::proceed() {
    picked_.reset();
    enemy_ = false;
    tray().restart();
    perform(proceedInSkirmish(session().campaign()));
    emit moved();
}

/// After the enemy's dice, or a roll to obey, the same man's own are next.
void SkirmishFocus::rolled() {
    enemy_ = false;
    if (const Skirmisher* man = selected();
        man != nullptr && (!dutyOf(*view(), *man) || coverPending(*view(), *man) != nullptr)) {
        picked_.reset();
    }
    emit moved();
}

void SkirmishFocus::turnBy(int step) {
    if (const Skirmisher* man = selected()) {
        const auto& men = view()->skirmish.men;
        select(men.at((man - men.data() + step + countOf(men)) % countOf(men)).id);
    }
}

} // namespace hmr::ui
