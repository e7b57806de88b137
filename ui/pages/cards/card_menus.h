#pragma once

#include "ui/models/cards_focus.h"
#include "ui/pages/dice/driver_chips.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/asking.h"

#include <QCoreApplication>
#include <QMenu>

#include <functional>

namespace hmr::ui {

/// The menus that seat players at the card table, and give the GM's rulings on the selected player.
class CardMenus {
    Q_DECLARE_TR_FUNCTIONS(CardMenus)

public:
    CardMenus(Session& session, CardsFocus& focus, QWidget& parent)
        : session_(&session), focus_(&focus), parent_(&parent) {}

    void seat(QMenu& menu) const;
    void player(QMenu& menu) const;
    void table(QMenu& menu) const;

    void seatParty() const;
    void askStake() const;
    void askPurse() const;
    void askShare() const;
    void toggleCheating() const;

    /// Edits the selected player.
    void edit(const QString& label, const std::function<void(Gambler&)>& change) const;

private:
    void ask(const QString& what, Money amount, const QString& label,
             const std::function<void(const GamblingDraft&, Money)>& rule) const;
    void stranger(QMenu& menu, const Stranger& stranger) const;

    Session* session_;
    CardsFocus* focus_;
    QWidget* parent_;
};

/// The dice bar's chips at cards.
class CardChips : public DriverChips {
    Q_OBJECT

public:
    CardChips(PageContext pageContext, CardsFocus& focus);
};

} // namespace hmr::ui
