#pragma once

#include "ui/models/session.h"

#include <QFrame>
#include <QShowEvent>

#include <functional>
#include <optional>
#include <utility>
#include <vector>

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

/// A panel that needs no subclass, since each of its parts says how it is refreshed.
class CampaignForm : public Panel {
public:
    using Panel::Panel;

    void onRefresh(std::function<void()> part) { parts_.push_back(std::move(part)); }

private:
    void refresh() final;

    std::vector<std::function<void()>> parts_;
};

/// Works like `CampaignForm`, for the current character.
class CharacterForm : public CharacterPanel {
public:
    using CharacterPanel::CharacterPanel;

    void onDisplay(std::function<void(const Character&)> part) { parts_.push_back(std::move(part)); }

private:
    void display(const Character& character) final;

    std::vector<std::function<void(const Character&)>> parts_;
};

} // namespace hmr::ui
