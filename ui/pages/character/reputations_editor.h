#pragma once

#include "ui/models/reputation_models.h"
#include "ui/widgets/panel.h"

#include <QModelIndex>
#include <QWidget>

namespace hmr::ui {

class CellView;
class BadgeLabel;

/// Words and rates his Reputations of one kind.
class ReputationsEditor : public CharacterPanel {
    Q_OBJECT
public:
    ReputationsEditor(Session& open, ReputationKind kind);

protected:
    void display(const Character& character) override;

private:
    void add();
    void remove(const QModelIndex& index);

    ReputationKind kind_;
    ReputationsModel* model_;
    CellView* view_;
    BadgeLabel* allowance_;
};

/// Both kinds, with a word on what Reputations are for.
QWidget* reputationsPage(Session& session);

} // namespace hmr::ui
