#pragma once

#include "core/ids.h"
#include "rules/company/fortunes.h"
#include "rules/skirmish/skirmish.h"
#include "ui/pages/skirmish/skirmish_menus.h"

#include <QMenu>

namespace hmr::ui {

/// The menus that manage the men in a skirmish, and the skirmish as a whole.
class CompanyMenus : public SkirmishMenus {
public:
    using SkirmishMenus::SkirmishMenus;

    void add(QMenu& menu) const;

    /// Adds the items for one man: his weapon, his wounds, taking command, and leaving.
    void man(QMenu& menu, CharacterId who) const;
    void weapons(QMenu& menu, CharacterId who) const;

    /// Adds the items that put the skirmish aside or delete it.
    void shelve(QMenu& menu) const;

    /// Adds the items for the whole skirmish: its terms, tallies and outcome, and the items of `shelve`.
    void whole(QMenu& menu) const;
    void carry(QMenu& menu, SkirmishId id) const;
    void tally(QMenu& menu, int Mark::* which) const;
};

} // namespace hmr::ui
