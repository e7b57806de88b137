#include "rules/character/points.h"
#include "rules/character/wounds.h"
#include "rules/commands/sessions.h"
#include "rules/story/session_end.h"
#include "ui/models/cell.h"
#include "ui/models/session.h"
#include "ui/models/text.h"
#include "ui/pages/campaign/campaign_actions.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

using Style = Cell::Style;

std::vector<const Character*> livingParty(const Session& session) {
    std::vector<const Character*> party = session.campaign().roster.party();
    std::erase_if(party, [](const Character* man) { return knownDead(*man); });
    return party;
}

void showAwards(ActionTable& table, const Session& session, Awards& awards) {
    Lines lines;
    for (const Character* man : livingParty(session)) {
        const int xp = awards.xp.at(man->id);
        const Cell name{.text = qt(distinctName(*man, session.campaign().roster, session.rules())),
                        .style = Style::Strong,
                        .aside = dead(*man, session.rules()) ? tr("death not confirmed")
                                 : man->absent               ? tr("absent")
                                               : tr("has %1 already").arg(experience(*man).total()),
                        .pips = Pips{.filled = xp, .room = dieFaces},
                        .trailing = QString::number(xp)};
        const auto set = [&, id = man->id](int to) {
            awards.xp[id] = std::clamp(to, 0, dieFaces);
            showAwards(table, session, awards);
        };
        lines.push_back({idText(man->id), {cellOf(name).onRate(set)}});
        for (const ClaimOffer& offer : claimsOf(session.campaign(), *man)) {
            const bool claimed = contains(awards.claims, offer.id);
            const Cell claim{
                .text =
                    "    " +
                    (offer.paid || claimed
                         ? qt(offer.name)
                         : tr("%1: claim %2 XP, if it came up in play").arg(qt(offer.name)).arg(offer.xp)),
                .style = offer.paid ? Style::Quiet
                         : claimed  ? Style::Plain
                                    : Style::Link,
                .badge = claimed ? Badge{tr("+%1 XP").arg(offer.xp), Tone::Good}
                                 : Badge{offer.paid ? tr("Paid this session") : ""},
                .tip = tr("It pays once a game session, if it caused real trouble.")};
            const auto toggle = [&, offer] {
                if (!offer.paid && std::erase(awards.claims, offer.id) == 0) {
                    awards.claims.push_back(offer.id);
                }
                showAwards(table, session, awards);
            };
            lines.push_back({idText(man->id) + idText(offer.id.problem), {cellOf(claim).onPress(toggle)}});
        }
    }
    table.display(std::move(lines));
}

ActionTable* rewardTable(const QString& name, const QStringList& titles = {},
                         const std::vector<int>& weights = {1}) {
    auto* table = new ActionTable(name, titles, weights);
    table->setScrolling();
    table->setTypingDown();
    table->setMinimumSize(px(500), px(210));
    return table;
}

} // namespace

void askAwards(Session& session, QWidget& parent, bool ending) {
    const int number = session.campaign().clock.session;
    Awards awards;
    for (const Character* man : livingParty(session)) {
        awards.xp[man->id] = ending && !man->absent ? session.campaign().rules->journal.sessionXp : 0;
    }
    QDialog dialog(&parent);
    dialog.setWindowTitle(ending ? tr("End game session %1").arg(number) : tr("Award XP"));
    ActionTable* view = rewardTable(tr("Awards"));
    showAwards(*view, session, awards);
    auto* reason = new QLineEdit(ending ? tr("Game session %1").arg(number) : "");
    const auto recap = NoteId::random();
    view->setCurrentIndex(view->model()->index(0, 0));
    QTimer::singleShot(0, view, qOverload<>(&QWidget::setFocus));
    const bool done = runDialog(
        dialog,
        column(
            {note(ending ? tr("Click the dots or type a digit to say how much XP each man gains. The figure "
                              "shown is only the app’s suggestion. A recap is then written into the journal.")
                         : tr("Click the dots or type a digit to say how much XP each man gains.")),
             {view, 1},
             labelled(tr("What for"), reason)}),
        ending ? tr("End the session") : tr("Award"), [&] {
            awards.reason = utf8(reason->text());
            return causeOf(session.tryTo(ending ? endSession(awards, recap) : award(awards)));
        });
    if (done && ending) {
        session.visit(recap);
    }
}

void askPayment(Session& session, QWidget& parent) {
    static constexpr int mostShares = 8;
    Payment payment;
    for (const Character* man : livingParty(session)) {
        payment.shares.emplace_back(man->id, 1);
    }
    QDialog dialog(&parent);
    dialog.setWindowTitle(tr("Pay, or share out loot"));
    auto* amount = new QLineEdit;
    amount->setPlaceholderText(tr("£1 4s 6d, or -2s to stop from pay"));
    auto* reason = new QLineEdit;
    QLabel* reading = note();
    auto* how = new QComboBox;
    how->addItems({tr("Loot: divide it by shares"), tr("Pay: this much for each share")});
    ActionTable* view =
        rewardTable(tr("Shares"), {tr("Man, and his shares"), tr("Gets"), tr("Has")}, {3, 1, 1});
    const std::function<void()> refresh = [&] {
        const auto typed = parseMoney(utf8(amount->text()));
        payment.amount = typed ? *typed : Money{};
        payment.divided = how->currentIndex() == 0;
        const auto payouts = payoutsOf(payment);
        Lines lines;
        for (auto& [who, shares] : payment.shares) {
            const Character& man = session.campaign().roster.at(who);
            const Cell name{.text = qt(distinctName(man, session.campaign().roster, session.rules())),
                            .style = Style::Strong,
                            .pips = Pips{.filled = shares, .room = mostShares}};
            const auto set = [&refresh, &his = shares](int to) {
                his = std::clamp(to, 0, mostShares);
                refresh();
            };
            const std::string gets = payouts && typed ? textOf(payouts->at(lines.size())) : "";
            lines.push_back({idText(who), {cellOf(name).onRate(set), words(gets), faint(textOf(man.purse))}});
        }
        view->display(std::move(lines));
        reading->setText(typed ? QString() : qt(typed.error().text()));
    };
    QObject::connect(amount, &QLineEdit::textChanged, &dialog, refresh);
    QObject::connect(how, &QComboBox::currentIndexChanged, &dialog, refresh);
    refresh();
    QTimer::singleShot(0, amount, qOverload<>(&QWidget::setFocus));
    runDialog(dialog,
              column({row({{labelled(tr("Amount"), amount), 1}, {labelled(tr("How"), how), 1}}),
                      reading,
                      labelled(tr("What for"), reason),
                      {view, 1}}),
              tr("Pay"), [&] {
                  const auto typed = parseMoney(utf8(amount->text()));
                  payment.reason = utf8(reason->text());
                  return !typed              ? qt(typed.error().text())
                         : *typed == Money{} ? tr("Type an amount first.")
                                             : causeOf(session.tryTo(pay(payment)));
              });
}

} // namespace hmr::ui
