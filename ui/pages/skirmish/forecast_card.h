#pragma once

#include "ui/models/forecast_model.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>

#include <vector>

namespace hmr::ui {

/// What a skirmish is likely to do to the party: its outcomes at each Difficulty, and each man's fate.
class ForecastCard : public QFrame {
    Q_OBJECT

public:
    ForecastCard(PageContext pageContext, const ForecastModel& forecastModel);

    void refresh();

private:
    /// Rebuilds the tables, which have a pair of columns for each column of the `ForecastModel`.
    void rebuild(const QStringList& names);
    void showOutcomes(const SkirmishView& view);
    void showFates(const SkirmishView& view);

    PageContext pageContext_;
    const ForecastModel& forecastModel_;
    QLabel* caption_ = caption({});
    QStringList names_;
    QBoxLayout* tables_ = column({}, 6);
    ActionTable* outcomes_ = nullptr;
    ActionTable* fates_ = nullptr;
};

/// Returns two cells: a bar of the outcomes, and the share of men killed.
std::vector<ActionCell> forecastCells(const ForecastSummary& summary);

} // namespace hmr::ui
