#include "ui/pages/character/arms_card.h"

#include "rules/character/arms.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <variant>
#include <vector>

namespace hmr::ui {

ArmsCard::ArmsCard(PageContext pageContext, bool editing)
    : CharacterPanel(pageContext.session), tray_(pageContext.tray), editing_(editing),
      add_(menuButton(tr("Add a weapon or armour"), [this](QMenu& menu) { fillAddMenu(menu); })) {
    auto* view = new CellView(model_, tr("Arms"), {26, 9, 28, 17, 11, 9});
    view->showHeader();
    connect(view, &CellView::chosen, this, &ArmsCard::choose);
    connect(view, &CellView::deleteWanted, this, [this](const QModelIndex& index) {
        if (editing_) {
            remove(model_->keyAt(index));
        }
    });
    card(column({view, row({add_, {}})}, 4), this);
    layout()->setContentsMargins(px(5), px(4), px(5), px(4));
}

void ArmsCard::setEditing(bool editing) {
    editing_ = editing;
    refreshWhenSeen();
}

void ArmsCard::display(const Character& character) {
    model_->refresh(character, rules(), editing_);
    add_->setVisible(editing_ || model_->rowCount() == 0);
}

void ArmsCard::choose(const QModelIndex& index) {
    const ArmRow key = model_->keyAt(index);
    if (model_->cell(index).style == Cell::Style::Link) {
        remove(key);
    } else if (const auto* id = std::get_if<0>(&key)) {
        const Character& character = *session().current();
        const WeaponInfo& weapon = byId(rules().weapons, byId(character.arms, *id).weapon);
        Roller roller = rollerFor(character.id, bestSkillFor(character, weapon, rules()), rules());
        roller.weapon = weapon.id;
        tray_.load({.roller = roller});
    }
}

void ArmsCard::remove(const ArmRow& key) {
    session().edit(tr("remove arms"), [key](Character& character, const CharacterRules&) {
        std::erase_if(character.arms, [&](const Arm& arm) { return key == ArmRow(arm.id); });
        std::erase_if(character.armour, [&](const ArmourId& id) { return key == ArmRow(id); });
    });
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
