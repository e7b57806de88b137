#include "ui/pages/journal/pinned_note.h"

#include "ui/pages/journal/note_view.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/theme.h"

namespace hmr::ui {

PinnedNote::PinnedNote(PageContext pageContext) : Panel(pageContext.session), pageContext_(pageContext) {
    setFixedWidth(px(264));
    card(column({}, 4), this);
    connect(&session(), &Session::pinned, this, [this](NoteId id) { pin(id); });
    connect(&session(), &Session::opened, this, [this] { pin({}); });
    hide();
}

/// The contents are made when a note is first pinned, so that starting does not pay for them.
void PinnedNote::build() {
    title_ = new ElidedLabel(1.3);
    tabs_ = tabBar(tr("Parts of the pinned note"), {tr("Text"), tr("Challenges")});
    view_ = noteView(pageContext_);
    view_->setAccessibleName(tr("The pinned note"));
    mission_ = new MissionTable(pageContext_);
    challenges_ = scrolling(column({mission_}));
    auto* unpin = new Chip(keyOf(Act::PinNote), [this] { pin({}); });
    unpin->display(tr("Unpin"));
    layout()->addWidget(
        widgetOf(column({row({{title_, 1}, unpin}, 4), tabs_, {view_, 1}, {challenges_, 1}}, 4)));
    connect(tabs_, &QTabBar::currentChanged, this, &PinnedNote::refresh);
}

void PinnedNote::pin(std::optional<NoteId> id) {
    if (id && view_ == nullptr) {
        build();
    }
    id_ = id;
    refreshWhenSeen();
    emit pinChanged();
}

void PinnedNote::refresh() {
    if (note() == nullptr) {
        return;
    }
    const bool mission = note()->kind == Note::Kind::Mission;
    const bool playing = mission && tabs_->currentIndex() == 1;
    title_->setText(qt(titleOf(*note())));
    tabs_->setVisible(mission);
    view_->setVisible(!playing);
    challenges_->setVisible(playing);
    if (playing) {
        mission_->display(*note());
    } else {
        view_->display(session().campaign(), *note());
    }
}

} // namespace hmr::ui
