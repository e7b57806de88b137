#pragma once

#include "rules/campaign/agenda.h"
#include "ui/models/finder.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QPushButton>

#include <optional>

namespace hmr::ui {

/// The campaign at a glance: the party, what is due, what is being fought, and the date.
class Overview : public Panel {
    Q_OBJECT

public:
    explicit Overview(PageContext pageContext);

protected:
    void refresh() override;

private:
    void listParty();
    void listDue();
    void listEngagements();
    void attend(const AgendaItem& due);

    PageContext pageContext_;
    ActionTable* party_ = new ActionTable(
        tr("The party"), {tr("The party"), tr("Wounds"), tr("Reputations in danger"), tr("XP"), tr("Purse")},
        {19, 24, 36, 7, 14});
    ActionTable* due_ = new ActionTable(tr("Due"));
    ActionTable* engagements_ = new ActionTable(tr("Fights and skirmishes"));
    std::optional<Campaign> shown_;
    QPushButton* sitting_;
    QLabel* warnings_;
    QLabel* nothingDue_;
    QLabel* noFights_;
};

/// Makes a fight or skirmish the current one, and shows its page.
void takeUp(PageContext pageContext, FightId id);
void takeUp(PageContext pageContext, SkirmishId id);

} // namespace hmr::ui
