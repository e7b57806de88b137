#pragma once

#include "rules/character/roll_setup.h"
#include "ui/pages/dice/roller_menus.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"

#include <QMenu>
#include <QWidget>

#include <map>
#include <vector>

namespace hmr::ui {

/// The row of chips that shows and edits the planned roll.
class PlanChips : public QWidget {
    Q_OBJECT
public:
    explicit PlanChips(PageContext pageContext);
    void display(const RollSetup& setup);

private:
    void addMenuChip(Act act, void (RollerMenus::*fill)(QMenu&) const);
    void displayBonuses();

    PageContext pageContext_;
    RollerMenus menus_;
    RollerMenus inHand_;
    std::map<Act, Chip*> chips_;
    std::vector<Chip*> bonusChips_;
    std::vector<BonusOffer> offers_;
};

} // namespace hmr::ui
