#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"

#include <QFrame>
#include <QLabel>
#include <QLayout>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::ui {

/// Edits the character's tradition, its details and his spells. The fields depend on the campaign's magic.
class MagicEditor : public CharacterPanel {
    Q_OBJECT

public:
    explicit MagicEditor(PageContext pageContext);

protected:
    void display(const Character& character) override;

private:
    void edit(const QString& label, const std::function<void(Magician&)>& change,
              std::string_view field = {});
    QWidget* line(const QString& name, const QString& hint, std::string Magician::* part);
    QLayout* traditionRows();
    void displayTradition(const Character& character);
    void giveUp(const Spell& spell);

    DiceTray& tray_;
    std::vector<Tradition> offered_;
    Choice* tradition_ = nullptr;
    Choice* spiritKind_ = nullptr;
    Choice* school_ = nullptr;
    QLabel* about_ = note();
    std::vector<std::pair<LiveLine*, std::string Magician::*>> lines_;
    std::map<Tradition, QWidget*> forms_;
    ActionTable* spells_ =
        new ActionTable(tr("Spells"), {tr("Spell"), tr("Dice"), tr("Cost")}, {52, 15, 8, 7, 9, 9});
    SpanLabel* effects_ = new SpanLabel;
    QFrame* spellsCard_ = nullptr;
};

} // namespace hmr::ui
