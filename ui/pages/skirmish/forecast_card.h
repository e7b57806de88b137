#pragma once

#include "ui/models/cell.h"
#include "ui/models/forecast_model.h"
#include "ui/models/skirmish_focus.h"
#include "ui/widgets/cell_view.h"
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
    ForecastCard(SkirmishFocus& focus, const ForecastModel& forecastModel);

    void refresh();

signals:
    void manChosen(CharacterId who, const QPoint& place);

private:
    /// Rebuilds the tables, which have a pair of columns for each column of the `ForecastModel`.
    void rebuild(const QStringList& names);
    void showOutcomes(const SkirmishView& view);
    void showFates(const SkirmishView& view);

    SkirmishFocus& focus_;
    const ForecastModel& forecastModel_;
    QLabel* caption_ = caption({});
    QStringList names_;
    QBoxLayout* tables_ = column({}, 6);
    KeyedModel<int>* outcomes_ = nullptr;
    KeyedModel<CharacterId>* fates_ = nullptr;
    CellView* outcomesView_ = nullptr;
    CellView* fatesView_ = nullptr;
};

/// Returns two cells: a bar of the outcomes, and the share of men killed.
std::vector<Cell> forecastCells(const ForecastSummary& summary);

} // namespace hmr::ui
