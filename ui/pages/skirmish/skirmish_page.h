#pragma once

#include "ui/models/skirmishers_model.h"
#include "ui/pages/page_context.h"
#include "ui/pages/skirmish/setup_view.h"
#include "ui/pages/skirmish/step_card.h"
#include "ui/pages/skirmish/tally_tiles.h"
#include "ui/pages/table_page.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/log_panel.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QFrame>

namespace hmr::ui {

/// Shows the current skirmish, in setup or in play. If there is none, it lists the waiting and finished ones.
class SkirmishPage : public TablePage {
    Q_OBJECT

public:
    SkirmishPage(PageContext pageContext, SkirmishFocus& focus);

protected:
    void refresh() override;

private:
    QWidget* buildWaiting();
    QWidget* buildPlay();
    void choose(const Click& click);
    void arrange(bool crowded);
    void listSkirmishes();
    void displayPlay(const SkirmishView& view);

    SkirmishFocus& focus_;
    KeyedModel<SkirmishId>* skirmishes_ = new KeyedModel<SkirmishId>({tr("Skirmish")});
    SkirmishersModel* men_ = new SkirmishersModel;
    KeyedModel<int>* summary_ = new KeyedModel<int>({tr("Rules"), tr("Win, draw, lose"), tr("Killed")});
    CellView* table_;
    TallyTiles* tiles_;
    StepCard* step_;
    ElidedLabel* title_ = new ElidedLabel;
    SpanLabel* terms_ = new SpanLabel(1);
    BadgeLabel* rules_ = new BadgeLabel;
    QBoxLayout* below_ = nullptr;
    QBoxLayout* across_ = nullptr;
    LogPanel* log_ = nullptr;
    QFrame* listCard_ = nullptr;
    QFrame* tableCard_ = nullptr;
    QFrame* summaryCard_ = nullptr;
    QWidget* waiting_;
    SetupView* setup_;
    QWidget* play_;
};

} // namespace hmr::ui
