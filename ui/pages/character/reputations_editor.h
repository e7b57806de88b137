#pragma once

#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <QWidget>

namespace hmr::ui {

/// Edits the wording and ratings of the character's Reputations of one kind.
class ReputationsEditor : public CharacterPanel {
    Q_OBJECT
public:
    ReputationsEditor(Session& open, ReputationKind kind);

protected:
    void display(const Character& character) override;

private:
    void add();
    QStringList partiesFor(CharacterId holder) const;
    ActionTable::Line lineOf(CharacterId who, const Reputation& reputation, const QStringList& parties);

    ReputationKind kind_;
    ActionTable* table_;
    BadgeLabel* allowance_;
};

/// Makes a page with an editor for each kind of Reputation, and a note on what Reputations are for.
QWidget* reputationsPage(Session& session);

} // namespace hmr::ui
