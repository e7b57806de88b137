#include "ui/pages/character/reputations_editor.h"

#include "rules/character/creation.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/parts.h"

#include <QString>

#include <vector>

namespace hmr::ui {

ReputationsEditor::ReputationsEditor(Session& open, ReputationKind kind)
    : CharacterPanel(open), kind_(kind), model_(new ReputationsModel(open, kind)),
      view_(new CellView(model_, tr("%1 Reputations").arg(qt(nameOf(kind))), {34, 38, 18, 10})),
      allowance_(new BadgeLabel) {
    view_->showHeader();
    connect(view_, &CellView::deleteWanted, this, &ReputationsEditor::remove);
    connect(view_, &CellView::chosen, this, [this](const QModelIndex& index) {
        if (index.column() == ReputationsModel::Remove) {
            remove(index);
        }
    });
    const bool personal = kind == ReputationKind::Personal;
    card(column({row({heading(qt(nameOf(kind)), 1.55),
                      allowance_,
                      {},
                      button(personal ? tr("Add a person") : tr("Add a group"), [this] { add(); })}),
                 note(personal ? tr("With one person, friend or foe. None can be higher than Charm.")
                               : tr("With a group: a regiment, its rank and file, a family. None can be "
                                    "higher than Command.")),
                 view_},
                4),
         this);
}

void ReputationsEditor::display(const Character& character) {
    model_->refresh(character);
    const int free = character.stat(capStat(kind_));
    const int placed = reputationDice(character, kind_);
    const QString text = placed > free ? tr("%1 free dice, and %2 bought").arg(free).arg(placed - free)
                                       : tr("%1 of %2 free dice placed").arg(placed).arg(free);
    allowance_->setBadge(
        {character.stage == Stage::InPlay ? "" : text, placed < free ? Tone::Warning : Tone::Good});
}

void ReputationsEditor::add() {
    const auto id = ReputationId::random();
    if (!session().edit(tr("add a Reputation"),
                        [id, kind = kind_](Character& character, const CharacterRules&) {
                            character.reputations.push_back(newReputation(character, id, kind));
                        })) {
        return;
    }
    view_->setCurrentIndex(model_->indexOf(id));
    view_->edit(model_->indexOf(id));
}

void ReputationsEditor::remove(const QModelIndex& index) {
    session().edit(tr("remove a Reputation"),
                   [id = model_->keyAt(index)](Character& character, const CharacterRules&) {
                       std::erase_if(character.reputations, [&](const Reputation& r) { return r.id == id; });
                   });
}

QWidget* reputationsPage(Session& session) {
    return scrolling(column(
        {new ReputationsEditor(session, ReputationKind::Personal),
         new ReputationsEditor(session, ReputationKind::Institutional),
         note(ReputationsEditor::tr("In play you can stake a Reputation’s dice on a roll that matters to it. "
                                    "If the roll fails they are damaged until you repair them, and a "
                                    "Reputation with every die damaged is in crisis and can be lost.")),
         {}}));
}

} // namespace hmr::ui
