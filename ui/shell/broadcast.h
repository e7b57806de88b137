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

    /// Sets whether the players' screen prefers the skirmish or the fight, following the GM's page.
    void prefer(bool skirmish);

    void close() { screen_.close(); }

private:
    void follow();
    void setPicture(std::optional<Shared<std::string>> bytes);

    PageContext pageContext_;
    PlayersScreen screen_;
    Showing showing_;
    PlayersView shown_;
    std::optional<Shared<std::string>> picture_;
};

} // namespace hmr::ui
