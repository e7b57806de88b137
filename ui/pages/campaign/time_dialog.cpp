#include "ui/pages/campaign/time_dialog.h"

#include "core/typed_date.h"
#include "rules/commands/combat.h"
#include "rules/commands/skirmishes.h"
#include "ui/models/text.h"
#include "ui/pages/next_card.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QDialog>
#include <QFrame>
#include <QLineEdit>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

bool anyUnderWay(const Campaign& campaign) {
    const auto fight = combatOf(campaign);
    const auto skirmish = skirmishOf(campaign);
    return (fight && fight->fight.begun()) ||
           (skirmish && skirmish->skirmish.stage != Skirmish::Stage::Setup);
}

} // namespace

void letPass(Session& session, const Interval& interval) {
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
    auto* days = new NumberLine(minutes / Moment::day, 0, mostDays);
    auto* hours = new NumberLine(minutes % Moment::day / Moment::hour, 0, 99);
    auto* spare = new NumberLine(minutes % Moment::hour, 0, 999);
    auto* resting = new QCheckBox(tr("Everyone rests"));
    auto* sleepers = new FlowLayout(10);
    sleepers->addWidget(resting);
    std::vector<std::pair<CharacterId, QCheckBox*>> men;
    for (const Character* man : session.campaign().roster.party()) {
        if (knownDead(*man)) {
            continue;
        }
        auto* box =
            new QCheckBox(asMenuText(qt(distinctName(*man, session.campaign().roster, session.rules()))));
        sleepers->addWidget(men.emplace_back(man->id, box).second);
    }
    auto* appRolls =
        new QCheckBox(tr("The app makes the rolls: bleeding, infection, and the daily Healing and Vigor"));
    appRolls->setChecked(true);
    auto* preview = new SpanLabel;
    const Moment now = session.campaign().clock.now;
    auto* until = new QLineEdit;
    const auto interval = [&] {
        Interval wanted{days->value() * Moment::day + hours->value() * Moment::hour + spare->value(),
                        resting->isChecked(), appRolls->isChecked()};
        for (const auto& [id, box] : men) {
            if (box->isChecked()) {
                wanted.resting = true;
            } else {
                wanted.onDuty.push_back(id);
            }
        }
        return wanted;
    };
    const auto refresh = [&] {
        if (!until->hasFocus()) {
            until->setText(qt(isoText(later(now, interval().minutes))));
        }
        const Campaign& campaign = session.campaign();
        const auto rehearsal = rehearse(campaign, passInterval(interval()), Dialogue(campaign.diceSeed));
        if (!rehearsal) {
            return preview->setSpans({plain(qt(rehearsal.error().text()))});
        }
        std::vector<Span> lines = linesFor(rehearsal->events, campaign.rules->phrases);
        addNewRolls(lines, campaign, rehearsal->after);
        if (!interval().resting && interval().minutes >= Moment::day &&
            std::ranges::any_of(rehearsal->after.roster.party(),
                                [](const Character* man) { return !man->wounds.empty(); })) {
            lines.push_back(quiet(tr("\nOnly a man who rests will heal.")));
        }
        if (anyUnderWay(campaign)) {
            lines.push_back(
                strong(tr("\nA fight or skirmish is still under way, and will stay as it stands.")));
        }
        preview->setSpans(lines);
    };
    QObject::connect(until, &QLineEdit::textEdited, &dialog, [&](const QString& text) {
        const auto typed = readMoment(utf8(text));
        const int wanted = typed ? std::max(0, typed->minute - now.minute) : 0;
        days->setValue(wanted / Moment::day);
        hours->setValue(wanted % Moment::day / Moment::hour);
        spare->setValue(wanted % Moment::hour);
    });
    for (NumberLine* box : {days, hours, spare}) {
        QObject::connect(box, &QLineEdit::textChanged, &dialog, refresh);
    }
    QObject::connect(appRolls, &QCheckBox::toggled, &dialog, refresh);
    QObject::connect(resting, &QCheckBox::clicked, &dialog, [&](bool all) {
        for (const auto& [id, box] : men) {
            box->setChecked(all);
        }
        refresh();
    });
    for (const auto& [id, box] : men) {
        QObject::connect(box, &QCheckBox::clicked, &dialog, [&] {
            resting->setChecked(
                std::ranges::all_of(men, [](const auto& man) { return man.second->isChecked(); }));
            refresh();
        });
    }
    refresh();
    QFrame* outcome =
        card(column({caption(tr("What it will do, as one step")), {scrolling(column({preview, {}})), 1}}, 4));
    outcome->setMinimumSize(px(520), px(200));
    if (runDialog(dialog,
                  column({row({labelled(tr("Days"), days),
                               labelled(tr("Hours"), hours),
                               labelled(tr("Minutes"), spare),
                               {labelled(tr("Or until"), until), 1}}),
                          widgetOf(sleepers),
                          appRolls,
                          {outcome, 1}}),
                  tr("Let it pass"), [&] {
                      const auto typed = readMoment(utf8(until->text()));
                      return !typed ? qt(typed.error().text())
                             : *typed >= now
                                 ? QString()
                                 : tr("“Until” is not a day and time still to come. Write one as %1.")
                                       .arg(qt(isoText(later(now, Moment::day))));
                  })) {
        letPass(session, interval());
    }
}

void askRestOfMonth(Session& session, QWidget& parent) {
    const Moment now = session.campaign().clock.now;
    askInterval(session, parent, startOfMonth(monthOf(now) + 1).minute - now.minute);
}

} // namespace hmr::ui
