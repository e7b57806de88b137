#include "ui/pages/board.h"

#include "ui/pages/move_menu.h"

#include <utility>

namespace hmr::ui {

Board::Board(PageContext pageContext) : Panel(pageContext.session), pageContext_(pageContext) {}

void Board::refresh() {
    // The campaign is held, in case showing it causes a command that would free it.
    const Shared<Campaign> held = session().document().snapshot();
    stage_ = DiceTray::Stage{.page = this};
    display();
    // While one page gives way to another, both are visible.
    if (const auto& staged = pageContext_.tray.stage(); isVisible() && (!staged || staged->page == this)) {
        pageContext_.tray.setStage(stage_);
    }
}

void Board::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    pageContext_.tray.setStage(stage_);
}

void Board::hideEvent(QHideEvent* event) {
    Panel::hideEvent(event);
    if (const auto& staged = pageContext_.tray.stage(); staged && staged->page == this) {
        pageContext_.tray.setStage(std::nullopt);
    }
}

void Board::follow(About about) {
    stage_->about = std::move(about);
}

void Board::suggest(const QString& what, std::function<void()> go) {
    if (stage_ && stage_->hint.isEmpty()) {
        stage_->hint = what;
        stage_->go = std::move(go);
    }
}

void Board::offerRoll(MoveId id, Arguments arguments) {
    stage_->roll.emplace(std::move(id), std::move(arguments));
}

bool Board::play(const MoveId& id, const Arguments& arguments) {
    for (const Move& move : arguments.empty() ? pageContext_.tray.moves(id.about) : std::vector<Move>()) {
        if (move.id == id) {
            return makeMove(pageContext_, move, this);
        }
    }
    return pageContext_.tray.start(id, arguments);
}

std::function<void()> Board::playing(const MoveId& id, const Arguments& arguments) {
    return [this, id, arguments] { play(id, arguments); };
}

std::function<void(int)> Board::entering(const MoveId& id) {
    return [this, id](int number) { play(id, {number}); };
}

ActionCell Board::movesCell(const Words& text, const About& about, std::string_view name) const {
    return pick(text, [this, about, name = std::string(name)](QMenu& menu) {
        addMoves(menu, pageContext_, about, name);
    });
}

QPushButton* Board::movesButton(const QString& text, std::function<About()> about,
                                std::string_view name) const {
    QPushButton* made = menuButton(text, [this, about = std::move(about), name = std::string(name)](
                                             QMenu& menu) { addMoves(menu, pageContext_, about(), name); });
    // Enter then goes on with the game, and does not open the menu again.
    connect(&pageContext_.tray, &DiceTray::played, made, [this, made] {
        if (window()->focusWidget() == made) {
            pageContext_.actions[Act::FocusDice]->trigger();
        }
    });
    return made;
}

Lines Board::dueLines(const About& about) {
    Lines lines;
    for (const Move& move : dueMoves(campaign(), Viewer::gm(), about)) {
        lines.push_back(
            {move.id.name + move.id.detail,
             {link(move.label, playing(move.id)).aside(move.fields.empty() ? move.aside : "").wrapped()}});
    }
    return lines;
}

ActionTable* Board::addTable(const QString& name, const QStringList& titles, const std::vector<int>& weights,
                             bool fixed) const {
    auto* made = new ActionTable(name, titles, weights);
    if (!fixed) {
        made->setScrolling();
    }
    connect(made, &ActionTable::complained, &pageContext_.tray, &DiceTray::complained);
    connect(made, &ActionTable::done, pageContext_.actions[Act::FocusDice], &QAction::trigger);
    connect(made, &ActionTable::passed, &pageContext_.tray, &DiceTray::proceed);
    return made;
}

void Board::discard(Command command, const std::string& name) const {
    const QString said = tr("“%1” is deleted. %2 brings it back.").arg(qt(name), keyOf(Act::Undo));
    if (session().perform(std::move(command))) {
        emit session().noticed(said);
    }
}

void Board::setViews(QLayout* empty, QLayout* full) {
    setPlainViews(column({card(empty), {}}), full);
}

void Board::setPlainViews(QLayout* empty, QLayout* full) {
    empty_ = widgetOf(empty);
    full_ = widgetOf(full);
    setLayout(row({{empty_, 1}, {full_, 1}}));
}

bool Board::showEmpty(bool empty) {
    (empty ? full_ : empty_)->hide();
    (empty ? empty_ : full_)->show();
    return empty;
}

QPushButton* Board::onward(const QString& text, const std::function<void()>& go) {
    QPushButton* made = primary(button(text, go));
    made->setToolTip(keyOf(Act::Onward));
    whileVisible(pageContext_.actions, Act::Onward, made, [made] { made->click(); });
    return made;
}

} // namespace hmr::ui
