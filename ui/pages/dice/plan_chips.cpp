#include "ui/pages/dice/plan_chips.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/skills.h"
#include "ui/models/text.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QString>
#include <fmt/format.h>

namespace hmr::ui {

PlanChips::PlanChips(PageContext pageContext)
    : pageContext_(pageContext), nextMan_(pageContext.session, pageContext.tray, RollerMenus::Whose::Next) {
    setLayout(new FlowLayout(4));
    const auto add = [this](Act act, const RollerMenus& menus, void (RollerMenus::*fill)(QMenu&) const) {
        chips_[act] = menuChip(pageContext_.actions, act, {}, std::bind_front(fill, menus));
        layout()->addWidget(chips_[act]);
    };
    const RollerMenus own(pageContext.session, pageContext.tray, RollerMenus::Whose::Own);
    add(Act::Who, own, &RollerMenus::who);
    add(Act::Stat, own, &RollerMenus::stat);
    add(Act::Skill, own, &RollerMenus::skill);
    add(Act::Difficulty, own, &RollerMenus::difficulty);
    add(Act::Modifier, own, &RollerMenus::modifier);
    add(Act::Oppose, own, &RollerMenus::opposition);
    add(Act::More, own, &RollerMenus::more);
    add(Act::Stake, nextMan_, &RollerMenus::reputations);
    add(Act::Advantages, nextMan_, &RollerMenus::advantages);
    bonusChips_ = new ChipList(layout(), {}, mostBonusChips);
}

void PlanChips::display(const RollSetup& setup) {
    const RollPlan plan = pageContext_.tray.plan();
    const Roller roller = pageContext_.tray.currentPlan().roller;
    const bool bare = !roller.who && !plan.wholeParty;
    const auto set = [&](Act act, const QString& text, bool marked = false, bool shown = true) {
        chips_.at(act)->display(text, marked);
        chips_.at(act)->setVisible(shown);
    };
    set(Act::Who,
        plan.wholeParty ? tr("The whole party")
        : bare          ? tr("Dice only")
                        : qt(setup.side.prompt.name),
        false,
        pageContext_.tray.currentAttempt()->move.purpose.empty() ||
            pageContext_.tray.currentAttempt()->move.anyRoller);
    set(Act::Stat, bare ? countText(roller.dice, tr("die"), tr("dice")) : qt(nameOf(roller.stat)), false,
        !roller.spell || roller.skill);
    set(Act::Skill,
        roller.skill   ? qt(nameOf(*roller.skill, pageContext_.session.rules()))
        : roller.spell ? tr("A spell’s own dice")
                       : tr("No skill"),
        false, !bare);
    const bool hard = setup.check.difficulty > 1;
    set(Act::Difficulty, hard ? tr("Difficulty %1").arg(setup.check.difficulty) : tr("Difficulty"), hard);
    set(Act::Modifier, roller.modifier == 0 ? tr("Modifier") : qt(withSign(roller.modifier)) + "d",
        roller.modifier != 0);
    const QString against =
        setup.rival ? (plan.repair ? tr("Sabotage by %1") : tr("Against %1"))
                          .arg(plan.rival && plan.rival->who ? qt(setup.rival->prompt.name)
                                                             : qt(textOf(setup.rival->prompt.pool)))
        : plan.repair ? tr("Sabotage")
                      : tr("Opposed");
    set(Act::Oppose, against, setup.rival.has_value(), !plan.wholeParty);
    set(Act::More, plan.secret ? tr("Secret") : tr("More"),
        plan.secret || roller.calledFace || roller.aimRounds > 0 || !roller.alsoDoing.empty() ||
            roller.master || roller.expert);
    QString stake = roller.hindrance ? (roller.hindrance->disavowed ? tr("Disavowing") : tr("Hindered"))
                                     : tr("Stake a Reputation");
    if (roller.stake && roller.who) {
        stake = QString("+%2d %1").arg(
            qt(titleOf(byId(pageContext_.session.campaign().roster.at(*roller.who).reputations,
                            roller.stake->reputation))),
            QString::number(roller.stake->dice));
    }
    set(Act::Stake, stake, roller.stake || roller.hindrance, roller.who.has_value());
    displayBonuses();
}

void PlanChips::displayBonuses() {
    const Roller roller = pageContext_.tray.currentPlan().roller;
    std::vector<ChipList::Entry> offers;
    for (const BonusOffer& offer :
         bonusesFor(pageContext_.session.campaign().roster, roller, pageContext_.session.rules())) {
        offers.push_back(
            {qt(fmt::format("{} {}d", offer.name, withSign(offer.dice))), contains(roller.bonuses, offer.ref),
             [this, ref = offer.ref] { nextMan_.toggle(ref); }, asTip(tr("When %1").arg(qt(offer.when)))});
    }
    chips_.at(Act::Advantages)
        ->display(countOf(offers) > mostBonusChips ? tr("All %1:").arg(offers.size()) : tr("Advantages:"));
    chips_.at(Act::Advantages)->setVisible(!offers.empty());
    bonusChips_->display(std::move(offers));
}

} // namespace hmr::ui
