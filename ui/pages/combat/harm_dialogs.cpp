#include "ui/pages/combat/harm_dialogs.h"

#include "core/lookup.h"
#include "rules/campaign/combat_commands.h"
#include "rules/combat/cannon.h"
#include "rules/dice/notation.h"
#include "ui/models/text.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QLayout>
#include <QLineEdit>
#include <QObject>
#include <QPushButton>
#include <QString>
#include <QStringList>
#include <QTimer>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

/// Rehearses whatever the fields now describe, and does just that if it is accepted.
class HarmDialog {
public:
    HarmDialog(Session& session, QWidget& parent, const QString& title)
        : session_(session), dialog_(&parent) {
        dialog_.setWindowTitle(title);
        dialog_.resize(px(720), px(430));
    }

    void refresh() {
        auto attempt = describe_();
        const auto rehearsal =
            attempt ? rehearse(session_.campaign(), attempt->command, attempt->dialogue) : attempt.error();
        preview_->setSpans(rehearsal ? linesFor(rehearsal->events, session_.campaign().rules->phrases)
                                     : std::vector{strong(qt(rehearsal.error().text()))});
        if (auto* yes = dialog_.findChild<QPushButton*>("accept")) {
            yes->setEnabled(rehearsal && !rehearsal->events.empty());
        }
    }

    void run(QLayout* fields, std::function<Result<app::Attempt>()> describe) {
        describe_ = std::move(describe);
        QTimer::singleShot(0, &dialog_, [this] { refresh(); });
        if (!runDialog(dialog_,
                       row({{fields, 1},
                            {card(column(
                                 {caption(tr("What would follow")), {scrolling(column({preview_, {}})), 1}})),
                             1}},
                           14),
                       tr("Apply"))) {
            return;
        }
        if (auto attempt = describe_()) {
            attempt->dialogue.takeDefaults();
            if (const auto done = session_.run(*attempt); !done) {
                emit session_.noticed(qt(done.error().text()));
            }
        }
    }

    template <class Sender, class Signal>
    Sender* watch(Sender* sender, Signal signal) {
        QObject::connect(sender, signal, &dialog_, [this] { refresh(); });
        return sender;
    }

    Choice* choice(const QStringList& options) {
        auto* made = new Choice([this](int) { refresh(); });
        made->display(options, 0);
        return made;
    }

private:
    Session& session_;
    QDialog dialog_;
    SpanLabel* preview_ = new SpanLabel;
    std::function<Result<app::Attempt>()> describe_;
};

} // namespace

void askWound(Session& session, QWidget& parent, CharacterId who) {
    const CharacterRules& rules = session.rules();
    HarmDialog dialog(session, parent, tr("Wound %1").arg(qt(nameOf(session.campaign().roster.at(who)))));
    QStringList causes{tr("A fall, a fire or the like")};
    for (const WeaponInfo& weapon : rules.weapons) {
        causes << qt(weapon.name);
    }
    QStringList places;
    const std::vector<LocationInfo>& body = bodyOf(session.campaign().roster.at(who), rules);
    for (const LocationInfo& location : body) {
        places << qt(location.part.name);
    }
    Choice* cause = dialog.choice(causes);
    Choice* place = dialog.choice(places);
    auto* shock = dialog.watch(new NumberLine(0, 0, 99), &QLineEdit::textChanged);
    auto* killing = dialog.watch(new NumberLine(0, 0, 99), &QLineEdit::textChanged);
    auto* set = dialog.watch(new QLineEdit("27"), &QLineEdit::textChanged);
    QWidget* byHand =
        widgetOf(column({labelled(tr("Location"), place),
                         row({labelled(tr("Shock"), shock), labelled(tr("Killing"), killing)})}));
    QWidget* byWeapon = widgetOf(labelled(tr("The set that hit"), set));
    dialog.run(column({labelled(tr("Cause"), cause), byHand, byWeapon, {}}), [&]() -> Result<app::Attempt> {
        const bool weapon = cause->currentIndex() > 0;
        byHand->setVisible(!weapon);
        byWeapon->setVisible(weapon);
        if (!weapon) {
            for (const NumberLine* field : {shock, killing}) {
                if (const auto number = field->typed(); !number) {
                    return number.error().within(utf8(field->accessibleName()));
                }
            }
            return session.document().attempt(inCombat(
                "wound a man", [who, location = body.at(place->currentIndex()).id,
                                damage = Wound{shock->value(), killing->value()}](const CombatDraft& draft) {
                    hurt(draft, who, location, damage);
                }));
        }
        const auto roll = parseRoll(utf8(set->text()));
        if (!roll) {
            return roll.error();
        }
        if (roll->sets().empty()) {
            return Error{"", utf8(tr("With no set, it misses."))};
        }
        return session.document().attempt(
            inCombat("wound a man",
                     [who, id = rules.weapons.at(cause->currentIndex() - 1).id, hit = roll->sets().front()](
                         const CombatDraft& draft) { strikeWith(draft, who, id, hit); }));
    });
}

void askCannon(Session& session, QWidget& parent, std::optional<FighterId> first) {
    const Campaign& campaign = session.campaign();
    HarmDialog dialog(session, parent, tr("Cannon"));
    QStringList shots{tr("A ball: 1 die for the location"),
                      tr("Grape or canister: %1 dice").arg(campaign.rules->combat.cannon.grapeDice)};
    for (const auto& gun : campaign.rules->combat.cannon.guns) {
        shots << tr("A shell from a %1: %2 dice").arg(qt(gun.name)).arg(gun.dice);
    }
    Choice* shot = dialog.choice(shots);

    std::vector<Subject> men;
    const auto view = combatOf(campaign);
    if (view && (!first || findById(view->fight.fighters, *first) != nullptr)) {
        for (const Fighter& fighter : view->fight.fighters) {
            if (!view->finished(fighter)) {
                men.push_back({fighter.id, view->nameOf(fighter)});
            }
        }
    } else {
        for (const auto& character : campaign.roster.all()) {
            if (character->role == Role::Party || character->id == first) {
                men.push_back(subjectOf(*character, session.rules()));
            }
        }
    }
    std::vector<std::pair<QCheckBox*, QLineEdit*>> lines;
    QBoxLayout* list = column({}, 3);
    for (const Subject& man : men) {
        auto* tick = new QCheckBox(asMenuText(qt(man.name)));
        tick->setChecked(man.id == first);
        auto* dice = new QLineEdit;
        dice->setPlaceholderText(tr("the app rolls"));
        dice->setAccessibleName(tr("%1’s dice").arg(qt(man.name)));
        dice->setFixedWidth(px(110));
        lines.emplace_back(dialog.watch(tick, &QCheckBox::toggled),
                           dialog.watch(dice, &QLineEdit::textChanged));
        list->addLayout(row({{tick, 1}, dice}));
    }
    list->addStretch();
    dialog.run(column({labelled(tr("Shot"), shot), caption(tr("Who is in its way")), {scrolling(list), 1}}),
               [&]() -> Result<app::Attempt> {
                   Cannonade fire{.shot = static_cast<Shot>(std::min(shot->currentIndex(), 2)),
                                  .gun = std::max(0, shot->currentIndex() - 2)};
                   app::Attempt attempt = session.document().attempt({});
                   for (std::size_t index = 0; index < men.size(); ++index) {
                       const QString typed = lines[index].second->text().remove('/').trimmed();
                       if (!lines[index].first->isChecked()) {
                           continue;
                       }
                       fire.targets.push_back(*men[index].id);
                       if (typed.isEmpty()) {
                           continue;
                       }
                       const auto roll = parseRoll(utf8('/' + typed));
                       if (!roll) {
                           return roll.error().within(men[index].name);
                       }
                       attempt.dialogue.answer(cannonPrompt(fire, *men[index].id, campaign.rules->combat).key,
                                               *roll);
                   }
                   attempt.command =
                       inCombat("cannon fire", [fire](const CombatDraft& draft) { fireCannon(draft, fire); });
                   return attempt;
               });
}

} // namespace hmr::ui
