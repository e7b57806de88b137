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

/// Previews the step that Enter will take next. Until a step is ready, it shows the selected man.
class StepCard : public QFrame {
    Q_OBJECT

public:
    StepCard(PageContext pageContext, SkirmishFocus& focus);

    void refresh();

    /// If `upright` is true, lays the card out as a narrow column, to fit where the log usually is.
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

    /// The character whose wounds a click on the figure marks. It is empty while the figure shows a preview.
    std::optional<CharacterId> marking_;
};

} // namespace hmr::ui
