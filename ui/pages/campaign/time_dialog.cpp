#include "ui/pages/campaign/time_dialog.h"

#include "ui/models/text.h"
#include "ui/pages/combat/preview.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFrame>
#include <QSpinBox>

#include <vector>

namespace hmr::ui {

namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("TimeDialog", text);
}

QSpinBox* spin(int value, int most) {
    auto* box = new QSpinBox;
    box->setRange(0, most);
    box->setValue(value);
    box->selectAll();
    return box;
}

} // namespace

void letPass(Session& session, Interval interval) {
    const int logged = session.campaign().log.size();
    if (session.perform(passInterval(interval)) && session.campaign().log.size() > logged + 1) {
        emit session.noticed(qt(plainText(linesFor(session.document().last()->dialogue.events(),
                                                   session.campaign().rules->phrases)))
                                 .replace('\n', ' '));
    }
}

void askInterval(Session& session, QWidget& parent, int minutes) {
    constexpr int mostDays = 3650;
    QDialog dialog(&parent);
    dialog.setWindowTitle(tr("Time passes"));
    QSpinBox* days = spin(minutes / Moment::day, mostDays);
    QSpinBox* hours = spin(minutes % Moment::day / Moment::hour, 99);
    QSpinBox* spare = spin(minutes % Moment::hour, 999);
    auto* resting = new QCheckBox(tr("Everyone rests"));
    auto* appRolls =
        new QCheckBox(tr("The app rolls against bleeding, and each day of rest’s Healing and Vigor"));
    appRolls->setChecked(true);
    auto* preview = new SpanLabel;
    const auto interval = [&] {
        return Interval{days->value() * Moment::day + hours->value() * Moment::hour + spare->value(),
                        resting->isChecked(), appRolls->isChecked()};
    };
    const auto refresh = [&] {
        const Campaign& campaign = session.campaign();
        const auto rehearsal = rehearse(campaign, passInterval(interval()), Dialogue(campaign.diceSeed));
        if (!rehearsal) {
            return preview->setSpans({plain(qt(rehearsal.error().text()))});
        }
        std::vector<Span> lines = linesFor(rehearsal->events, campaign.rules->phrases);
        addNewRolls(lines, campaign, rehearsal->after);
        preview->setSpans(lines);
    };
    for (QSpinBox* box : {days, hours, spare}) {
        QObject::connect(box, &QSpinBox::valueChanged, &dialog, refresh);
    }
    for (QCheckBox* box : {resting, appRolls}) {
        QObject::connect(box, &QCheckBox::toggled, &dialog, refresh);
    }
    refresh();
    QFrame* outcome =
        card(column({caption(tr("What it will do, as one step")), {scrolling(column({preview, {}})), 1}}, 4));
    outcome->setMinimumSize(px(520), px(200));
    if (runDialog(dialog,
                  column({row({labelled(tr("Days"), days), labelled(tr("Hours"), hours),
                               labelled(tr("Minutes"), spare)}),
                          resting,
                          appRolls,
                          {outcome, 1}}),
                  tr("Let it pass"))) {
        letPass(session, interval());
    }
}

} // namespace hmr::ui
