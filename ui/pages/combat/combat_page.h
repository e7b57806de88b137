#pragma once

#include "ui/models/fighters_model.h"
#include "ui/pages/combat/next_card.h"
#include "ui/pages/table_page.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/log_panel.h"

#include <QFrame>
#include <QGridLayout>
#include <QHideEvent>
#include <QModelIndex>
#include <QPoint>
#include <QShowEvent>
#include <QWidget>

#include <optional>

namespace hmr::ui {

/// Shows the current fight or, if there is none, the list of waiting fights.
class CombatPage : public TablePage {
    Q_OBJECT
public:
    CombatPage(PageContext pageContext, FightFocus& focus);

protected:
    void refresh() override;

private:
    QWidget* buildWaiting();
    QWidget* buildFight();
    void choose(const Click& click);
    void arrange(bool crowded);

    FightFocus& focus_;
    KeyedModel<FightId>* fights_ = new KeyedModel<FightId>({tr("Fight")});
    FightersModel* fighters_ = new FightersModel;
    CellView* table_;
    NextCard* next_;
    LogPanel* log_;
    ElidedLabel* name_ = new ElidedLabel;
    SpanLabel* phase_ = new SpanLabel(1);
    BadgeLabel* rules_ = new BadgeLabel;
    QGridLayout* grid_ = new QGridLayout;
    QFrame* tableCard_ = nullptr;
    QWidget* waiting_;
    QWidget* fight_;
    std::optional<bool> crowded_;
};

} // namespace hmr::ui
