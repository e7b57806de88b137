#pragma once

#include "ui/pages/board.h"
#include "ui/widgets/log_panel.h"

#include <functional>
#include <string>
#include <vector>

namespace hmr::ui {

/// The page of a game that has a row for each man: a fight, a skirmish or cards.
class SeatedPage : public Board {
    Q_OBJECT

protected:
    struct Column {
        QString title;
        int weight = 0;
        /// A click opens the row's moves of this name. If `direct`, it makes the one move.
        std::string moves;
        bool direct = false;
    };

    SeatedPage(PageContext pageContext, Game game, const QString& name, std::vector<Column> columns);

    void showEvent(QShowEvent* event) override;

    /// Follows the game, or leaves the dice bar free if it is not being played.
    void setPlaying(bool playing);
    /// Shows a row for each man. In a `crowded` table the rows tighten.
    void showRows(const std::function<std::vector<Cell>(CharacterId)>& cellsOf, bool crowded = false);

    /// Returns the chips that add a man and that end the game or put it aside.
    Chip* addChip(const QString& text) const;
    Chip* wholeChip(const QString& text, std::string_view name) const;

    QFrame* tableCard() const { return tableCard_; }

private:
    /// Keeps the card no taller than its rows, unless it is to fill the page.
    void fitCard();
    ActionTable::Line lineFor(const Seat& seat, std::vector<Cell> cells);

    Game game_;
    std::vector<Column> columns_;
    ActionTable* table_ = nullptr;
    QFrame* tableCard_ = nullptr;
    bool fillsPage_ = false;
    bool playing_ = false;
};

} // namespace hmr::ui
