#include "ui/shell/broadcast.h"

#include "ui/widgets/pictures.h"

#include <QImage>

#include <algorithm>
#include <utility>

namespace hmr::ui {

Broadcast::Broadcast(PageContext pageContext, NoticeBar& notices, const QWidget& window)
    : pageContext_(pageContext), notices_(notices), window_(window) {
    pageContext.actions[Act::PlayersScreen]->setCheckable(true);
    screen_.addAction(pageContext.actions[Act::Quit]);
    pageContext.actions.on(Act::PlayersScreen, this, [this, &window] {
        if (screen_.isVisible()) {
            screen_.close();
        } else {
            screen_.openBeside(window);
        }
        follow();
    });
    pageContext.actions.on(Act::RevealFight, this, [this, &window] {
        screen_.openBeside(window);
        reveal();
    });
    pageContext.actions.on(Act::HidePicture, this, [this] { setHandout({}); });
    connect(&pageContext.session, &Session::handedOut, this, [this, &window](const Handout& handout) {
        // With phones at the table and no screen open, the phones are enough.
        if (handout.to || (!screen_.isVisible() && !pageContext_.tray.phones().empty())) {
            return;
        }
        screen_.openBeside(window);
        follow();
        setHandout(handout);
        notices_.warn(handout.picture ? tr("The players’ screen shows the picture until the next roll.")
                                      : tr("The players’ screen shows the text until the next roll."),
                      tr("Take it off"), [this] { setHandout({}); });
    });
    connect(&pageContext.session, &Session::opened, this, [this] { setHandout({}); });
    connect(&pageContext.session, &Session::pointed, &screen_, &PlayersScreen::pointAt);
    // The tray announces every change to the campaign, once it has caught up with it.
    connect(&pageContext.tray, &DiceTray::changed, this, &Broadcast::follow);
    const auto setLoaded = [this](bool loaded) {
        if (std::exchange(loaded_, loaded) != loaded) {
            follow();
        }
    };
    connect(&pageContext.tray, &DiceTray::loaded, this, [=] { setLoaded(true); });
    connect(&pageContext.tray, &DiceTray::played, this, [=] { setLoaded(false); });
    connect(&screen_, &PlayersScreen::closed, this, [this] { setHandout({}); }, Qt::QueuedConnection);
    follow();
}

void Broadcast::prefer(Showing::Scene scene) {
    showing_.first = scene;
    follow();
    emit sceneChanged();
}

void Broadcast::reveal() {
    showing_.revealed = pageContext_.session.campaign().combat->current;
    prefer(Showing::Scene::Fight);
}

void Broadcast::invite(const QImage& code) {
    if (!code.isNull()) {
        screen_.openBeside(window_);
        screen_.raise();
    }
    setHandout({});
    if (!code.isNull()) {
        handout_.emplace();
        screen_.setHandout(code, {});
    }
}

bool Broadcast::inCampaign() const {
    return handout_ && handout_->picture &&
           std::ranges::any_of(pageContext_.session.campaign().pictures, [&](const auto& picture) {
               return picture.second.sameAs(*handout_->picture);
           });
}

void Broadcast::setHandout(std::optional<Handout> handout) {
    handout_ = std::move(handout);
    notices_.withdraw(tr("Take it off"));
    fromCampaign_ = inCampaign();
    screen_.setHandout(handout_ && handout_->picture ? decodePicture(**handout_->picture) : QImage(),
                       handout_ ? qt(handout_->text) : QString());
    follow();
}

std::optional<AnnouncedRoll> Broadcast::announcedRoll() const {
    const DiceTray& tray = pageContext_.tray;
    const auto* prompt = tray.promptFor<RollPrompt>();
    if (prompt == nullptr || !prompt->key.who || (!tray.seatedGame() && !tray.waiting() && !loaded_)) {
        return std::nullopt;
    }
    AnnouncedRoll roll{*prompt->key.who};
    const Move& move = tray.currentAttempt()->move;
    if (!tray.planning()) {
        return tray.seatedGame() && move.rolls && move.row == roll.who ? std::optional(roll) : std::nullopt;
    }
    roll.plan = tray.currentPlan();
    for (const ToDo& toDo : pageContext_.session.campaign().combat->toDos) {
        if (move.id.detail == idText(toDo.id)) {
            roll.owed = toDo.kind;
        }
    }
    return roll;
}

void Broadcast::follow() {
    const Campaign& campaign = pageContext_.session.campaign();
    pageContext_.actions[Act::PlayersScreen]->setChecked(screen_.isVisible());
    pageContext_.actions[Act::RevealFight]->setEnabled(campaign.combat->current.has_value());
    pageContext_.actions[Act::HidePicture]->setEnabled(handout_.has_value());
    if (!screen_.isVisible()) {
        return;
    }
    showing_.roll = announcedRoll();
    PlayersView view = playersViewOf(campaign, showing_);
    const auto& dice = view.lastDice;
    const std::string before =
        std::exchange(news_, view.title + view.lastResult + (dice ? dice->name + setsText(dice->roll) : ""));
    screen_.display(std::move(view));
    const bool removed = fromCampaign_ && !inCampaign();
    if (handout_ && (removed || before != news_)) {
        setHandout({});
    }
}

} // namespace hmr::ui
