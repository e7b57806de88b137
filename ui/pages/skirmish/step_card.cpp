#include "ui/pages/skirmish/step_card.h"

#include "rules/campaign/combat_commands.h"
#include "rules/skirmish/finale.h"
#include "ui/pages/combat/preview.h"
#include "ui/widgets/theme.h"

#include <vector>

namespace hmr::ui {

StepCard::StepCard(PageContext pageContext, SkirmishFocus& focus)
    : session_(pageContext.session), focus_(focus),
      enter_(new Chip(tr("Enter"), [this] { focus_.proceed(); })),
      overrule_(chipFor(pageContext.actions, Act::Overrule, tr("Rule otherwise"))) {
    lines_->setObjectName("step");
    figure_->setMinimumSize(px(120), px(60));
    figure_->setMaximumHeight(px(220));
    parts_ = row(
        {{column({caption_, {scrolling(column({lines_, {}})), 1}, row({enter_, overrule_, {}}, 4)}, 3), 5},
         {figure_, 2}});
    card(parts_, this);
    connect(figure_, &WoundFigure::marked, this, [this](int part, int shock, int killing) {
        if (marking_) {
            focus_.perform(markWound(
                *marking_, bodyOf(session_.campaign().roster.at(*marking_), session_.rules()).at(part).id,
                {shock, killing}));
        }
    });
}

void StepCard::setUpright(bool upright) {
    parts_->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    setMinimumWidth(upright ? px(290) : 0);
    setMaximumWidth(upright ? px(290) : QWIDGETSIZE_MAX);
}

void StepCard::refresh() {
    const SkirmishView view = *focus_.view();
    const Skirmisher* next = nextUp(view);
    const bool wound = next != nullptr && awaitsWound(*next);
    enter_->setVisible(next == nullptr || wound);
    overrule_->setVisible(wound && next == focus_.selected());
    marking_.reset();
    if (next == nullptr || wound) {
        showStep(view, next);
    } else {
        showMan(view, *focus_.selected());
    }
}

void StepCard::showStep(const SkirmishView& view, const Skirmisher* wounded) {
    const Campaign& campaign = session_.campaign();
    const auto ending = view.skirmish.ending;
    const bool last = view.skirmish.round >= view.difficulty();
    caption_->setText(wounded != nullptr ? tr("%1 is hit").arg(qt(view.nameOf(wounded->id)))
                      : ending           ? qt(nameOf(*ending))
                                         : tr("When you end the round"));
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
    if (ending) {
        lines.insert(lines.begin(), strong(qt(reasonFor(view, *ending)) + "\n"));
    }
    addNewRolls(lines, campaign, rehearsal->after);
    if (wounded == nullptr && !campaign.combat->toDos.empty()) {
        lines.push_back(strong(
            tr("\nA roll is still owed. %1 settles it; if you go on, it waits.").arg(keyOf(Act::ToDo))));
    }
    lines_->setSpans(lines);
    if (wounded != nullptr) {
        figure_->setFigure(figureOf(rehearsal->after.roster.at(wounded->id), view.characters));
    }
}

void StepCard::showMan(const SkirmishView& view, const Skirmisher& man) {
    const Character& character = view.roster.at(man.id);
    caption_->setText(qt(view.nameOf(man.id)));
    const bool finale = view.skirmish.stage > Skirmish::Stage::Rounds;
    QString condition = qt(describeCondition(character, view.characters));
    condition.front() = condition.front().toUpper();
    lines_->setSpans(
        {plain(condition + ".\n"),
         quiet(finale ? tr("The commander’s last roll decides it. A set that meets the Difficulty wins, and "
                           "a lower one is a stalemate.") +
                            (view.rules.opposedFinale
                                 ? tr(" By the house rule, it must also be higher than the enemy’s.")
                                 : "")
                      : tr("Type each man’s sets, and the app rolls for his enemy. To take another first, or "
                           "to change what he does, pick his row with ↑ ↓ or Alt and its key."))});
    marking_ = man.id;
    figure_->show();
    figure_->setFigure(figureOf(character, view.characters));
}

} // namespace hmr::ui
