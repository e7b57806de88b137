#include "rules/character/arms.h"
#include "rules/character/roll_setup.h"
#include "ui/pages/character/panels.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QPushButton>

#include <utility>

namespace hmr::ui {

namespace {

class ArmsCard : public CharacterPanel {
public:
    ArmsCard(PageContext pageContext, bool building)
        : CharacterPanel(pageContext.session), tray_(pageContext.tray), building_(building),
          editSheet_(pageContext.actions[Act::EditSheet]),
          add_(menuButton(tr("Add a weapon or armour"), [this](QMenu& menu) { fillAddMenu(menu); })) {
        connect(editSheet_, &QAction::toggled, this, &ArmsCard::refreshWhenSeen);
        table_->setLeastRowHeight(0);
        card(column({table_, row({add_, {}})}, 4), this);
        layout()->setContentsMargins(px(5), px(4), px(5), px(4));
    }

protected:
    void display(const Character& character) override {
        Lines lines;
        for (const Arm& arm : character.arms) {
            offerRemoval(lines.emplace_back(weaponLine(character, arm)),
                         [id = arm.id](Character& owner) { eraseById(owner.arms, id); });
        }
        for (const ArmourId& id : character.armour) {
            const ArmourInfo& armour = byId(rules().armour, id);
            lines.push_back({id.text(),
                             {bold(armour.name).tip(describe(armour, rules())),
                              {},
                              words(tr("AR %1, %2")
                                        .arg(armour.rating)
                                        .arg(qt(byId(rules().body, armour.location).part.name)))
                                  .aside(armour.fromBehind ? tr("from behind") : ""),
                              {},
                              {}}});
            offerRemoval(lines.back(), [id](Character& owner) { std::erase(owner.armour, id); });
        }
        add_->setVisible(editing() || lines.empty());
        table_->display(std::move(lines));
    }

private:
    bool editing() const { return building_ || editSheet_->isChecked(); }

    ActionTable::Line weaponLine(const Character& character, const Arm& arm) {
        const WeaponInfo& weapon = byId(rules().weapons, arm.weapon);
        const Pool pool = weaponPool(character, weapon, rules());
        ActionTable::Line line(
            idText(arm.id),
            {bold(weapon.name).aside(arm.broken ? tr("broken") : "").tip(weapon.note),
             words(textOf(pool)).explained(pool.terms),
             words(damageText(weapon)).tip(tr("W is the width of the set.")),
             weapon.yards
                 ? words(rangeText(weapon))
                       .tip(tr(
                           "+1d up to the first figure, −1d beyond the second, and a miss beyond the third."))
                 : faint(rangeText(weapon)),
             words(weapon.reload > 0 ? tr("%1 rounds").arg(weapon.reload) : "")});
        Roller roller = rollerFor(character.id, bestSkillFor(character, weapon, rules()), rules());
        roller.weapon = weapon.id;
        line.pressed = [this, roller] { tray_.load({.roller = roller}); };
        return line;
    }

    /// While the sheet is being edited, lets the line's last cell and the Delete key make this change.
    void offerRemoval(ActionTable::Line& line, const std::function<void(Character&)>& change) {
        if (editing()) {
            line.removed = [this, change] { session().edit(tr("remove arms"), change); };
            line.entries.push_back(link(tr("Remove"), line.removed));
        }
    }

    void fillAddMenu(QMenu& menu) {
        QMenu* firearms = menu.addMenu(tr("Firearms"));
        QMenu* melee = menu.addMenu(tr("Melee weapons"));
        for (const WeaponInfo& weapon : onOffer(rules().weapons)) {
            if (weapon.natural && !session().current()->creature) {
                continue;
            }
            addItem(weapon.yards ? *firearms : *melee, qt(weapon.name + ": " + damageText(weapon)),
                    [this, arm = Arm{ArmId::random(), weapon.id}] {
                        session().edit(tr("add a weapon"),
                                       [arm](Character& character) { character.arms.push_back(arm); });
                    });
        }
        for (const ArmourInfo& armour : onOffer(rules().armour)) {
            addItem(menu, qt(describe(armour, rules())), [this, id = armour.id] {
                session().edit(tr("add armour"),
                               [id](Character& character) { character.armour.push_back(id); });
            })->setEnabled(!contains(session().current()->armour, armour.id));
        }
    }

    DiceTray& tray_;
    bool building_;
    const QAction* editSheet_;
    ActionTable* table_ =
        new ActionTable(tr("Arms"), {tr("Weapon"), tr("Pool"), tr("Damage"), tr("Yards"), tr("Reload")},
                        {26, 9, 28, 17, 11, 9});
    QPushButton* add_;
};

} // namespace

QWidget* armsCard(PageContext pageContext, bool building) {
    return new ArmsCard(pageContext, building);
}

} // namespace hmr::ui
