#pragma once

#include "ui/models/skills_model.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/panel.h"

#include <QMenu>
#include <QModelIndex>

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
    void choose(SkillsModel& model, const QModelIndex& index, Stat stat);
    void roll(Stat stat, const std::optional<SkillRef>& skill);
    void fillMenu(QMenu& menu, const SkillRef& skill);
    void nameSpeciality(Stat stat, const std::optional<SkillRef>& renaming);
    void drop(const SkillRef& skill);

    DiceTray& tray_;
    Mode mode_;
    std::vector<SkillsModel*> models_;
};

} // namespace hmr::ui
