#pragma once

#include "ui/pages/dice/roller_menus.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"

#include <QMenu>

#include <functional>

namespace hmr::ui {

/// The dice bar's chips while a page drives it. Pages share some keys, so only the chips in sight answer.
class DriverChips : public QWidget {
    Q_OBJECT

public:
    /// `ready` says whether there is a row in hand.
    DriverChips(PageContext pageContext, std::function<bool()> ready);

protected:
    void addChip(Act act, const QString& text, const std::function<void(Chip*)>& run);
    void addMenu(Act act, const QString& text, const std::function<void(QMenu&)>& fill);

    /// The Reputations, Advantages and modifier of the man in hand.
    void addEdge(RollerMenus::Elsewhere roller);

    PageContext pageContext() const { return pageContext_; }

private:
    PageContext pageContext_;
    std::function<bool()> ready_;
};

/// The edge with the roller's Advantages, Reputations and modifier.
Edge edgeFrom(Edge edge, const Roller& roller);

} // namespace hmr::ui
