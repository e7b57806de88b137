#include "ui/shell/clock_button.h"

#include "core/typed_date.h"
#include "ui/pages/campaign/time_dialog.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QMenu>
#include <QPushButton>
#include <QString>
#include <QStringList>

namespace hmr::ui {

namespace {

class ClockButton : public Panel {
public:
    explicit ClockButton(PageContext pageContext)
        : Panel(pageContext.session), actions_(pageContext.actions),
          button_(button({}, [this] { popUpAbove(button_, [this](QMenu& menu) { fillMenu(menu); }); })) {
        button_->setAccessibleName(tr("Clock"));
        button_->setToolTip(tr("Let time pass, rest, or start or end the game session"));
        button_->setFocusPolicy(Qt::TabFocus);
        setLayout(column({button_}));
    }

protected:
    void refresh() override {
        const Clock& clock = session().campaign().clock;
        const QStringList parts = qt(textOf(clock.now)).split(", ");
        button_->setText(QString("%1\n%2 · %3")
                             .arg(parts.front(), parts.back(),
                                  clock.sitting == Clock::Sitting::Open ? tr("Session %1").arg(clock.session)
                                                                        : tr("No session")));
        button_->setAccessibleDescription(button_->text());
    }

private:
    void fillMenu(QMenu& menu) {
        const auto item = [&](const QString& text, const Interval& interval) {
            addItem(menu, text, [this, interval] { letPass(session(), interval); });
        };
        addHeading(menu, tr("Time passes, and the players roll for bleeding"));
        item(tr("A minute"), {1});
        item(tr("Ten minutes"), {10});
        item(tr("An hour"), {Moment::hour});
        addHeading(menu, tr("Days pass, and the app rolls"));
        item(tr("A day on the march"), {Moment::day, false, true});
        item(tr("A day’s rest"), {Moment::day, true, true});
        item(tr("A week’s rest"),
             {session().campaign().rules->combat.daysToMendKilling * Moment::day, true, true});
        menu.addSeparator();
        menu.addAction(actions_[Act::PassTime]);
        menu.addAction(actions_[Act::Sitting]);
        addItem(menu, tr("Correct the date and time…"), [this] { correct(); });
    }

    void correct() {
        const Clock clock = session().campaign().clock;
        const auto typed = askText(this, tr("The date and time"), qt(isoText(clock.now)));
        if (!typed) {
            return;
        }
        if (const auto moment = readMoment(utf8(*typed))) {
            session().perform(setDate(*moment));
        } else {
            emit session().noticed(qt(moment.error().text()));
        }
    }

    const Actions& actions_;
    QPushButton* button_;
};

} // namespace

QWidget* clockButton(PageContext pageContext) {
    return new ClockButton(pageContext);
}

} // namespace hmr::ui
