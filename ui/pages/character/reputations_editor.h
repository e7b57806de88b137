#pragma once

#include "ui/models/reputation_models.h"
#include "ui/widgets/panel.h"

#include <QModelIndex>
#include <QWidget>

namespace hmr::ui {

class CellView;
class BadgeLabel;

/// Edits the wording and ratings of the character's Reputations of one kind.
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

/// Makes a page with an editor for each kind of Reputation, and a note on what Reputations are for.
QWidget* reputationsPage(Session& session);

} // namespace hmr::ui
