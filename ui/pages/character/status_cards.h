#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wound_figure.h"

#include <QFrame>
#include <QLabel>

namespace hmr::ui {

// The cards that show how a character stands.

class WoundsCard : public CharacterPanel {
    Q_OBJECT
public:
    explicit WoundsCard(PageContext pageContext);

protected:
    void display(const Character& character) override;

private:
    WoundFigure* figure_ = new WoundFigure;
    QLabel* state_ = paragraph();
    QLabel* legend_ = note();
};

/// Summarises what the character's Advantages and Problems do.
class TraitsCard : public CharacterPanel {
    Q_OBJECT
public:
    explicit TraitsCard(Session& open);

protected:
    void display(const Character& character) override;

private:
    SpanLabel* text_ = new SpanLabel;
};

/// Lists the rules that the character's sheet breaks. The card is hidden while there are none.
class WarningsCard : public CharacterPanel {
    Q_OBJECT
public:
    explicit WarningsCard(Session& open);

protected:
    void display(const Character& character) override;

private:
    QLabel* text_ = paragraph();
    QFrame* frame_;
};

/// Shows the points spent in the badge, such as "85 of 85 points", with a breakdown as its tooltip.
void showPoints(BadgeLabel& badge, const Character& character, const CharacterRules& rules);

} // namespace hmr::ui
