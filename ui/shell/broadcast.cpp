#include "ui/shell/broadcast.h"

#include "ui/widgets/pictures.h"

#include <QImage>

#include <algorithm>
#include <utility>

namespace hmr::ui {

Broadcast::Broadcast(PageContext pageContext, NoticeBar& notices, const QWidget& window)
    : pageContext_(pageContext) {
    pageContext.actions[Act::PlayersScreen]->setCheckable(true);
    pageContext.actions.on(Act::PlayersScreen, this, [this, &window] {
        if (screen_.isVisible()) {
            screen_.close();
        } else {
            screen_.openBeside(window);
        }
        follow();
    });
    pageContext.actions.on(Act::RevealFight, this, [this, &window] {
        showing_ = {.revealed = pageContext_.session.campaign().combat->current};
        screen_.openBeside(window);
        follow();
    });
    pageContext.actions.on(Act::HidePicture, this, [this] { setPicture({}); });
    connect(&pageContext.session, &Session::pictureShown, this,
            [this, &window, &notices](const Shared<std::string>& bytes) {
                screen_.openBeside(window);
                follow();
                setPicture(bytes);
                notices.warn(tr("The players’ screen shows the picture until the next roll."),
                             tr("Take it off"), [this] { setPicture({}); });
            });
    connect(&pageContext.session, &Session::changed, this, &Broadcast::follow);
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
    const Campaign& campaign = pageContext_.session.campaign();
    pageContext_.actions[Act::PlayersScreen]->setChecked(screen_.isVisible());
    pageContext_.actions[Act::RevealFight]->setEnabled(campaign.combat->current.has_value());
    pageContext_.actions[Act::HidePicture]->setEnabled(picture_.has_value());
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
