#include "ui/widgets/panel.h"

#include <QTableView>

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
    // The campaign is held, in case showing the character causes a command that would free him.
    const Shared<Campaign> held = session().document().snapshot();
    const Character* character = session().current();
    if (character == nullptr) {
        return;
    }
    // An editor left open would write one man's words on another's sheet.
    if (std::exchange(shown_, character->id) != character->id) {
        for (auto* view : findChildren<QTableView*>()) {
            view->reset();
        }
    }
    display(*character);
}

void CampaignForm::refresh() {
    for (const auto& part : parts_) {
        part();
    }
}

void CharacterForm::display(const Character& character) {
    for (const auto& part : parts_) {
        part(character);
    }
}

} // namespace hmr::ui
