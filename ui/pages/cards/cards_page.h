#pragma once

#include "rules/gambling/play.h"
#include "ui/models/cards_focus.h"
#include "ui/models/gamblers_model.h"
#include "ui/pages/page_context.h"
#include "ui/pages/table_page.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/parts.h"

#include <QFrame>
#include <QLabel>

namespace hmr::ui {

/// The card table: who is playing, for what, and where the pot goes.
class CardsPage : public TablePage {
    Q_OBJECT

public:
    CardsPage(PageContext pageContext, CardsFocus& focus);

protected:
    void refresh() override;

private:
    QWidget* buildEmpty();
    QWidget* buildTable();
    void choose(const Click& click);
    void displayPot(const CardView& view);

    CardsFocus& focus_;
    GamblersModel* seats_ = new GamblersModel;
    CellView* table_;
    SpanLabel* night_ = new SpanLabel(1);
    BadgeLabel* rules_ = new BadgeLabel;
    Chip* stake_;
    Chip* share_;
    QLabel* potCaption_ = caption({});
    SpanLabel* pot_ = new SpanLabel;
    QFrame* tableCard_ = nullptr;
    QWidget* empty_;
    QWidget* playing_;
};

} // namespace hmr::ui
