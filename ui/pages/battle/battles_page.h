#pragma once

#include "rules/commands/battles.h"
#include "ui/pages/game_page.h"

#include <functional>
#include <optional>
#include <utility>

namespace hmr::ui {

/// A tab of the Battles page.
class BattleBoard : public Board {
public:
    BattleBoard(PageContext given, Picked<Battle> picked) : Board(given), picked_(std::move(picked)) {}

protected:
    /// Returns the selected battle, or null if there are none.
    const Battle* battle() const { return picked_.row(); }

    BattleView view() const { return battleOf(campaign(), battle()->id); }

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
