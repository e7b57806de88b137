#pragma once

#include "ui/pages/skirmish/skirmish_menus.h"

#include <QMenu>

namespace hmr::ui {

/// The menus for the GM's rulings on the selected man.
class RulingMenus : public SkirmishMenus {
public:
    using SkirmishMenus::SkirmishMenus;

    void man(QMenu& menu) const;
    void pool(QMenu& menu) const;
    void enemy(QMenu& menu) const;
    void contest(QMenu& menu) const;
    void hit(QMenu& menu) const;
};

} // namespace hmr::ui
