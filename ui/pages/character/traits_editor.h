#pragma once

#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <optional>

namespace hmr::ui {

/// Advantages to buy, and Problems to take.
class TraitsEditor : public CharacterPanel {
    Q_OBJECT
public:
    explicit TraitsEditor(Session& open);

protected:
    void display(const Character& character) override;

private:
    void addProblem(const std::optional<ProblemId>& kind);
    ActionTable::Line advantageLine(const Character& character, const AdvantageInfo& info);
    ActionTable::Line problemLine(const Character& character, const Problem& problem);

    ActionTable* advantages_ = new ActionTable(
        tr("Advantages"), {tr("Advantage"), tr("Points"), tr("What it does"), tr("Written in")},
        {26, 8, 43, 23});
    ActionTable* problems_ = new ActionTable(tr("Problems"), {tr("Problem")}, {76, 12, 12});
};

} // namespace hmr::ui
