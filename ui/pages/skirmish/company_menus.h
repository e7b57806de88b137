#pragma once

#include "core/ids.h"
#include "rules/company/fortunes.h"
#include "rules/skirmish/skirmish.h"
#include "ui/pages/skirmish/skirmish_menus.h"

#include <QMenu>

namespace hmr::ui {

/// Who is in the skirmish, and what becomes of it.
class CompanyMenus : public SkirmishMenus {
public:
    using SkirmishMenus::SkirmishMenus;

    void add(QMenu& menu) const;

    /// His weapon, the command, and leaving.
    void man(QMenu& menu, CharacterId who) const;
    void weapons(QMenu& menu, CharacterId who) const;

    /// Putting it aside, or deleting it.
    void shelve(QMenu& menu) const;

    /// The same, with its terms and the GM's word on how it ends.
    void whole(QMenu& menu) const;
    void carry(QMenu& menu, SkirmishId id) const;
    void tally(QMenu& menu, int Mark::* which) const;
};

} // namespace hmr::ui
