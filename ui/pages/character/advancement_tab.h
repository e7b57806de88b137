#pragma once

#include "rules/character/advancement.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QLineEdit>

#include <functional>
#include <string>

namespace hmr::ui {

/// Lists the advances that the character's XP can buy, beside his XP history.
class AdvancementTab : public CharacterPanel {
    Q_OBJECT

public:
    explicit AdvancementTab(Session& open);

protected:
    void display(const Character& character) override;

private:
    ActionTable::Line offerLine(CharacterId who, const Offer& offer, int xp);
    void buy(CharacterId who, const Offer& offer, int xp);

    ActionTable* offers_ = new ActionTable(tr("Advances"), {tr("Advance"), tr("Cost")}, {60, 15, 11, 14});
    ActionTable* ledger_ = new ActionTable(tr("Ledger"));
    QLineEdit* filter_ = new QLineEdit;
    QLabel* balance_ = heading({}, 1.55);
};

/// Asks for an amount and a reason, and awards the amount to the current character through `command`.
void askAward(Session& session, QWidget& parent, const QString& title, const QString& what,
              const std::function<Command(CharacterId, int, std::string)>& command);

} // namespace hmr::ui
