#pragma once

#include "rules/character/advancement.h"
#include "ui/models/keyed_model.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QLineEdit>

#include <functional>
#include <string>
#include <variant>

namespace hmr::ui {

/// Lists the advances that the character's XP can buy, beside his XP history.
class AdvancementTab : public CharacterPanel {
    Q_OBJECT

public:
    explicit AdvancementTab(Session& open);

protected:
    void display(const Character& character) override;

private:
    enum Column { Name, Cost, Buy, Free };

    using RowKey = std::variant<int, Advance>;

    void choose(const QModelIndex& index);

    KeyedModel<RowKey>* offers_ = new KeyedModel<RowKey>({tr("Advance"), tr("Cost"), "", ""});
    KeyedModel<decltype(XpEntry::id)>* table_ = new KeyedModel<decltype(XpEntry::id)>({tr("Entry")});
    QLineEdit* filter_ = new QLineEdit;
    QLabel* balance_ = heading({}, 1.55);
};

/// Asks for an amount and a reason, and awards the amount to the current character through `command`.
void askAward(Session& session, QWidget& parent, const QString& title, const QString& what,
              const std::function<Command(CharacterId, int, std::string)>& command);

} // namespace hmr::ui
