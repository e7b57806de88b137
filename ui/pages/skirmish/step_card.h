#pragma once

#include "ui/models/skirmish_focus.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/wound_figure.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>

#include <optional>

namespace hmr::ui {

/// What Enter will do next, with all that follows from it; or, until then, the man in hand.
class StepCard : public QFrame {
    Q_OBJECT

public:
    StepCard(PageContext pageContext, SkirmishFocus& focus);

    void refresh();

    /// In the log's place it is a narrow column.
    void setUpright(bool upright);

private:
    void showStep(const SkirmishView& view, const Skirmisher* wounded);
    void showMan(const SkirmishView& view, const Skirmisher& man);

    Session& session_;
    SkirmishFocus& focus_;
    QBoxLayout* parts_;
    QLabel* caption_ = caption({});
    SpanLabel* lines_ = new SpanLabel;
    Chip* enter_;
    Chip* overrule_;
    WoundFigure* figure_ = new WoundFigure;

    /// Whose boxes a click on the figure marks; nobody's while it shows a preview.
    std::optional<CharacterId> marking_;
};

} // namespace hmr::ui
