#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

#include <functional>

namespace hmr::ui {

/// Takes a new player through a character a step at a time. It edits the real character, so its work is
/// saved, recovered and undone like any other.
QWidget* characterBuilder(PageContext pageContext);

/// The builder's first step: start from a template, from one roll, or from a blank sheet. It calls `done`
/// when the builder can move on.
QWidget* startStep(Session& session, std::function<void()> done);

/// What the GM needs to play someone whom the party meets: his look, manner, want, secret and pools.
QWidget* personCard(PageContext pageContext);

/// Advantages to buy, and Problems to take.
QWidget* traitsEditor(Session& session);

/// Makes a page with an editor for each kind of Reputation, and a note on what Reputations are for.
QWidget* reputationsPage(Session& session);

/// The character's Reputations in play. Choosing one offers to stake, repair or harm it.
QWidget* standingCard(PageContext pageContext);

/// Edits the character's tradition, its details and his spells. The fields depend on the campaign's magic.
QWidget* magicEditor(PageContext pageContext);

/// Builds a spell for the current character, pricing it as it changes.
void editSpell(Session& session, Spell spell, QWidget* parent);

} // namespace hmr::ui
