#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <QCheckBox>
#include <QLabel>
#include <QTabBar>

#include <optional>
#include <utility>

namespace hmr::ui {

/// The exact odds of every pool, against each Difficulty and against every other pool.
class OddsPage : public Panel {
    Q_OBJECT
public:
    explicit OddsPage(PageContext pageContext);

protected:
    void refresh() override;

private:
    RollPlan planAt(int dice, int column) const;

    DiceTray& tray_;
    ActionTable* chart_ = nullptr;
    QTabBar* kind_ = new QTabBar;
    QCheckBox* master_ = new QCheckBox(tr("One of them is a Master Die"));
    QLabel* about_;
    /// The settings that the chart was last computed for.
    std::optional<std::pair<int, bool>> shown_;
};

} // namespace hmr::ui
