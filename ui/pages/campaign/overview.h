#pragma once

#include "rules/campaign/agenda.h"
#include "ui/models/finder.h"
#include "ui/models/keyed_model.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QPushButton>

#include <optional>
#include <variant>
#include <vector>

namespace hmr::ui {

/// The campaign at a glance: the party, what is due, what is being fought, and the date.
class Overview : public Panel {
    Q_OBJECT

public:
    explicit Overview(PageContext pageContext);

protected:
    void refresh() override;

private:
    using Engagement = std::variant<FightId, SkirmishId>;

    void listParty();
    void listDue();
    void listEngagements();
    void attend(const AgendaItem& due, const QPoint& place);

    PageContext pageContext_;
    KeyedModel<CharacterId>* party_ = new KeyedModel<CharacterId>(
        {tr("The party"), tr("Wounds"), tr("Reputations in danger"), tr("XP"), tr("Purse")});
    KeyedModel<int>* due_ = new KeyedModel<int>({tr("Due")});
    KeyedModel<Engagement>* engagements_ = new KeyedModel<Engagement>({tr("Fight")});
    std::optional<Campaign> shown_;
    std::vector<AgendaItem> agenda_;
    QPushButton* sitting_;
    QLabel* warnings_;
    QLabel* nothingDue_;
    QLabel* noFights_;
};

/// Makes a fight or skirmish the current one, and shows its page.
void takeUp(PageContext pageContext, FightId id);
void takeUp(PageContext pageContext, SkirmishId id);

} // namespace hmr::ui
