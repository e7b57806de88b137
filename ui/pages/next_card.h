#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wound_figure.h"

#include <QFrame>

#include <array>
#include <optional>
#include <vector>

namespace hmr::ui {

/// Adds to a step's preview the odds of each new roll that the step would make due.
void addNewRolls(std::vector<Span>& lines, const Campaign& before, const Campaign& after);

/// Previews the step that Enter will take in a fight or a skirmish, or else shows the selected man.
class NextCard : public QFrame {
    Q_OBJECT

public:
    /// `chips` go beside Enter's, and `more`, which may be null, beside the figure.
    NextCard(PageContext pageContext, const std::vector<Chip*>& chips, QLayout* more);

    /// Shows all that the next move would do, and the wounds that `hurt` would then have.
    void showNext(const QString& caption, const QString& verb, std::optional<CharacterId> hurt,
                  const QString& lead = {});
    /// Shows the selected man, whose boxes can be marked, or the roll that he owes. `verb` is what Enter
    /// does.
    void showMan(const QString& caption, const QString& verb, const QString& title, const QString& advice);

    /// If `upright` is true, lays the card out as a narrow column.
    void setUpright(bool upright);

private:
    /// Gives the wound figure this share of an upright card, where the words have 5.
    void shareRoom(int figureShare);
    void showFigure(const Roster& roster, std::optional<CharacterId> who);
    void showHeading(const QString& caption, const QString& verb, const QString& title,
                     std::vector<Badge> badges = {});

    PageContext pageContext_;
    QBoxLayout* top_ = nullptr;
    QBoxLayout* parts_ = nullptr;
    QLabel* caption_ = caption({});
    QLabel* title_ = paragraph();
    std::array<BadgeLabel*, 3> badges_{};
    SpanLabel* lines_ = new SpanLabel;
    Chip* enter_;
    WoundFigure* figure_ = new WoundFigure;
    /// The character whose wounds a click on the figure marks. It is empty while the figure shows a preview.
    std::optional<CharacterId> marking_;
};

} // namespace hmr::ui
