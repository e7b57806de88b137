#pragma once

#include "ui/models/session.h"

#include <QFrame>
#include <QShowEvent>

#include <optional>

namespace hmr::ui {

/// A part of the window that shows the campaign. It is refreshed after every change while it is visible, and
/// does no work while it is hidden.
class Panel : public QFrame {
    Q_OBJECT
public:
    explicit Panel(Session& session);

protected:
    virtual void refresh() = 0;
    void refreshWhenSeen();
    void showEvent(QShowEvent* event) override;

    Session& session() const { return session_; }

    const CharacterRules& rules() const { return session_.rules(); }

private:
    Session& session_;
    bool stale_ = true;
};

/// A panel about the current character.
class CharacterPanel : public Panel {
    Q_OBJECT
public:
    using Panel::Panel;

protected:
    virtual void display(const Character& character) = 0;
    void refresh() final;

private:
    std::optional<CharacterId> shown_;
};

} // namespace hmr::ui
