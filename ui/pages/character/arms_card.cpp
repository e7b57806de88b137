#include "ui/pages/character/arms_card.h"

#include "rules/character/arms.h"
#include "rules/character/roll_setup.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <utility>

namespace hmr::ui {

ArmsCard::ArmsCard(PageContext pageContext, bool editing)
    : CharacterPanel(pageContext.session), tray_(pageContext.tray), editing_(editing),
      add_(menuButton(tr("Add a weapon or armour"), [this](QMenu& menu) { fillAddMenu(menu); })) {
    table_->setLeastRowHeight(0);
    card(column({table_, row({add_, {}})}, 4), this);
    layout()->setContentsMargins(px(5), px(4), px(5), px(4));
}

void ArmsCard::setEditing(bool editing) {
    editing_ = editing;
    refreshWhenSeen();
}

void ArmsCard::display(const Character& character) {
    Lines lines;
    for (const Arm& arm : character.arms) {
        offerRemoval(lines.emplace_back(weaponLine(character, arm)),
                     [id = arm.id](Character& owner, const CharacterRules&) {
                         std::erase_if(owner.arms, [id](const Arm& each) { return each.id == id; });
                     });
    }
    for (const ArmourId& id : character.armour) {
        const ArmourInfo& armour = byId(rules().armour, id);
        lines.push_back(
            {id.text(),
             {bold(armour.name).tip(describe(armour, rules())),
              {},
              words(tr("AR %1, %2").arg(armour.rating).arg(qt(byId(rules().body, armour.location).part.name)))
                  .aside(armour.fromBehind ? tr("from behind") : ""),
              {},
              {}}});
        offerRemoval(lines.back(),
                     [id](Character& owner, const CharacterRules&) { std::erase(owner.armour, id); });
    }
    add_->setVisible(editing_ || lines.empty());
    table_->display(std::move(lines));
}

ActionTable::Line ArmsCard::weaponLine(const Character& character, const Arm& arm) {
    const WeaponInfo& weapon = byId(rules().weapons, arm.weapon);
    const Pool pool = weaponPool(character, weapon, rules());
    ActionTable::Line line(
        idText(arm.id),
        {bold(weapon.name).aside(arm.broken ? tr("broken") : "").tip(weapon.note),
         words(textOf(pool)).explained(pool.terms),
         words(damageText(weapon)).tip(tr("W is the width of the set.")),
         weapon.yards
             ? words(rangeText(weapon))
                   .tip(tr("+1d up to the first figure, −1d beyond the second, and a miss beyond the third."))
             : faint(rangeText(weapon)),
         words(weapon.reload > 0 ? tr("%1 rounds").arg(weapon.reload) : "")});
    Roller roller = rollerFor(character.id, bestSkillFor(character, weapon, rules()), rules());
    roller.weapon = weapon.id;
    line.pressed = [this, roller] { tray_.load({.roller = roller}); };
    return line;
}

void ArmsCard::offerRemoval(ActionTable::Line& line, const CharacterEdit& change) {
    if (editing_) {
        line.removed = [this, change] { session().edit(tr("remove arms"), change); };
        line.entries.push_back(link(tr("Remove"), line.removed));
    }
}

void ArmsCard::fillAddMenu(QMenu& menu) {
    QMenu* firearms = menu.addMenu(tr("Firearms"));
    QMenu* melee = menu.addMenu(tr("Melee weapons"));
    for (const WeaponInfo& weapon : onOffer(rules().weapons)) {
        if (weapon.natural && !session().current()->creature) {
            continue;
        }
        addItem(weapon.yards ? *firearms : *melee, qt(weapon.name + ": " + damageText(weapon)),
                [this, arm = Arm{ArmId::random(), weapon.id}] {
                    session().edit(tr("add a weapon"), [arm](Character& character, const CharacterRules&) {
                        character.arms.push_back(arm);
                    });
                });
    }
    for (const ArmourInfo& armour : onOffer(rules().armour)) {
        addItem(menu, qt(describe(armour, rules())), [this, id = armour.id] {
            session().edit(tr("add armour"), [id](Character& character, const CharacterRules&) {
                character.armour.push_back(id);
            });
        })->setEnabled(!contains(session().current()->armour, armour.id));
    }
}

} // namespace hmr::ui
