#pragma once

#include "ui/models/fight_focus.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wound_figure.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>

#include <optional>

namespace hmr::ui {

/// Previews the step that Enter will take next. Until a step is ready, it shows the selected fighter.
class NextCard : public QFrame {
    Q_OBJECT
public:
    NextCard(PageContext pageContext, FightFocus& focus);
    void refresh();

    /// If `upright` is true, lays the card out as a narrow column, to fit where the log usually is.
    void setUpright(bool upright);

private:
    void showNextSet(const CombatView& view);
    void showPhase(const CombatView& view);
    void showFigure(const Roster& roster, std::optional<FighterId> who, bool live);

    Session& session_;
    FightFocus& focus_;
    QBoxLayout* top_ = nullptr;
    QBoxLayout* parts_;
    QLabel* caption_ = caption({});
    QLabel* title_ = paragraph();
    SpanLabel* lines_ = new SpanLabel;
    Chip* enter_;
    Chip* change_;
    Chip* skip_;
    WoundFigure* figure_ = new WoundFigure;
    QLabel* thenCaption_ = caption({});
    SpanLabel* then_ = new SpanLabel;
    /// The character whose wounds a click on the figure marks. It is empty while the figure shows a preview.
    std::optional<CharacterId> marking_;
};

} // namespace hmr::ui
