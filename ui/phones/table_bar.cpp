
#include "rules/commands/combat.h"
#include "ui/phones/phone_table.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/parts.h"

#include <QFrame>

#include <algorithm>
#include <vector>

namespace hmr::ui {

namespace {

class TableBar : public QFrame {
public:
    explicit TableBar(PhoneTable& table) : table_(table) {
        constexpr int mostChips = 4;
        state_->setObjectName("tableState");
        QBoxLayout* waiting = row({}, 6);
        chips_ = new ChipList(waiting, keyOf(Act::GrantRequest), mostChips);
        const Actions& actions = table.pageContext().actions;
        actions.on(Act::GrantRequest, this, [this] { chips_->press(0); });
        setLayout(row({{state_, 1}, waiting, chipFor(actions, Act::OpenTable, tr("Seats"))}, 6));
        connect(&table, &PhoneTable::changed, this, &TableBar::refresh);
        hide();
    }

private:
    void refresh() {
        setVisible(table_.isOpen());
        if (!table_.isOpen()) {
            return chips_->display({});
        }
        const Session& session = table_.pageContext().session;
        const auto present = table_.present();
        QStringList awaited;
        for (const Character* man : session.campaign().roster.party()) {
            if (table_.pageContext().tray.phones().contains(man->id) && table_.host().awaits(man->id)) {
                const app::Pending* own = session.play().pending(Viewer::playerOf(man->id));
                awaited << qt(shortName(*man, session.rules())) +
                               (own == nullptr ? "" : " (" + qt(own->attempt.command.label) + ")") +
                               (present.contains(man->id) ? "" : tr(" (phone asleep)"));
            }
        }
        state_->setText(table_.unreached()
                            ? tr("No phone has reached the table. Click Seats for the usual causes.")
                        : awaited.isEmpty() && present.empty() ? tr("The table is open.")
                        : awaited.isEmpty()                    ? tr("The table is open, with %1.")
                                                  .arg(countText(countOf(present), tr("phone"), tr("phones")))
                                            : tr("Waiting for %1.").arg(awaited.join(", ")));
        chips_->display(requests());
    }

    std::vector<ChipList::Entry> requests() const {
        const Session& session = table_.pageContext().session;
        const Campaign& campaign = session.campaign();
        const auto name = [&](CharacterId who) {
            return qt(distinctName(campaign.roster.at(who), campaign.roster, session.rules()));
        };
        std::vector<ChipList::Entry> requests;
        for (const app::Pending& each : session.play().allPending()) {
            const auto who = each.viewer.character;
            const bool stuck =
                std::ranges::none_of(each.attempt.dialogue.wanted(), [&](const Prompt& prompt) {
                    return app::mayAnswer(each.viewer, each, prompt);
                });
            if (who && (stuck || each.begun())) {
                requests.push_back(
                    {(stuck ? tr("%1 needs your ruling") : tr("Answer for %1")).arg(name(*who)), true,
                     [this, who] { table_.pageContext().tray.takeOver(*who); }});
            }
        }
        if (const auto fight = combatOf(campaign); fight && !fight->fight.begun() &&
                                                   table_.broadcast().showing().revealed != fight->fight.id &&
                                                   table_.pageContext().tray.seatedGame() == Game::Fight) {
            requests.push_back({tr("Show them the fight"), true, [this] { table_.broadcast().reveal(); }});
        }
        for (const serving::Seats::Visitor& visitor : table_.seatRequests()) {
            requests.push_back(
                {tr("Seat phone %1 as %2").arg(QString::number(visitor.number), name(*visitor.wants)), true,
                 [this, key = visitor.key] { table_.seat(key); }});
        }
        return requests;
    }

    PhoneTable& table_;
    ElidedLabel* state_ = new ElidedLabel;
    ChipList* chips_ = nullptr;
};

} // namespace

QWidget* tableBar(PhoneTable& table) {
    return new TableBar(table);
}

} // namespace hmr::ui
