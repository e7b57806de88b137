#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/panel.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace hmr::ui {

/// A page or tab on which a game is played. It draws the game's moves, and the dice bar takes their dice.
class Board : public Panel {
    Q_OBJECT

public:
    explicit Board(PageContext pageContext);

protected:
    /// Draws the page. It may call `follow`, `suggest` and `offerRoll`, which last until the next call.
    virtual void display() = 0;
    void refresh() final;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    /// Has Enter make the first move that is due about this subject.
    void follow(About about);
    /// Sets what Enter does while no move is due; the first call wins. Without `go`, it only hints.
    void suggest(const QString& what, std::function<void()> go = {});
    /// Has typed dice start this move.
    void offerRoll(MoveId id, Arguments arguments);

    /// Leaves the dice bar free for any roll.
    void releaseDice() { stage_.reset(); }

    /// Starts the move, and returns whether it was finished at once. If it has fields and is given no
    /// arguments, a form asks for them.
    bool play(const MoveId& id, const Arguments& arguments = {});
    std::function<void()> playing(const MoveId& id, const Arguments& arguments = {});
    /// Returns a callback that makes the move with a number as its argument.
    std::function<void(int)> entering(const MoveId& id);

    /// Makes a cell that opens the subject's moves of this name, or in the group of this name.
    ActionCell movesCell(const Words& text, const About& about, std::string_view name) const;
    QPushButton* movesButton(const QString& text, std::function<About()> about, std::string_view name) const;

    /// Returns a line for each move that is due about the subject.
    Lines dueLines(const About& about);

    /// Makes an `ActionTable` connected to the dice bar. It scrolls, unless `fixed` fits it to its rows.
    ActionTable* addTable(const QString& name, const QStringList& titles, const std::vector<int>& weights,
                          bool fixed = false) const;

    /// Makes the button that ends a step. The N key also presses it.
    QPushButton* onward(const QString& text, const std::function<void()>& go);

    /// Performs a command that deletes something large, and tells the user that Undo restores it.
    void discard(Command command, const std::string& name) const;

    /// Sets the layout shown while the tab has no content, and the layout shown otherwise.
    void setViews(QLayout* empty, QLayout* full);
    /// Works like `setViews`, but does not put the empty layout on a card.
    void setPlainViews(QLayout* empty, QLayout* full);

    /// Shows the empty layout or the full one, and returns `empty`.
    bool showEmpty(bool empty);

    const Campaign& campaign() const { return session().campaign(); }

    PageContext pageContext() const { return pageContext_; }

private:
    PageContext pageContext_;
    std::optional<DiceTray::Stage> stage_;
    QWidget* empty_ = nullptr;
    QWidget* full_ = nullptr;
};

} // namespace hmr::ui
