#include "ui/pages/character/traits_editor.h"

#include "rules/campaign/sessions.h"
#include "rules/character/advantages.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/parts.h"

#include <QModelIndex>
#include <QPoint>
#include <QPushButton>

#include <vector>

namespace hmr::ui {

TraitsEditor::TraitsEditor(Session& open)
    : CharacterPanel(open), advantages_(new AdvantagesModel(open)), problems_(new ProblemsModel(open)) {
    auto* advantages = new CellView(advantages_, tr("Advantages"), {26, 8, 43, 23});
    advantages->showHeader();
    advantages->setScrolling();
    connect(advantages, &CellView::chosen, this, [this](const QModelIndex& index) {
        const QModelIndex rated = index.siblingAtColumn(0);
        advantages_->setData(rated, advantages_->cell(rated).pips.value_or(Pips{}).filled > 0 ? 0 : 1);
    });

    auto* problems = new CellView(problems_, tr("Problems"), {76, 12, 12});
    connect(problems, &CellView::deleteWanted, this,
            [this](const QModelIndex& index) { removeProblem(problems_->keyAt(index)); });
    connect(problems, &CellView::menuWanted, this, [this](const QModelIndex& index, const QPoint& place) {
        popUp(this, place, [&](QMenu& menu) { fillProblemMenu(menu, problems_->keyAt(index)); });
    });
    connect(problems, &CellView::chosen, this, [this](const QModelIndex& index) {
        if (index.column() == ProblemsModel::Pay && !problems_->cell(index).text.isEmpty()) {
            payProblem(problems_->keyAt(index));
        } else if (index.column() == ProblemsModel::Remove) {
            removeProblem(problems_->keyAt(index));
        }
    });
    QPushButton* add = menuButton(tr("Add a Problem"), [this](QMenu& menu) {
        for (const ProblemInfo& info : onOffer(rules().problems)) {
            addItem(menu, qt(info.name), [this, id = info.id] { addProblem(id); });
        }
        addItem(menu, tr("One of your own"), [this] { addProblem(std::nullopt); });
    });
    setLayout(
        column({{card(column({advantages})), 1},
                card(column(
                    {row({caption(tr("Problems")),
                          {note(tr("Optional. They give no points, but pay XP when they cause trouble.")), 1},
                          add}),
                     problems},
                    2))}));
}

void TraitsEditor::display(const Character& character) {
    advantages_->refresh(character);
    problems_->refresh(character);
}

void TraitsEditor::addProblem(const std::optional<ProblemId>& kind) {
    session().edit(tr("add a Problem"), [problem = Problem{.id = ProblemRow::random(), .kind = kind}](
                                            Character& character, const CharacterRules&) {
        character.problems.push_back(problem);
    });
}

void TraitsEditor::removeProblem(ProblemRow key) {
    session().edit(tr("remove a Problem"), [key](Character& character, const CharacterRules&) {
        std::erase_if(character.problems, [&](const Problem& p) { return p.id == key; });
    });
}

void TraitsEditor::payProblem(ProblemRow key) {
    session().perform(award({.claims = {{session().current()->id, key}}}));
}

void TraitsEditor::fillProblemMenu(QMenu& menu, ProblemRow key) {
    addItem(menu, tr("It caused real trouble: pay %1 XP").arg(rules().creation.problemXp),
            [this, key] { payProblem(key); });
    addItem(menu, tr("Remove"), [this, key] { removeProblem(key); });
}

} // namespace hmr::ui
