#pragma once

#include "ui/pages/dice/roller_menus.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"

#include <QMenu>

#include <functional>

namespace hmr::ui {

/// The dice bar's chips while a page drives it. Pages share some keys, so only visible chips respond.
class DriverChips : public QWidget {
    Q_OBJECT

public:
    /// `ready` returns whether a row is selected.
    DriverChips(PageContext pageContext, std::function<bool()> ready);

protected:
    void addChip(Act act, const QString& text, const std::function<void(Chip*)>& run);
    void addMenu(Act act, const QString& text, const std::function<void(QMenu&)>& fill);

    /// Adds chips for the selected man's Reputations, Advantages and modifier.
    void addEdge(RollerMenus::Elsewhere roller);

    PageContext pageContext() const { return pageContext_; }

private:
    PageContext pageContext_;
    std::function<bool()> ready_;
};

/// Returns `edge` with its Advantages, Reputations and modifier replaced by the roller's.
Edge edgeFrom(Edge edge, const Roller& roller);

} // namespace hmr::ui
