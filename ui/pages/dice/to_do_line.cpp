#include "ui/pages/dice/to_do_line.h"

#include "ui/models/text.h"
#include "ui/pages/move_form.h"
#include "ui/pages/move_menu.h"
#include "ui/widgets/parts.h"

namespace hmr::ui {

ToDoLine::ToDoLine(PageContext pageContext)
    : Panel(pageContext.session), pageContext_(pageContext),
      all_(moveChip(pageContext, Act::AllToDos, {}, [] { return About(Game::Table); }, "table.to_dos")) {
    constexpr int mostChips = 4;
    const auto settle = [this](int index) {
        if (index < countOf(due_)) {
            makeMove(pageContext_, Move(due_[index]), this);
        }
    };
    setLayout(row({}, 4));
    for (int index = 0; index < mostChips; ++index) {
        chips_.push_back(new Chip(index == 0 ? keyOf(Act::ToDo) : "", [settle, index] { settle(index); }));
        layout()->addWidget(chips_.back());
    }
    layout()->addWidget(all_);
    layout()->setAlignment(Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    pageContext.actions.on(Act::ToDo, this, [settle] { settle(0); });
}

void ToDoLine::refresh() {
    due_ = dueMoves(session().campaign(), Viewer::gm(), Game::Table);
    for (int index = 0; index < countOf(chips_); ++index) {
        chips_[index]->setVisible(index < countOf(due_));
        if (index < countOf(due_)) {
            chips_[index]->display(qt(due_[index].label), true);
        }
    }
    all_->display(tr("%1 to do, or waive").arg(due_.size()));
    all_->setVisible(!due_.empty());
}

} // namespace hmr::ui
