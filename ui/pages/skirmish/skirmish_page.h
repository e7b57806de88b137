#pragma once

#include "rules/commands/skirmishes.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/action_cell.h"

#include <QWidget>

#include <vector>

namespace hmr::ui {

/// Makes the page that shows the current skirmish or, if there is none, the others.
QWidget* skirmishPage(PageContext pageContext);

/// A skirmish before its first round: its terms, and their forecast. Its focus goes to the objective.
QWidget* setupView(PageContext pageContext);

/// Edits a skirmish's terms, but not who takes part. Each change takes effect at once.
QWidget* termsForm(PageContext pageContext);

/// The commander's round, his two tallies, and the finale as it stands.
QWidget* tallyTiles(PageContext pageContext);

/// Returns a man's row in a skirmish that has begun.
std::vector<Cell> skirmisherCells(const SkirmishView& view, const Skirmisher& man);

/// Returns two cells: a bar of the outcomes, and the share of men killed.
std::vector<ActionCell> forecastCells(const ForecastSummary& forecasts);

} // namespace hmr::ui
