#include "ui/phones/table_bar.h"

#include "rules/commands/combat.h"

#include <algorithm>

namespace hmr::ui {

TableBar::TableBar(PhoneTable& table) : table_(table) {
    constexpr int mostChips = 4;
    state_->setObjectName("tableState");
    QBoxLayout* line = row({{state_, 1}}, 6);
    for (int index = 0; index < mostChips; ++index) {
        line->addWidget(chips_.emplace_back(
            new Chip(index == 0 ? keyOf(Act::GrantRequest) : QString(), [this, index] { grant(index); })));
    }
    line->addWidget(chipFor(table.pageContext().actions, Act::OpenTable, tr("Seats")));
    table.pageContext().actions.on(Act::GrantRequest, this, [this] { grant(0); });
    setLayout(line);
    connect(&table, &PhoneTable::changed, this, &TableBar::refresh);
    hide();
}

std::vector<TableBar::Request> TableBar::requests() const {
    const Session& session = table_.pageContext().session;
    const Campaign& campaign = session.campaign();
    const auto name = [&](CharacterId who) {
        return qt(shortName(campaign.roster.at(who), session.rules()));
    };
    std::vector<Request> requests;
    for (const app::Pending& each : session.play().allPending()) {
        const auto who = each.viewer.character;
        const bool stuck = std::ranges::none_of(each.attempt.dialogue.wanted(), [&](const Prompt& prompt) {
            return app::mayAnswer(each.viewer, each, prompt);
        });
        if (who && (stuck || each.begun())) {
            requests.emplace_back((stuck ? tr("%1 needs your word") : tr("Answer for %1")).arg(name(*who)),
                                  [this, who] { table_.pageContext().tray.takeOver(*who); });
        }
    }
    if (const auto fight = combatOf(campaign); fight && !fight->fight.begun() &&
                                               table_.broadcast().showing().revealed != fight->fight.id &&
                                               table_.pageContext().tray.seatedGame() == Game::Fight) {
        requests.emplace_back(tr("Show them the fight"), [this] { table_.broadcast().reveal(); });
    }
    for (const serving::Seats::Visitor& visitor : table_.host().seats().visitors()) {
        if (visitor.wants && campaign.roster.find(*visitor.wants) != nullptr) {
            requests.emplace_back(
                tr("Seat phone %1 as %2").arg(QString::number(visitor.number), name(*visitor.wants)),
                [this, key = visitor.key] { table_.seat(key); });
        }
    }
    return requests;
}

void TableBar::grant(int index) {
    if (table_.isOpen() && index < countOf(requests_)) {
        Request(requests_[index]).second();
    }
}

void TableBar::refresh() {
    setVisible(table_.isOpen());
    if (!table_.isOpen()) {
        return;
    }
    const Session& session = table_.pageContext().session;
    const auto present = table_.present();
    QStringList awaited;
    for (const Character* man : session.campaign().roster.party()) {
        if (table_.pageContext().tray.phones().contains(man->id) && table_.host().awaits(man->id)) {
            awaited << qt(shortName(*man, session.rules())) +
                           (present.contains(man->id) ? "" : tr(" (phone asleep)"));
        }
    }
    state_->setText(
        table_.unreached() ? tr("No phone has reached the table. Click Seats for the usual causes.")
        : awaited.isEmpty()
            ? tr("The table is open, with %1.").arg(countText(countOf(present), tr("phone"), tr("phones")))
            : tr("Waiting for %1.").arg(awaited.join(", ")));
    requests_ = requests();
    for (std::size_t index = 0; index < chips_.size(); ++index) {
        chips_[index]->setVisible(index < requests_.size());
        if (index < requests_.size()) {
            chips_[index]->display(requests_[index].first, true);
        }
    }
}

} // namespace hmr::ui
