#pragma once

#include "ui/models/trait_models.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/panel.h"

#include <QMenu>
#include <QModelIndex>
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
    void choose(const QModelIndex& index);
    void remove(const ArmRow& key);
    void fillAddMenu(QMenu& menu);

    DiceTray& tray_;
    bool editing_;
    ArmsModel* model_ = new ArmsModel;
    QPushButton* add_;
};

} // namespace hmr::ui
