#pragma once

#include "rules/campaign/campaign.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/key_map.h"

#include <QWidget>

namespace hmr::ui {

/// The campaign at a glance: the party, what is due, what is being fought, and the date.
QWidget* campaignOverview(PageContext pageContext);

/// The Peninsula, with the party, the pinned notes, the armies and the real war's events.
QWidget* campaignMap(PageContext pageContext);

/// Makes a fight or skirmish the current one, and shows its page.
void takeUp(PageContext pageContext, FightId id);
void takeUp(PageContext pageContext, SkirmishId id);

/// A month of the campaign, with today and the dated notes. Choosing a later day lets time pass until then.
QWidget* calendarCard(Session& session);

/// Edits the campaign's kind of magic and, for Reign's sorcery, its schools.
QWidget* witcheryCard(Session& session);

/// Returns whether this file has any use for the page. The others are left off the page list.
bool pageInUse(Act page, const Campaign& campaign);

/// Offers the four companion games.
QWidget* companionsTab(const Actions& actions);

} // namespace hmr::ui
