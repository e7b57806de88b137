#include "ui/pages/combat/next_card.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/wounds.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/overrides.h"
#include "rules/combat/to_dos.h"
#include "ui/pages/combat/gm_menus.h"
#include "ui/pages/combat/preview.h"
#include "ui/widgets/theme.h"

#include <QFont>
#include <QMenu>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace hmr::ui {

namespace {

QString stepText(const CombatView& view, const Step& step) {
    const Action& action = view.fighter(step.who).actions.at(step.action);
    const QString what = action.strikes() && step.target ? "› " + qt(view.nameOf(view.fighter(*step.target)))
                                                         : qt(describe(view, view.fighter(step.who), action));
    return QString(" %1 %2\n")
        .arg(qt(view.nameOf(view.fighter(step.who))), what.left(1).toLower() + what.mid(1));
}

} // namespace

NextCard::NextCard(PageContext pageContext, FightFocus& focus)
    : session_(pageContext.session), focus_(focus),
      enter_(new Chip(tr("Enter"), [this] { focus_.proceed(); })),
      change_(chipFor(pageContext.actions, Act::ChangeSet, tr("Change"))),
      skip_(chipFor(pageContext.actions, Act::SkipSet, tr("Skip"))) {
    title_->setFont(textFont(1.2, QFont::DemiBold));
    title_->setObjectName("nextTitle");
    figure_->setMinimumSize(px(120), px(150));
    figure_->setMaximumHeight(px(240));
    // At the top, the buttons stay under the mouse when the dice bar grows.
    top_ = row({row({enter_, change_, skip_, {}}, 4), caption_}, 4);
    parts_ = row({{column({top_, {scrolling(column({title_, lines_, {}}, 4)), 1}}, 3), 5},
                  {figure_, 2},
                  {column({thenCaption_, {scrolling(column({then_, {}})), 1}}, 3), 3}},
                 10);
    card(parts_, this);
    pageContext.actions.on(Act::ChangeSet, this, [this, pageContext] {
        if (change_->isVisible()) {
            popUpAbove(change_, [&](QMenu& menu) { GmMenus(pageContext, focus_, *this).nextSet(menu); });
        }
    });
    pageContext.actions.on(Act::SkipSet, this, [this] { focus_.run(tr("skip a set"), skipNext); });
    connect(figure_, &WoundFigure::marked, this, [this](int part, int shock, int killing) {
        if (marking_) {
            focus_.perform(
                markWound(*marking_, focus_.view()->bodyOf(*marking_).at(part).id, {shock, killing}));
        }
    });
}

void NextCard::setUpright(bool upright) {
    parts_->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    top_->setDirection(parts_->direction());
    parts_->setStretch(1, upright ? 3 : 2);
    parts_->setStretch(2, upright ? 2 : 3);
    setMinimumWidth(upright ? px(290) : 0);
    setMaximumWidth(upright ? px(290) : QWIDGETSIZE_MAX);
}

void NextCard::refresh() {
    const CombatView view = *focus_.view();
    const Fight& fight = view.fight;
    const bool resolving = fight.phase == Phase::Resolve && !fight.queue.empty();
    enter_->setVisible(fight.phase != Phase::Roll ||
                       std::ranges::none_of(fight.fighters, [&](const Fighter& each) {
                           return awaited(view, each) && rollNeed(view, each) == RollNeed::Required;
                       }));
    change_->setVisible(resolving);
    skip_->setVisible(resolving);
    if (resolving) {
        showNextSet(view);
    } else {
        showPhase(view);
    }

    std::vector<Span> then;
    if (fight.phase == Phase::Declare) {
        QStringList names;
        for (const Fighter* fighter : declaringOrder(view)) {
            names << qt(view.nameOf(*fighter));
        }
        then = {quiet(names.join(", "))};
    }
    for (std::size_t index = resolving ? 1 : 0; index < fight.queue.size(); ++index) {
        then.insert(then.end(),
                    {strong(qt(textOf(fight.queue[index].set))), plain(stepText(view, fight.queue[index]))});
    }
    for (const Step& guard : fight.guards) {
        then.push_back(quiet(qt(textOf(guard.set)) + stepText(view, guard).trimmed().prepend(' ') +
                             tr(", %1 to gobble with\n").arg(guard.set.width - guard.spent)));
    }
    thenCaption_->setText(fight.phase == Phase::Declare ? tr("Lowest Sense declares first")
                          : then.empty()                ? ""
                          : resolving                   ? tr("Then")
                                                        : tr("Sets so far"));
    then_->setSpans(then);
}

void NextCard::showFigure(const Roster& roster, std::optional<FighterId> who, bool live) {
    const Character* character = who ? roster.find(*who) : nullptr;
    figure_->setVisible(character != nullptr);
    marking_ = live && character != nullptr ? who : std::nullopt;
    if (character != nullptr) {
        figure_->setFigure(figureOf(*character, session_.rules()));
    }
}

void NextCard::showNextSet(const CombatView& view) {
    const Campaign& campaign = session_.campaign();
    const Step& next = view.fight.queue.front();
    caption_->setText(tr("Next to resolve"));
    enter_->display(tr("Apply"));
    const auto rehearsal = rehearse(campaign, proceedCommand(campaign), Dialogue(campaign.diceSeed));
    if (!rehearsal) {
        return title_->setText(qt(rehearsal.error().text()));
    }
    title_->setText(qt(plainText(wordsFor(rehearsal->events.front(), campaign.rules->phrases))));
    std::vector<Span> lines =
        linesFor({rehearsal->events.begin() + 1, rehearsal->events.end()}, campaign.rules->phrases);
    addNewRolls(lines, campaign, rehearsal->after);
    if (std::ranges::any_of(campaign.combat->toDos, [&](const ToDo& toDo) {
            return toDo.who == next.who && toDo.kind == ToDo::Kind::Collapse;
        })) {
        lines.push_back(strong(tr("\n%1 still owes a Collapse roll, which could stop this.")
                                   .arg(qt(view.nameOf(view.fighter(next.who))))));
    }
    lines_->setSpans(lines);
    showFigure(rehearsal->after.roster, next.target, false);
}

void NextCard::showPhase(const CombatView& view) {
    const Campaign& campaign = session_.campaign();
    const Fighter* fighter = focus_.selected();
    const Phase phase = view.fight.phase;
    caption_->setText(phase == Phase::Declare ? tr("Declare")
                      : phase == Phase::Roll  ? tr("Roll")
                                              : tr("The round is over"));
    enter_->display(phase == Phase::Declare ? tr("To the dice")
                    : phase == Phase::Roll  ? tr("Pass over optional rolls")
                                            : tr("Next round"));
    showFigure(view.roster, fighter == nullptr ? std::nullopt : std::optional(fighter->id), true);
    if (fighter == nullptr ||
        (view.foesOf(*fighter).empty() && phase == Phase::Declare && fighter->camp == Camp::Ours)) {
        const bool begun = view.fight.round > 1;
        title_->setText(begun ? tr("No enemy is standing in sight") : tr("Whom do they face?"));
        lines_->setSpans(
            {quiet(begun ? tr("End the fight from its menu above, to recover Shock and log a summary.")
                         : tr("Press %1 to add enemies: named men with wound boxes, or a mob.")
                               .arg(keyOf(Act::AddRow)))});
        return;
    }
    const Character* character = view.characterOf(*fighter);
    title_->setText(qt(view.nameOf(*fighter)) +
                    (character == nullptr ? "" : ": " + qt(describeCondition(*character, view.characters))));
    std::vector<Span> lines;
    if (phase == Phase::Resolve) {
        if (const auto rehearsal =
                rehearse(campaign, proceedCommand(campaign), Dialogue(campaign.diceSeed))) {
            lines = linesFor(rehearsal->events, campaign.rules->phrases);
            addNewRolls(lines, campaign, rehearsal->after);
        }
    } else {
        lines = {quiet(phase == Phase::Declare
                           ? tr("Declarations carry over, so change only what is new: pick a row with ↑ ↓ or "
                                "Alt and its key, then press one of the keys below.")
                           : tr("Type each player’s sets, in any order. To replace an enemy’s roll, pick his "
                                "row and type over it."))};
    }
    lines_->setSpans(lines);
}

} // namespace hmr::ui
