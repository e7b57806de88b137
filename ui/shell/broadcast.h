#pragma once

#include "ui/pages/page_context.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/players_screen.h"

#include <optional>
#include <string>

namespace hmr::ui {

/// Feeds the players' screen, and owns the actions that work it.
class Broadcast : public QObject {
    Q_OBJECT

public:
    Broadcast(PageContext pageContext, NoticeBar& notices, const QWidget& window);

    /// Sets which game the players' screen prefers, following the GM's page.
    void prefer(Showing::Scene scene);

    const Showing& showing() const { return showing_; }

    /// Lets the players see the present fight before it begins.
    void reveal();

    /// Puts the picture on the players' screen until the next roll. A null one takes it off.
    void invite(const QImage& code);

    void close() { screen_.close(); }

signals:
    /// The players are to see another game.
    void sceneChanged();

private:
    std::optional<AnnouncedRoll> announcedRoll() const;
    /// Returns whether the handout is one of the campaign's own pictures.
    bool inCampaign() const;
    void follow();
    void setHandout(std::optional<Handout> handout);

    PageContext pageContext_;
    NoticeBar& notices_;
    const QWidget& window_;
    PlayersScreen screen_;
    Showing showing_;
    /// True from when the GM loads the dice bar until he rolls. The bar keeps its pool after that.
    bool loaded_ = false;
    /// The title, the last result and the last dice. A change to any takes a handout off.
    std::string news_;
    std::optional<Handout> handout_;
    bool fromCampaign_ = false;
};

} // namespace hmr::ui
