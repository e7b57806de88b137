#include "core/text.h"
#include "rules/character/roll_preview.h"
#include "ui/pages/character/panels.h"
#include "ui/pages/move_menu.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QString>

#include <utility>

namespace hmr::ui {

namespace {

class StandingCard : public CharacterPanel {
public:
    explicit StandingCard(PageContext pageContext)
        : CharacterPanel(pageContext.session), pageContext_(pageContext) {
        table_->setLeastRowHeight(0);
        card(column({table_}), this);
        layout()->setContentsMargins(px(5), 0, px(5), px(4));
    }

protected:
    void display(const Character& character) override {
        Lines lines;
        for (const ReputationKind kind : reputationKinds) {
            lines.push_back(
                section(kind == ReputationKind::Personal ? tr("Personal Reputations") : tr("Institutional")));
            for (const Reputation& reputation : character.reputations) {
                if (reputation.kind == kind) {
                    const auto fill = [this, id = reputation.id](QMenu& menu) { fillMenu(menu, id); };
                    lines.push_back(
                        {idText(reputation.id), {cellOf(cellFor(character, reputation)).onPick(fill)}});
                    lines.back().menu = fill;
                }
            }
        }
        table_->display(std::move(lines));
    }

private:
    Cell cellFor(const Character& character, const Reputation& reputation) const {
        Cell shown{.text = qt(titleOf(reputation)),
                   .below = qt(reputation.party),
                   .pips = Pips{reputation.rating, reputation.damaged, reputation.rating},
                   .tip = tr("Click to stake it, repair it or harm it."),
                   .wraps = true};
        if (reputation.gone()) {
            shown.style = Cell::Style::Quiet;
            shown.badge = {tr("Lost"), Tone::Bad};
        } else if (reputation.damaged > 0) {
            const RollSetup repair =
                setUp(session().campaign().roster, repairPlan(character, reputation.id, rules()), rules());
            const Pool& pool = repair.side.prompt.pool;
            shown.aside = shown.below;
            shown.below = tr("Repair: %1 at Difficulty %2, %3")
                              .arg(qt(textOf(pool)), QString::number(repair.check.difficulty),
                                   qt(percent(chance(pool, repair.check.difficulty))));
            if (reputation.inCrisis()) {
                shown.badge = {tr("Crisis"), Tone::Warning};
            }
        }
        return shown;
    }

    void fillMenu(QMenu& menu, ReputationId id) {
        const Character& character = *session().current();
        const CharacterId who = character.id;
        const Reputation& reputation = byId(character.reputations, id);
        if (reputation.gone()) {
            addHeading(menu, tr("Lost, and kept for the record"));
            return;
        }
        if (reputation.damaged > 0) {
            addMoves(menu, pageContext_, {Game::Person, who, id}, "reputation.repair");
        }
        const RollPlan plan = pageContext_.tray.plan();
        const bool hisRoll = plan.roller.who == who;
        const int stakeableDice = stakeable(reputation, plan.roller, plan.repair);
        if (!hisRoll && stakeableDice > 0) {
            addHeading(menu, tr("To stake it, first click a skill"));
        }
        for (int dice = 1; hisRoll && dice <= stakeableDice; ++dice) {
            addItem(
                menu, tr("Stake %1d on this roll").arg(dice),
                [this, id, dice] {
                    pageContext_.tray.change(
                        [&](RollPlan& staked) { staked.roller.stake = Stake{id, dice}; });
                },
                plan.roller.stake == Stake{id, dice});
        }
        addMoves(menu, pageContext_, {Game::Person, who, id}, "rulings");
    }

    PageContext pageContext_;
    ActionTable* table_ = new ActionTable(tr("Reputations"));
};

} // namespace

QWidget* standingCard(PageContext pageContext) {
    return new StandingCard(pageContext);
}

} // namespace hmr::ui
