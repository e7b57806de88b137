#include "ui/shell/clock_button.h"

#include "rules/campaign/combat_commands.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/parts.h"

#include <QString>
#include <QStringList>

#include <algorithm>

namespace hmr::ui {

ClockButton::ClockButton(Session& open)
    : Panel(open),
      button_(button({}, [this] { popUpAbove(button_, [this](QMenu& menu) { fillMenu(menu); }); })) {
    button_->setAccessibleName(tr("Clock"));
    button_->setToolTip(tr("Let time pass, rest, or begin the next game session"));
    button_->setFocusPolicy(Qt::TabFocus);
    setLayout(column({button_}));
}

void ClockButton::refresh() {
    const Clock& clock = session().campaign().clock;
    const QStringList parts = qt(textOf(clock.now)).split(", ");
    button_->setText(tr("%1\n%2 · Session %3").arg(parts.front(), parts.back()).arg(clock.session));
    button_->setAccessibleDescription(button_->text());
}

void ClockButton::fillMenu(QMenu& menu) {
    const auto item = [&](const QString& text, const Command& command) {
        addItem(menu, text, [this, command] { session().perform(command); });
    };
    addHeading(menu, tr("Time passes, and wounds bleed"));
    item(tr("A minute"), passMinutes(1));
    item(tr("Ten minutes"), passMinutes(10));
    item(tr("An hour"), passMinutes(Moment::hour));
    item(tr("A day on the march"), passMinutes(Moment::day));
    addItem(menu, tr("Some other time…"), [this] {
        if (const auto typed =
                askNumbers(this, tr("Time passes"),
                           {{tr("Days"), 0, 0, 3650}, {tr("Hours"), 0, 0, 99}, {tr("Minutes"), 0, 0, 999}})) {
            session().perform(
                passMinutes(typed->at(0) * Moment::day + typed->at(1) * Moment::hour + typed->at(2)));
        }
    });
    addHeading(menu, tr("Everyone rests"));
    item(tr("A day’s rest"), restDays(1));
    item(tr("A week’s rest: one Killing becomes Shock"),
         restDays(session().campaign().rules->combat.daysToMendKilling));
    menu.addSeparator();
    const Clock clock = session().campaign().clock;
    item(tr("Begin game session %1").arg(clock.session + 1),
         setClock({clock.now, std::min(clock.session + 1, mostPoints)}));
    addItem(menu, tr("Correct the date and time…"), [this] { correct(); });
}

void ClockButton::correct() {
    const Clock clock = session().campaign().clock;
    const auto typed = askText(this, tr("The date and time"), qt(isoText(clock.now)));
    if (!typed) {
        return;
    }
    if (const auto moment = parseMoment(utf8(*typed))) {
        session().perform(setClock({*moment, clock.session}));
    } else {
        emit session().noticed(
            tr("%1 is not a real day and time. Write one of 1700 to 2199 as 1809-05-12 10:00.").arg(*typed));
    }
}

} // namespace hmr::ui
