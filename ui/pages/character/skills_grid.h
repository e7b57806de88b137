#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <QMenu>

#include <functional>
#include <optional>
#include <vector>

namespace hmr::ui {

/// The six stats with their skills. Choosing a skill loads the dice bar.
class SkillsGrid : public CharacterPanel {
    Q_OBJECT
public:
    /// While building there is nothing to roll for yet, so choosing a skill raises it instead.
    enum class Mode { Playing, Editing, Building };

    SkillsGrid(PageContext pageContext, Mode mode);
    void setMode(Mode mode);

protected:
    void display(const Character& character) override;

private:
    Lines linesFor(const Character& character, Stat stat);
    ActionTable::Line skillLine(const Character& character, Stat stat, const SkillRef& skill);
    /// Makes the line of a stat or a skill, whose rating `set` changes unless the sheet is in play.
    ActionTable::Line ratedLine(Cell cell, Stat stat, const std::optional<SkillRef>& skill,
                                const std::function<void(int)>& set);
    void roll(Stat stat, const std::optional<SkillRef>& skill);
    void fillMenu(QMenu& menu, const SkillRef& skill);
    void nameSpeciality(Stat stat, const std::optional<SkillRef>& renaming);
    void drop(const SkillRef& skill);

    DiceTray& tray_;
    Mode mode_;
    std::vector<ActionTable*> tables_;
};

} // namespace hmr::ui
