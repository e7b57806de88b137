#include "ui/pages/combat/fight_chips.h"

#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/round.h"
#include "ui/pages/dice/roller_menus.h"
#include "ui/widgets/parts.h"

#include <optional>

namespace hmr::ui {

FightChips::FightChips(Desk desk, FightFocus& focus) : desk_(desk), focus_(focus), declare_(focus, false) {
    using Kind = Action::Kind;
    setLayout(new FlowLayout(4));
    const auto addSimple = [this](Act act, const QString& text, Kind kind) {
        addChip(act, text, [this, kind](Chip*) { declare_.declareSimple(kind); });
    };
    addAttack(Act::Fire, tr("Fire"), Kind::Attack, true);
    addAttack(Act::Melee, tr("Melee"), Kind::Attack, false);
    addSimple(Act::Load, tr("Load"), Kind::Load);
    addSimple(Act::FixBayonet, tr("Fix bayonet"), Kind::FixBayonet);
    addAttack(Act::Aim, tr("Aim"), Kind::Aim, true);
    addSimple(Act::Dodge, tr("Dodge"), Kind::Dodge);
    addSimple(Act::Parry, tr("Parry"), Kind::Parry);
    addSimple(Act::Move, tr("Move"), Kind::Move);
    addMenu(Act::OtherAction, tr("Other"), [this](QMenu& menu) { declare_.everything(menu); });
    addMenu(Act::AlsoAction, tr("Also"),
            [this](QMenu& menu) { DeclareMenus(focus_, true).everything(menu); });

    const RollerMenus edge(desk.session, desk.tray,
                           {[this] { return rollerOf(*focus_.scene(), *focus_.selected()); },
                            [this](const Roller& roller) {
                                Edge changed = focus_.selected()->edge;
                                changed.bonuses = roller.bonuses;
                                changed.stake = roller.stake;
                                changed.hindrance = roller.hindrance;
                                changed.modifier = roller.modifier;
                                focus_.run(tr("change a pool"),
                                           [id = focus_.selected()->id, changed](const Field& field) {
                                               setEdge(field, id, changed);
                                           });
                            }});
    addMenu(Act::FightStake, tr("Stake"), [edge](QMenu& menu) { edge.reputations(menu); });
    addMenu(Act::FightAdvantages, tr("Advantages"), [edge](QMenu& menu) { edge.advantages(menu); });
    addMenu(Act::FightModifier, tr("Modifier"), [edge](QMenu& menu) { edge.modifier(menu); });
    addMenu(Act::Overrule, tr("GM"), [this](QMenu& menu) { GmMenus(desk_, focus_, *this).fighter(menu); });
}

Chip* FightChips::addChip(Act act, const QString& text, const std::function<void(Chip*)>& run) {
    Chip* chip = chipFor(desk_.actions, act, text);
    desk_.actions.on(act, this, [this, chip, run] {
        if (focus_.selected() != nullptr) {
            run(chip);
        }
    });
    layout()->addWidget(chip);
    return chip;
}

void FightChips::addMenu(Act act, const QString& text, const std::function<void(QMenu&)>& fill) {
    addChip(act, text, [fill](Chip* chip) { popUpAbove(chip, fill); });
}

void FightChips::addAttack(Act act, const QString& text, Action::Kind kind, bool shooting) {
    addChip(act, text, [this, kind, shooting](Chip* chip) {
        const Scene scene = *focus_.scene();
        const Fighter& fighter = *focus_.selected();
        const auto gun = shooting ? firearmOf(scene, fighter) : std::nullopt;
        const Action action{
            .kind = kind,
            .arm = gun || (shooting && kind != Action::Kind::Aim) ? gun : meleeArmOf(scene, fighter)};
        if (shooting && !action.arm) {
            emit desk_.tray.complained(tr("%1 has no firearm.").arg(qt(scene.nameOf(fighter))));
        }
        // The rule gives the reason, and there is no use in asking for a target first.
        else if (!scene.standing(fighter) || whyUnready(scene, fighter, action.arm)) {
            declare_.declare(action);
        } else {
            popUpAbove(chip, [&](QMenu& menu) { declare_.targets(menu, action); });
        }
    });
}

} // namespace hmr::ui
