#include "ui/shell/broadcast.h"

#include "rules/campaign/combat_commands.h"
#include "ui/widgets/pictures.h"

#include <QImage>

#include <algorithm>
#include <utility>

namespace hmr::ui {

Broadcast::Broadcast(Desk desk, NoticeBar& notices, const QWidget& window) : desk_(desk) {
    desk.actions[Act::PlayersScreen]->setCheckable(true);
    desk.actions.on(Act::PlayersScreen, this, [this, &window] {
        if (screen_.isVisible()) {
            screen_.close();
        } else {
            screen_.openBeside(window);
        }
        follow();
    });
    desk.actions.on(Act::RevealFight, this, [this, &window] {
        showing_ = {.revealed = desk_.session.campaign().combat->current};
        screen_.openBeside(window);
        follow();
    });
    desk.actions.on(Act::HidePicture, this, [this] { setPicture({}); });
    connect(&desk.session, &Session::pictureShown, this,
            [this, &window, &notices](const Shared<std::string>& bytes) {
                screen_.openBeside(window);
                follow();
                setPicture(bytes);
                notices.warn(tr("The players’ screen shows the picture until the next roll."),
                             tr("Take it off"), [this] { setPicture({}); });
            });
    connect(&desk.session, &Session::changed, this, &Broadcast::follow);
    connect(&screen_, &PlayersScreen::closed, this, [this] { setPicture({}); }, Qt::QueuedConnection);
    follow();
}

void Broadcast::prefer(bool skirmish) {
    showing_.skirmishFirst = skirmish;
    follow();
}

void Broadcast::setPicture(std::optional<Shared<std::string>> bytes) {
    picture_ = std::move(bytes);
    screen_.setPicture(picture_ ? decodePicture(**picture_) : QImage());
    follow();
}

void Broadcast::follow() {
    const Campaign& campaign = desk_.session.campaign();
    desk_.actions[Act::PlayersScreen]->setChecked(screen_.isVisible());
    desk_.actions[Act::RevealFight]->setEnabled(campaign.combat->current.has_value());
    desk_.actions[Act::HidePicture]->setEnabled(picture_.has_value());
    if (!screen_.isVisible()) {
        return;
    }
    const PlayersView before = std::exchange(shown_, playersViewOf(campaign, showing_));
    screen_.display(shown_);
    const bool kept = picture_ && std::ranges::any_of(campaign.pictures, [&](const auto& picture) {
                          return picture.second.sameAs(*picture_);
                      });
    if (picture_ && (!kept || before.title != shown_.title || before.lastResult != shown_.lastResult)) {
        setPicture({});
    }
}

} // namespace hmr::ui
