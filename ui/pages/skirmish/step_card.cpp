#include "ui/pages/skirmish/step_card.h"

#include "rules/campaign/combat_commands.h"
#include "ui/pages/combat/preview.h"
#include "ui/widgets/theme.h"

#include <vector>

namespace hmr::ui {

StepCard::StepCard(Desk desk, SkirmishFocus& focus)
    : session_(desk.session), focus_(focus), enter_(new Chip(tr("Enter"), [this] { focus_.proceed(); })),
      overrule_(chipFor(desk.actions, Act::Overrule, tr("Rule otherwise"))) {
    lines_->setObjectName("step");
    figure_->setMinimumSize(px(96), px(110));
    figure_->setMaximumSize(px(170), px(220));
    card(row({{column({caption_, {scrolling(column({lines_, {}})), 1}, row({enter_, overrule_, {}}, 4)}, 3),
               5},
              {figure_, 2}}),
         this);
    connect(figure_, &WoundFigure::marked, this, [this](int part, int shock, int killing) {
        if (marking_) {
            focus_.perform(markWound(*marking_, session_.rules().body.at(part).id, {shock, killing}));
        }
    });
}

void StepCard::refresh() {
    const SkirmishScene scene = *focus_.scene();
    const Skirmisher* next = nextUp(scene);
    const bool wound = next != nullptr && awaitsWound(*next);
    enter_->setVisible(next == nullptr || wound);
    overrule_->setVisible(wound && next == focus_.selected());
    marking_.reset();
    if (next == nullptr || wound) {
        showStep(scene, next);
    } else {
        showMan(scene, *focus_.selected());
    }
}

void StepCard::showStep(const SkirmishScene& scene, const Skirmisher* wounded) {
    const Campaign& campaign = session_.campaign();
    const auto ending = scene.skirmish.ending;
    const bool last = scene.skirmish.round >= scene.difficulty();
    caption_->setText(wounded != nullptr ? tr("%1 is hit").arg(qt(scene.nameOf(wounded->id)))
                      : ending           ? qt(nameOf(*ending))
                                         : tr("The round is over"));
    enter_->display(wounded != nullptr ? tr("Apply")
                    : ending           ? tr("End the skirmish")
                    : last             ? tr("To the finale")
                                       : tr("Next round"));
    figure_->setVisible(wounded != nullptr);
    const auto rehearsal = rehearse(campaign, proceedInSkirmish(campaign), Dialogue(campaign.diceSeed));
    if (!rehearsal) {
        return lines_->setSpans({plain(qt(rehearsal.error().text()))});
    }
    std::vector<Span> lines = linesFor(rehearsal->events, campaign.rules->phrases);
    addNewRolls(lines, campaign, rehearsal->after);
    if (wounded == nullptr && !campaign.combat->toDos.empty()) {
        lines.push_back(
            strong(tr("\nRolls are still owed: press %1 to settle them first.").arg(keyOf(Act::ToDo))));
    }
    lines_->setSpans(lines);
    if (wounded != nullptr) {
        figure_->setFigure(figureOf(rehearsal->after.roster.at(wounded->id), scene.characters));
    }
}

void StepCard::showMan(const SkirmishScene& scene, const Skirmisher& man) {
    const Character& character = scene.roster.at(man.id);
    caption_->setText(qt(scene.nameOf(man.id)));
    const bool finale = scene.skirmish.stage > Skirmish::Stage::Rounds;
    QString condition = qt(describeCondition(character, scene.characters));
    condition.front() = condition.front().toUpper();
    lines_->setSpans(
        {plain(condition + ".\n"),
         quiet(finale ? tr("The commander’s last roll decides it. A set that meets the Difficulty wins, and "
                           "a lower one is a stalemate.")
                      : tr("Type each man’s sets, and the app rolls for his enemy. To take another first, or "
                           "to change what he does, pick his row with ↑ ↓ or Alt and its key."))});
    marking_ = man.id;
    figure_->show();
    figure_->setFigure(figureOf(character, scene.characters));
}

} // namespace hmr::ui
