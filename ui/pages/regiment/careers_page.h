#pragma once

#include "rules/commands/careers.h"
#include "ui/pages/game_page.h"

#include <functional>

namespace hmr::ui {

/// A tab of the Careers page.
class CareerBoard : public Board {
public:
    using Board::Board;

protected:
    ArmyView view() const { return armyOf(campaign()); }

    const RegimentRules& tables() const { return campaign().rules->regiment; }
};

class CareersPage : public GamePage {
    Q_OBJECT

public:
    enum Tab { Career, ArmyList, SummerCampaign, Prisoners };

    explicit CareersPage(PageContext pageContext);
};

QWidget* careerTab(PageContext pageContext, const std::function<void()>& showArmyList);
QWidget* armyListTab(PageContext pageContext);
QWidget* summerTab(PageContext pageContext);
QWidget* captivityTab(PageContext pageContext);

} // namespace hmr::ui
