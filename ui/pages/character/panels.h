#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/parts.h"

#include <QWidget>

#include <functional>
#include <string>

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

/// The six stats with their skills. Choosing a skill loads the dice bar or, while `building`, raises the
/// skill.
QWidget* skillsGrid(PageContext pageContext, bool building);

/// The character's weapons and armour. Choosing a weapon loads its pool into the dice bar.
QWidget* armsCard(PageContext pageContext, bool building);

/// Lists the advances that the character's XP can buy, beside his XP history.
QWidget* advancementTab(Session& session);

/// Asks for an amount and a reason, and awards the amount to the current character through `command`.
void askAward(Session& session, QWidget& parent, const QString& title, const QString& what,
              const std::function<Command(CharacterId, int, std::string)>& command);

/// Name, nation, rank and portrait.
QWidget* identityForm(Session& session);
/// Kit and purse.
QWidget* belongingsForm(Session& session);
QWidget* notesForm(Session& session);
/// The character's points, whether he is in play, and his XP.
QWidget* progressForm(Session& session, bool building);
/// Shows the character's picture, or his initials if he has none.
QWidget* portraitView(Session& session, int side);

QWidget* woundsCard(PageContext pageContext);
/// Summarises what the character's Advantages and Problems do.
QWidget* traitsCard(Session& session);
/// Lists the rules that the character's sheet breaks. The card is hidden while there are none.
QWidget* warningsCard(Session& session);

/// Shows the points spent in the badge, such as "85 of 85 points", with a breakdown as its tooltip.
void showPoints(BadgeLabel& badge, const Character& character, const CharacterRules& rules);

} // namespace hmr::ui
