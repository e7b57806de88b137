#include "ui/pages/seated_page.h"

#include "ui/pages/move_menu.h"
#include "ui/widgets/theme.h"

#include <QShortcut>

#include <algorithm>
#include <utility>

namespace hmr::ui {

SeatedPage::SeatedPage(PageContext pageContext, Game game, const QString& name, std::vector<Column> columns)
    : Board(pageContext), game_(game), columns_(std::move(columns)) {
    QStringList titles;
    std::vector<int> weights;
    for (const Column& each : columns_) {
        titles << each.title;
        weights.push_back(each.weight);
    }
    table_ = addTable(name, titles, weights);
    table_->setFocusPolicy(Qt::TabFocus);
    tableCard_ = card(column({table_}));
    tableCard_->layout()->setContentsMargins(px(5), px(3), px(5), px(3));
    connect(table_, &ActionTable::heightChanged, this, &SeatedPage::fitCard);
    connect(&pageContext.tray, &DiceTray::rowChanged, this, &SeatedPage::refreshWhenSeen);
    for (const char key : rowKeys) {
        connect(new QShortcut(QKeySequence(QString("Alt+") + key), this), &QShortcut::activated, this,
                [this, key] {
                    const std::vector<Seat> seats = seatsAt(campaign(), game_);
                    if (const auto seat = std::ranges::find(seats, key, &Seat::key);
                        playing_ && seat != seats.end()) {
                        this->pageContext().tray.pick(seat->id);
                    }
                });
    }
}

void SeatedPage::showEvent(QShowEvent* event) {
    Board::showEvent(event);
    if (playing_) {
        return pageContext().actions[Act::FocusDice]->trigger();
    }
    for (QPushButton* first : findChildren<QPushButton*>()) {
        if (first->isVisible() && first->property("primary").toBool()) {
            return first->setFocus();
        }
    }
}

void SeatedPage::setPlaying(bool playing) {
    if (!std::exchange(playing_, playing) && playing) {
        pageContext().actions[Act::FocusDice]->trigger();
    }
    playing ? follow(game_) : releaseDice();
}

ActionTable::Line SeatedPage::lineFor(const Seat& seat, std::vector<Cell> cells) {
    const About about(game_, seat.id);
    const auto pick = [this, id = seat.id] { pageContext().tray.pick(id); };
    // A row that has no moves of the name offers the GM's rulings.
    const auto menuOf = [this, about, pick](const std::string& name) {
        return [=, this](QMenu& menu) {
            pick();
            const bool any = std::ranges::any_of(pageContext().tray.moves(about),
                                                 [&](const Move& move) { return move.within(name); });
            addMoves(menu, pageContext(), about, any ? name : "rulings");
        };
    };
    if (seat.key != 0) {
        cells.front().key = QChar(seat.key);
        cells.front().tip += tr("Alt+%1 picks this row.").arg(seat.key);
    }
    ActionTable::Line line(toHex(seat.id.bits), {}, pick);
    for (const Column& each : columns_) {
        ActionCell cell = cellOf(std::move(cells.at(line.entries.size())));
        line.entries.push_back(each.moves.empty() ? std::move(cell)
                               : each.direct      ? std::move(cell).onPress(playing({about, each.moves}))
                                                  : std::move(cell).onPick(menuOf(each.moves)));
    }
    line.pressed = [this, pick] {
        pick();
        pageContext().actions[Act::FocusDice]->trigger();
    };
    line.menu = menuOf("rulings");
    return line;
}

void SeatedPage::showRows(const std::function<std::vector<Cell>(CharacterId)>& cellsOf, bool crowded) {
    Lines lines;
    for (const Seat& seat : seatsAt(campaign(), game_)) {
        std::vector<Cell> cells = cellsOf(seat.id);
        // A crowded table has no room to give every name and declaration a second line.
        constexpr int longName = 24;
        cells.front().wraps = !crowded || cells.front().text.size() > longName;
        cells.at(1).wraps = !crowded && game_ != Game::Cards;
        lines.push_back(lineFor(seat, std::move(cells)));
    }
    table_->setLeastRowHeight(px(game_ == Game::Fight ? (crowded ? 22 : 25) : (crowded ? 24 : 29)));
    table_->display(std::move(lines));
    if (const auto picked = pageContext().tray.row()) {
        table_->turnTo(toHex(picked->bits));
    }
    fillsPage_ = crowded && game_ != Game::Fight;
    fitCard();
}

void SeatedPage::fitCard() {
    tableCard_->setMaximumHeight(fillsPage_ ? QWIDGETSIZE_MAX : table_->fullHeight() + px(10));
}

Chip* SeatedPage::addChip(const QString& text) const {
    return moveChip(pageContext(), Act::AddRow, text + " ▾",
                    [game = game_] { return About(game, "newcomers"); }, {});
}

Chip* SeatedPage::wholeChip(const QString& text, std::string_view name) const {
    return moveChip(pageContext(), Act::TableMenu, text + " ▾", [game = game_] { return About(game); }, name);
}

} // namespace hmr::ui
