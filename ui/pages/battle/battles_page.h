#pragma once

#include "rules/campaign/battle_commands.h"
#include "ui/pages/board.h"

#include <QMenu>

#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::ui {

/// A tab of the Battles page.
class BattleBoard : public Board {
public:
    BattleBoard(PageContext given, Picked<Battle> picked) : Board(given), picked_(std::move(picked)) {}

protected:
    using Rule = std::function<void(const BattleDraft&)>;

    /// Returns the selected battle, or null if there are none.
    const Battle* battle() const { return picked_.row(); }

    BattleView view() const { return battleOf(campaign(), battle()->id); }

    void order(const QString& label, Rule rule) const {
        start(inBattle(battle()->id, utf8(label), std::move(rule)));
    }

    /// Returns a callback that calls `order`.
    std::function<void()> ordering(const QString& label, const Rule& rule) const {
        return [this, label, rule] { order(label, rule); };
    }

    /// Returns a callback that sets one member of one of the battle's units, brigades or objectives.
    template <class Row, class Value>
    std::function<void(Value)> setting(std::vector<Row> Battle::* rows, decltype(Row::id) id,
                                       Value Row::* member, std::string_view typedIn = {}) const {
        return [=, this](const Value& value) {
            session().perform(inBattle(
                battle()->id, utf8(ui::tr("change a battle")),
                [=](const BattleDraft& draft) { byId(draft.battle.*rows, id).*member = value; },
                typedIn.empty() ? "" : typingIn(id, typedIn)));
        };
    }

    /// Adds a menu item to toggle each of the unit's flags.
    void addFlags(QMenu& menu, const Unit& unit,
                  const std::vector<std::pair<bool Unit::*, QString>>& flags) const;
    /// Adds and selects a new battle. If `like` is given, its order of battle is copied.
    void add(std::optional<BattleId> like = {}) const;

private:
    Picked<Battle> picked_;
};

QWidget* battlesPage(PageContext pageContext);
QWidget* battleTurnTab(PageContext pageContext, const Picked<Battle>& picked,
                       const std::function<void()>& showOrderOfBattle);
QWidget* orderOfBattleTab(PageContext pageContext, const Picked<Battle>& picked);

} // namespace hmr::ui
