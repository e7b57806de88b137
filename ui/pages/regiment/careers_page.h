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

    /// Returns a callback that calls `order`.
    std::function<void()> ordering(const QString& label, const Rule& rule) const {
        return [this, label, rule] { order(label, rule); };
    }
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
