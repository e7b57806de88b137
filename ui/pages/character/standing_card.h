#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <QMenu>

namespace hmr::ui {

/// The character's Reputations in play. Choosing one offers to stake, repair or harm it.
class StandingCard : public CharacterPanel {
    Q_OBJECT
public:
    explicit StandingCard(PageContext pageContext);

protected:
    void display(const Character& character) override;

private:
    Cell cellFor(const Character& character, const Reputation& reputation) const;
    void fillMenu(QMenu& menu, ReputationId id);

    PageContext pageContext_;
    ActionTable* table_ = new ActionTable(tr("Reputations"));
};

} // namespace hmr::ui
