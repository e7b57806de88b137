#pragma once

#include "rules/character/roll_setup.h"
#include "ui/pages/dice/roller_menus.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"

#include <QMenu>
#include <QWidget>

#include <map>

namespace hmr::ui {

/// The row of chips that shows and edits the planned roll.
class PlanChips : public QWidget {
    Q_OBJECT
public:
    explicit PlanChips(PageContext pageContext);
    void display(const RollSetup& setup);

private:
    /// This many Advantages are a click away, and the key's menu has them all.
    static constexpr int mostBonusChips = 4;

    void displayBonuses();

    PageContext pageContext_;
    RollerMenus nextMan_;
    std::map<Act, Chip*> chips_;
    ChipList* bonusChips_ = nullptr;
};

} // namespace hmr::ui
