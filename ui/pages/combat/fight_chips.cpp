#include "ui/pages/combat/fight_chips.h"

#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/round.h"
#include "ui/pages/dice/roller_menus.h"
#include "ui/widgets/parts.h"

#include <optional>

namespace hmr::ui {

FightChips::FightChips(PageContext pageContext, FightFocus& focus)
    : DriverChips(pageContext, [&focus] { return focus.selected() != nullptr; }), focus_(focus),
      declare_(focus, false) {
    using Kind = Action::Kind;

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

    addEdge({[this] { return rollerOf(*focus_.view(), *focus_.selected()); },
             [this](const Roller& roller) {
                 const Fighter& fighter = *focus_.selected();
                 focus_.run(tr("change a pool"), [id = fighter.id, edge = edgeFrom(fighter.edge, roller)](
                                                     const CombatDraft& draft) { setEdge(draft, id, edge); });
             }});
    addMenu(Act::Overrule, tr("GM"),
            [this, pageContext](QMenu& menu) { GmMenus(pageContext, focus_, *this).fighter(menu); });
}

void FightChips::addAttack(Act act, const QString& text, Action::Kind kind, bool shooting) {
    addChip(act, text, [this, kind, shooting](Chip* chip) {
        const CombatView view = *focus_.view();
        const Fighter& fighter = *focus_.selected();
        const auto gun = shooting ? firearmOf(view, fighter) : std::nullopt;
        const Action action{
            .kind = kind,
            .arm = gun || (shooting && kind != Action::Kind::Aim) ? gun : meleeArmOf(view, fighter)};
        if (shooting && !action.arm) {
            emit pageContext().tray.complained(tr("%1 has no firearm.").arg(qt(view.nameOf(fighter))));
        }
        // The rule gives the reason, and there is no use in asking for a target first.
        else if (!view.standing(fighter) || whyUnready(view, fighter, action.arm)) {
            declare_.declare(action);
        } else {
            popUpAbove(chip, [&](QMenu& menu) { declare_.targets(menu, action); });
        }
    });
}

} // namespace hmr::ui
