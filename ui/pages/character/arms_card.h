#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <QMenu>
#include <QPushButton>

namespace hmr::ui {

/// The character's weapons and armour. Choosing a weapon loads its pool into the dice bar.
class ArmsCard : public CharacterPanel {
    Q_OBJECT
public:
    ArmsCard(PageContext pageContext, bool editing);
    void setEditing(bool editing);

protected:
    void display(const Character& character) override;

private:
    ActionTable::Line weaponLine(const Character& character, const Arm& arm);
    /// While the sheet is being edited, lets the line's last cell and the Delete key make this change.
    void offerRemoval(ActionTable::Line& line, const CharacterEdit& change);
    void fillAddMenu(QMenu& menu);

    DiceTray& tray_;
    bool editing_;
    ActionTable* table_ =
        new ActionTable(tr("Arms"), {tr("Weapon"), tr("Pool"), tr("Damage"), tr("Yards"), tr("Reload")},
                        {26, 9, 28, 17, 11, 9});
    QPushButton* add_;
};

} // namespace hmr::ui
