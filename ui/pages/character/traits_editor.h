#pragma once

#include "ui/models/trait_models.h"
#include "ui/widgets/panel.h"

#include <QMenu>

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
    void removeProblem(ProblemRow key);
    void payProblem(ProblemRow key);
    void fillProblemMenu(QMenu& menu, ProblemRow key);

    AdvantagesModel* advantages_;
    ProblemsModel* problems_;
};

} // namespace hmr::ui
