#pragma once

#include "ui/models/reputation_models.h"
#include "ui/pages/page_context.h"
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
    void fillMenu(QMenu& menu, ReputationId id);

    DiceTray& tray_;
    StandingModel* model_ = new StandingModel;
};

} // namespace hmr::ui
