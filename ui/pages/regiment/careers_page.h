#pragma once

#include "rules/campaign/army_commands.h"
#include "ui/pages/board.h"

#include <functional>
#include <utility>

namespace hmr::ui {

/// A tab of the Careers page.
class CareerBoard : public Board {
public:
    using Board::Board;

protected:
    using Rule = std::function<void(const CareerDraft&)>;

    ArmyView view() const { return armyOf(campaign()); }

    const RegimentRules& tables() const { return campaign().rules->regiment; }

    void order(const QString& label, Rule rule) const { start(inCareers(utf8(label), std::move(rule))); }

    /// The same, for later.
    std::function<void()> ordering(const QString& label, const Rule& rule) const {
        return [this, label, rule] { order(label, rule); };
    }
};

class CareersPage : public GamePage {
    Q_OBJECT

public:
    enum Tab { Career, ArmyList, SummerCampaign, Prisoners };

    explicit CareersPage(Desk desk);
};

QWidget* careerTab(Desk desk, const std::function<void()>& showArmyList);
QWidget* armyListTab(Desk desk);
QWidget* summerTab(Desk desk);
QWidget* captivityTab(Desk desk);

} // namespace hmr::ui
