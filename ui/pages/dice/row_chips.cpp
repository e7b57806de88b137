#include "ui/pages/dice/row_chips.h"

#include "rules/combat/fight.h"
#include "ui/models/text.h"
#include "ui/pages/dice/roller_menus.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QMenu>

#include <map>
#include <tuple>
#include <vector>

namespace hmr::ui {

namespace {

/// Returns each key's action, its chip's text, and the name of its moves.
std::vector<std::tuple<Act, QString, const char*>> keyedMoves(Game game) {
    if (game == Game::Fight) {
        return {{Act::Fire, tr("Fire"), "fight.fire"},
                {Act::Melee, tr("Melee"), "fight.melee"},
                {Act::Load, tr("Load"), "fight.load"},
                {Act::FixBayonet, tr("Fix bayonet"), "fight.bayonet"},
                {Act::Aim, tr("Aim"), "fight.aim"},
                {Act::Dodge, tr("Dodge"), "fight.dodge"},
                {Act::Parry, tr("Parry"), "fight.parry"},
                {Act::Move, tr("Move"), "fight.move"},
                {Act::OtherAction, tr("Other"), "fight.declare"},
                {Act::AlsoAction, tr("Also"), "fight.also"}};
    }
    if (game == Game::Skirmish) {
        return {{Act::Fight, tr("Fight"), "skirmish.fight"},
                {Act::Lead, tr("Lead"), "skirmish.lead"},
                {Act::Rally, tr("Rally"), "skirmish.rally"},
                {Act::Cover, tr("See to orders"), "skirmish.cover"},
                {Act::Steady, tr("Steady"), "skirmish.steady"},
                {Act::Obstacle, tr("Obstacle"), "skirmish.obstacle"},
                {Act::TakeOver, tr("Take over"), "skirmish.comrades"},
                {Act::Orders, tr("Orders"), "skirmish.orders"},
                {Act::EnemyDice, tr("Enemy’s dice"), "skirmish.enemy_roll"}};
    }
    return {{Act::Cheat, tr("Cheat"), "cards.cheat"}};
}

} // namespace

QWidget* rowChips(PageContext pageContext, Game game) {
    auto* chips = new FlowLayout(4);
    const auto selectedMan = [pageContext, game] { return About(game, pageContext.tray.row()); };
    const std::map<Act, const char*> orders{{Act::Fire, "fight.all_fire"},
                                            {Act::Melee, "fight.all_melee"},
                                            {Act::Load, "fight.all_load"},
                                            {Act::Move, "fight.all_advance"}};
    for (const auto& [act, text, name] : keyedMoves(game)) {
        chips->addWidget(orders.contains(act) ? orderChip(pageContext, act, text, name, orders.at(act))
                                              : moveChip(pageContext, act, text, selectedMan, name));
    }
    const RollerMenus menus(pageContext.session, pageContext.tray, RollerMenus::Whose::Next);
    for (const auto& [act, text, fill] :
         {std::tuple{Act::RowStake, tr("Reputation"), &RollerMenus::reputations},
          {Act::RowAdvantages, tr("Advantages"), &RollerMenus::advantages},
          {Act::RowModifier, tr("Modifier"), &RollerMenus::modifier}}) {
        Chip* chip = chipFor(pageContext.actions, act, text);
        whileVisible(pageContext.actions, act, chip, [pageContext, chip, menus, filler = fill] {
            if (pageContext.tray.row()) {
                popUpAbove(chip, [&](QMenu& menu) { (menus.*filler)(menu); });
            }
        });
        chips->addWidget(chip);
    }
    chips->addWidget(moveChip(pageContext, Act::Overrule, tr("GM"), selectedMan, "rulings"));
    return widgetOf(chips);
}

QWidget* toDoLine(PageContext pageContext) {
    constexpr int mostChips = 4;
    auto* line = new CampaignForm(pageContext.session);
    QBoxLayout* first = row({}, 4);
    auto* chips = new ChipList(first, keyOf(Act::ToDo), mostChips);
    Chip* all = moveChip(pageContext, Act::AllToDos, {}, [] { return About(Game::Table); }, "table.to_dos");
    line->setLayout(row({first, all}, 4));
    line->layout()->setAlignment(Qt::AlignLeft);
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    pageContext.actions.on(Act::ToDo, line, [chips] { chips->press(0); });
    line->onRefresh([=] {
        std::vector<ChipList::Entry> due;
        for (const Move& move : dueMoves(pageContext.session.campaign(), Viewer::gm(), Game::Table)) {
            due.push_back({qt(move.label), true, [=] { makeMove(pageContext, move, line); }});
        }
        all->display(tr("Settle or waive (%1)").arg(due.size()));
        all->setVisible(!due.empty());
        chips->display(std::move(due));
    });
    return line;
}

} // namespace hmr::ui
