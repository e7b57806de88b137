#include "ui/widgets/panel.h"

#include <utility>

namespace hmr::ui {

Panel::Panel(Session& session) : session_(session) {
    connect(&session, &Session::changed, this, &Panel::refreshWhenSeen);
}

void Panel::refreshWhenSeen() {
    stale_ = !isVisible();
    if (!stale_) {
        refresh();
    }
}

void Panel::showEvent(QShowEvent* event) {
    QFrame::showEvent(event);
    if (std::exchange(stale_, false)) {
        refresh();
    }
}

void CharacterPanel::refresh() {
    // Held, in case showing him causes a command that would free him.
    const Shared<Campaign> held = session().document().snapshot();
    if (const Character* character = session().current()) {
        display(*character);
    }
}

} // namespace hmr::ui
